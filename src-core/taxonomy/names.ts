export function tidyLabel(label: string): string {
  return label.normalize('NFC').replace(/\s+/g, ' ').trim()
}

export function distinctNames(names: string[], ownLabel?: string): string[] {
  return [...new Set(names.map(tidyLabel))].filter((name) => name && name !== ownLabel)
}

export function caseKey(name: string): string {
  return tidyLabel(name.normalize('NFKC')).toLowerCase().replace(/[‘’]/g, "'")
}

/** The same for a label that was typed again in another case, or with a full stop. */
export function looksLike(label: string): string {
  return caseKey(label).replace(/[.,;]$/, '')
}

/** The same for names that differ only in case, number or hyphenation. It is a key, and not always a word. */
export function nameKey(name: string): string {
  return name
    .normalize('NFKC')
    .replace(/[‘’]/g, "'")
    .replaceAll('&', ' and ')
    .split(/[\s_\u00ad\p{Pd}]+/u)
    .map(numberKey)
    .join('')
}

const umlauts: Record<string, string> = { ä: 'ae', ö: 'oe', ü: 'ue', ß: 'ss' }

/** The same for a compound with or without its hyphen, and with its umlauts spelt out. */
export function compoundKey(name: string): string {
  return caseKey(name)
    .replace(/[\s\p{Pd}]/gu, '')
    .replace(/[äöüß]/g, (letter) => umlauts[letter])
}

const irregularPlurals = new Map(
  Object.entries({
    children: 'child',
    men: 'man',
    women: 'woman',
    people: 'person',
    feet: 'foot',
    teeth: 'tooth',
    geese: 'goose',
    mice: 'mouse',
    lice: 'louse',
    oxen: 'ox',
    bacteria: 'bacterium',
    criteria: 'criterion',
    phenomena: 'phenomenon',
    curricula: 'curriculum',
    mitochondria: 'mitochondrion',
    fungi: 'fungus',
    nuclei: 'nucleus',
    stimuli: 'stimulus',
    cacti: 'cactus',
    indices: 'index',
    matrices: 'matrix',
    vertices: 'vertex',
    appendices: 'appendix',
    knives: 'knife',
    wives: 'wife',
    lives: 'life',
  }),
)

/** Not the plural of the word that they look like the plural of. */
const falsePlurals = new Set(
  'news aids arms goods glasses customs lens means physics economics ethics statistics mechanics optics politics'.split(
    ' ',
  ),
)

const plurals: [RegExp, string][] = [
  [/(?<=..)ies$|(?<=...)ie$/, 'y'],
  [/(?<=ys|thes|gnos|cris)es$/, 'is'],
  [/(?<=lea|loa|thie|[ch]al|el|wol|[cw]ar)ves$/, 'f'],
  [/(?<=ss|x|[cs]h|[^aoi]us|..o|^gas|^lens)es$|(?<=ach|ich|[^aoi]us|..o)e$|(?<=..a)e$/, ''],
  [/(?<=..[^sui]|menu|emu|[kwm]i|taxi)s$/, ''],
]

/** The same for a word's singular and plural, by the rules of English. Acronyms keep their letters. */
export function numberKey(word: string): string {
  if (/^[A-Z\d]{2,}s$/.test(word)) return word.slice(0, -1).toLowerCase()
  const lower = word.toLowerCase()
  if (/^[A-Z\d]{2,4}$/.test(word) || falsePlurals.has(lower)) return lower
  const singular = irregularPlurals.get(lower) ?? lower
  if (!/[se]$/.test(singular)) return singular
  const [ending, replacement] = plurals.find(([pattern]) => pattern.test(singular)) ?? [/$/, '']
  return singular.replace(ending, replacement)
}

/** In a shorter word, one letter makes another word: "hepatitis B", "cat". */
const shortestMisspelt = 5

/** One letter of a long word was changed, added, dropped, or swapped with the next. */
export function isOneSlipFrom(typed: string, label: string): boolean {
  if (Math.abs(typed.length - label.length) > 1) return false
  let at = 0
  while (at < typed.length && typed[at] === label[at]) at++
  const word = /\p{L}*$/u.exec(label.slice(0, at))![0] + /^\p{L}*/u.exec(label.slice(at))![0]
  if (word.length < shortestMisspelt || /\d/.test(`${typed[at]}${label[at]}`)) return false
  const [a, b] = [typed.slice(at), label.slice(at)]
  return a.slice(1) === b.slice(1) || a.slice(1) === b || a === b.slice(1) || a === b[1] + b[0] + b.slice(2)
}

/** As "local market" and "energy markets" do, which speaks for one being a kind of the other. */
export function endAlike(label: string, other: string): boolean {
  const [word, otherWord] = [label, other].map((each) => nameKey(each.split(' ').at(-1)!))
  return word === otherWord
}

import { isMark } from '../../matching/vocabulary'
import { functionWords, vagueModifiers } from './english-words'
import type { Grammar } from './languages'
import { singulars, type Lexicon } from './lexicon'
import { joints, type TokenStream } from './token-stream'

/** What a word can be in a noun phrase. An `outsider` is in one only when a hyphen holds it there. */
export const classes = { outsider: 0, connector: 1, participle: 2, modifier: 3, noun: 4 } as const

/** How the corpus uses a word, whatever its case. */
interface Use {
  word: string
  count: number
  /** After "we", "to" or "can", or before "the". */
  asVerb: number
  afterArticle: number
  /** Before punctuation or a preposition, as a noun often is and an adjective seldom. */
  phraseFinal: number
  capitalised: number
  cue: number
}

const beforeVerb = 1
const afterVerb = 2
const article = 4
const afterNoun = 8
const englishCues: [number, string][] = [
  [beforeVerb, 'we to can could may might will would should must it they which who also not'],
  [afterVerb, 'the a an their its our these this them how whether'],
  [afterNoun, 'of is are was were has have in for with and'],
]

/** The class of each spelling. A tagger would take minutes; a dictionary and each word's usual neighbours take none. */
export function classifyWords(stream: TokenStream, grammar: Grammar, lexicon?: Lexicon): Uint8Array {
  const uses = tallyUses(stream, grammar)
  const known = new Map<Use, number>()
  const capitalisesNouns = grammar.articles.has('das') && !grammar.headFirst
  return Uint8Array.from(stream.vocabulary.spellings, (spelling, id) => {
    const use = uses[id]
    if (isMark(id) || use.count < 2 || spelling.length > 40) return classes.outsider
    if (grammar.connectors.has(use.word)) return classes.connector
    if (grammar.stopWords.has(use.word) || /^\d+(?:[a-z]{1,2}|[BKM])?$|^\P{L}+$/u.test(spelling))
      return classes.outsider
    // Japanese writes its grammar in hiragana.
    if (/^[a-z]$|^\p{sc=Hira}+$/u.test(spelling)) return classes.outsider
    if (!known.has(use))
      known.set(use, lexicon ? englishClass(use, lexicon) : otherClass(use, grammar, capitalisesNouns))
    const isAcronym =
      spelling.length <= 6 && /\p{Lu}.*\p{Lu}/u.test(spelling) && use.capitalised > use.count / 2
    return isAcronym ? classes.noun : known.get(use)!
  })
}

function tallyUses(stream: TokenStream, grammar: Grammar): Use[] {
  const byWord = new Map<string, Use>()
  const uses = stream.vocabulary.spellings.map((spelling) => {
    const word = spelling.toLowerCase()
    let use = byWord.get(word)
    if (!use) {
      const cue = grammar.articles.has(word) ? article : 0
      byWord.set(
        word,
        (use = { word, count: 0, asVerb: 0, afterArticle: 0, phraseFinal: 0, capitalised: 0, cue }),
      )
    }
    return use
  })
  for (const [cue, words] of englishCues) {
    for (const use of words.split(' ').flatMap((word) => byWord.get(word) ?? [])) use.cue |= cue
  }
  const cues = Uint8Array.from(uses, (use, id) => (isMark(id) ? afterNoun : use.cue))
  const capitals = Uint8Array.from(
    stream.vocabulary.spellings,
    (spelling, id) => +(spelling !== uses[id].word),
  )
  const { spellings } = stream
  for (let token = 1; token < stream.length - 1; token++) {
    const use = uses[spellings[token]]
    const before = stream.joints[token] === joints.hyphen ? 0 : cues[spellings[token - 1]]
    const after = stream.joints[token + 1] === joints.hyphen ? 0 : cues[spellings[token + 1]]
    use.count++
    use.capitalised += capitals[spellings[token]]
    if (after & afterVerb || (before & beforeVerb && !(after & afterNoun))) use.asVerb++
    if (before & article) use.afterArticle++
    if (after & afterNoun) use.phraseFinal++
  }
  return uses
}

function englishClass({ word, count, asVerb, phraseFinal }: Use, lexicon: Lexicon): number {
  if (vagueModifiers.has(word) || functionWords.has(word)) return classes.outsider
  const usage = lexicon.usage(word)
  for (const singular of singulars(word)) {
    const { noun, verb } = lexicon.usage(singular)
    usage.noun += noun
    usage.verb += verb
  }
  const total = usage.noun + usage.verb + usage.adj + usage.adv
  if (total === 0 ? word.endsWith('ly') : usage.adv > total / 2) return classes.outsider
  const endsPhrases = phraseFinal / count
  if (/..[^e]ed$/.test(word) && usage.noun === 0) {
    return asVerb > count * 0.2 || (usage.adj === 0 && endsPhrases > 0.6)
      ? classes.outsider
      : classes.participle
  }
  const isGerund = /...ing$/.test(word)
  // The dictionary speaks for a rare word, and the corpus for a common one.
  const verbShare = isGerund ? (usage.noun > 0 ? 0.1 : 0.4) : total > 0 ? usage.verb / total : 0
  if (total > 0 && usage.verb === total) return classes.outsider
  if (verbShare > 0.75 && endsPhrases < 0.15) return classes.outsider
  if (
    verbShare > 0 &&
    (asVerb * (isGerund ? 1 : Math.min(1, verbShare * 4)) + verbShare * 3) / (count + 5) >
      (isGerund ? 0.13 : 0.25)
  )
    return classes.outsider
  if (isGerund) return endsPhrases > 0.2 ? classes.noun : classes.participle
  if (total === 0)
    return /(?:al|ic|ive|ous|[ai]ble|lar|less|wise)$/.test(word) && endsPhrases < 0.45
      ? classes.modifier
      : classes.noun
  if (usage.noun === 0) return classes.modifier
  return usage.adj > 0 && (phraseFinal + (usage.noun / total) * 2) / (count + 4) < 0.28
    ? classes.modifier
    : classes.noun
}

function otherClass(
  { count, afterArticle, capitalised }: Use,
  grammar: Grammar,
  capitalisesNouns: boolean,
): number {
  if (capitalisesNouns) return capitalised > count * 0.8 ? classes.noun : classes.modifier
  return grammar.articles.size === 0 || afterArticle > count * 0.2 ? classes.noun : classes.modifier
}

import { newConceptId } from '../../taxonomy/concept-id'
import { fingerprint } from '../export/annotations'
import { oboIri } from '../iri'
import { localStart } from '../rdf/spelling'
import { isText } from '../rdf/triple'
import type { Habits } from './habits'
import { commonest, isUsual, sampleOf } from './layout'

type Named = Record<'id' | 'label', string>

const capitalised = (word: string): string => word[0].toUpperCase() + word.slice(1)

/** Ways to make a name of a label's words, each with the look of its results. */
const namings: [look: RegExp, name: (words: string[]) => string][] = [
  [/^[A-Z][^_-]*$/, (words) => words.map(capitalised).join('')],
  [/^[a-z][^A-Z_]*$/, (words) => words.join('-').toLowerCase()],
  [/^[a-z][^A-Z-]*$/, (words) => words.join('_').toLowerCase()],
  [/^[a-z][^_-]*$/, ([first, ...rest]) => first.toLowerCase() + rest.map(capitalised).join('')],
  [/^[A-Z][^_-]*(_[A-Z][^_-]*)*$/, (words) => words.map(capitalised).join('_')],
  [/^[A-Z][^-]*$/, (words) => capitalised(words.join('_'))],
]

/**
 * Gives IRIs in the pattern of the file's own: the next number, a UUID, or a name made of the label. `own` is the
 * ontology's IRI, and `reserved` holds the IRIs that earlier exports gave out.
 */
export function iriMinter(habits: Habits, own: string, reserved: string[]): (concept: Named) => string {
  const { graph } = habits
  const taken = new Set([...graph.bySubject.keys(), ...reserved])
  for (const triple of graph.triples) {
    if (!isText(triple)) taken.add(triple.value)
    else if (triple.property === 'oboInOwl:hasAlternativeId') taken.add(oboIri(triple.value))
  }
  const candidates = candidatesIn(ownConcepts(habits.concepts, own), taken)
  return (concept) => {
    for (let attempt = 0; ; attempt++) {
      const iri = candidates(concept, attempt)
      if (taken.has(iri)) continue
      taken.add(iri)
      return iri
    }
  }
}

const namespaceOf = (iri: string): string => iri.slice(0, localStart(iri))
const stemOf = (iri: string): string => iri.replace(/\d+$/, '')

/** An ontology may hold more concepts of others than of its own. */
function ownConcepts(concepts: string[], own: string): string[] {
  const name = (/^.*\/obo\/[a-z]+/i.exec(own)?.[0] ?? own.replace(/[/#]$/, '')).toLowerCase()
  const within = concepts.filter(
    (iri) => name && iri.toLowerCase().startsWith(name) && !/[a-z]/i.test(iri[name.length] ?? ''),
  )
  const iris = within.length > 0 ? within : concepts
  const namespace = commonest(iris.map(namespaceOf))
  return iris.filter((iri) => namespaceOf(iri) === namespace)
}

function candidatesIn(iris: string[], taken: Set<string>): (concept: Named, attempt: number) => string {
  const namespace = namespaceOf(iris[0])
  const names = sampleOf(iris).map((iri) => iri.slice(namespace.length))
  const uuid = /[0-9a-f]{8}([-_])(?:[0-9a-f]{4}\1){3}[0-9a-f]{12}$/i
  if (isUsual(names, (name) => uuid.test(name))) {
    const { 1: separator, index, input } = uuid.exec(names.find((name) => uuid.test(name))!)!
    return ({ id }, attempt) =>
      namespace + input.slice(0, index) + uuidOf(`${namespace}${id} ${attempt}`).replaceAll('-', separator)
  }
  if (isUsual(names, (name) => /^c[0-9a-z]{8}$/.test(name) && !/^c\d+$/.test(name)))
    return ({ id }, attempt) =>
      namespace + (attempt === 0 ? encodeURIComponent(id) : newConceptId(id + attempt, () => false))
  if (isUsual(names, (name) => /^[a-z_.:-]*\d+$/i.test(name))) {
    const stem = commonest(iris.filter((iri) => stemOf(iri) !== iri).map(stemOf))!
    const numbers = [...taken]
      .filter((iri) => iri !== stem && stemOf(iri) === stem)
      .map((iri) => iri.slice(stem.length))
    const width = commonest(numbers.map(({ length }) => length))!
    const padding = numbers.some((number) => /^0\d/.test(number)) ? width : 0
    // Padded numbers keep their width, so a stray one at its very end does not set the count.
    const usual = numbers.filter((number) => !padding || (number.length === width && !/^99/.test(number)))
    let last = usual.map(BigInt).reduce((a, b) => (a > b ? a : b), 0n)
    return () => stem + String(++last).padStart(padding, '0')
  }
  const fits = ([look]: (typeof namings)[number]): number => names.filter((name) => look.test(name)).length
  const [, nameOf] = namings.toSorted((a, b) => fits(b) - fits(a))[0]
  return ({ id, label }, attempt) => {
    const words = label
      .normalize('NFKD')
      .replace(/\p{M}/gu, '')
      .replaceAll('ß', 'ss')
      .match(/[a-z0-9]+/gi)
    return (
      namespace +
      (words ? nameOf(words.slice(0, 12)) : encodeURIComponent(id)) +
      (attempt > 0 ? attempt + 1 : '')
    )
  }
}

/** Shaped as a random one, but the same at every export. */
function uuidOf(seed: string): string {
  const digits = [0, 1, 2, 3].map((part) =>
    parseInt(fingerprint(part + seed).slice(1), 36)
      .toString(16)
      .padStart(10, '0')
      .slice(2),
  )
  return digits.join('').replace(/(.{8})(.{4}).(.{3}).(.{3})/, '$1-$2-4$3-a$4-')
}

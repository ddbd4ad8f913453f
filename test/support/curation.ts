// Random curation: any edit, drawn against the taxonomy as it stands, and any answer of a drafter.
import fc from 'fast-check'
import { Hierarchy } from '@core/taxonomy/hierarchy'
import { sketch } from './sketch'

export const words = ['drum', 'gong', 'flute', 'harp', 'horn', 'bell', 'lute', 'reed', 'viol', 'tuba']
const size = 7
const pick = fc.nat(99)

/** Links run from a later word to an earlier one, so there is no cycle to begin with. */
export const taxonomies = fc
  .array(fc.tuple(pick, pick, fc.constantFrom('<', '<', '<?', '<?', '<x', '<p')), {
    maxLength: 12,
    size: 'max',
  })
  .map((picks) => {
    const names = words.slice(0, size)
    const links = new Map()
    for (const [a, b, mark] of picks) {
      const child = 1 + (a % (size - 1))
      links.set(`${child} ${b % child}`, `${names[child]} ${mark} ${names[b % child]}`)
    }
    const candidates = names.map((parent) => ({ parent, probability: 1 / size }))
    const details = names.map((id) => [id, { candidates: candidates.filter(({ parent }) => parent !== id) }])
    const taxonomy = sketch([...names, ...links.values()], Object.fromEntries(details))
    const scored = taxonomy.links.map((link, at) =>
      link.status === 'proposed' ? { ...link, confidence: at / 12 } : link,
    )
    return { ...taxonomy, links: scored }
  })

export const editTypes =
  `accept reject move unlink swap relate unrelate makeTop merge delete add addAbove describe reorder
  acceptSubtree acceptAbove acceptAll moveAll mergeAll deleteAll group decideFamily dissolve split addOutline nameRoot
  addTerms applyThesaurus include exclude`.split(/\s+/)

export const scripts = (...types: string[]) =>
  fc.array(fc.tuple(fc.constantFrom(...types), pick, pick, pick), { maxLength: 30, size: 'max' })

/** The same word as lists and documents spell it. */
export const spelling = (word: string, how: number) =>
  [word, `${word}s`, word[0].toUpperCase() + word.slice(1)][how % 3]

/** One object with the fields of every edit, so that any type can be drawn. `fresh` is a label that is new. */
export function editOf(
  hierarchy: Hierarchy,
  [type, a, b, c]: [string, number, number, number],
  fresh: string,
) {
  const ids = [...hierarchy.concepts.keys()].sort()
  const [child, other, third] = [a, b, c].map((at) => ids[at % ids.length])
  const from = hierarchy.parentLinks(child)[0]?.parent
  const children = hierarchy.childLinks(child).map((link) => link.child)
  const some = [...new Set([child, third])]
  const [first, second] = [a, a + 1 + (b % 9)].map((at) => spelling(words[at % words.length], c))
  const edit = {
    type,
    child,
    concept: child,
    concepts: type === 'include' ? [...hierarchy.suggestions.keys()].slice(0, 1) : some,
    placements: some.map((concept) => ({ concept })),
    parent: ['accept', 'add', 'group', 'addOutline'].includes(type) ? other : from,
    from,
    to: other,
    other,
    into: other,
    label: fresh,
    text: { label: fresh, synonyms: [`also ${fresh}`] },
    confidence: a / 99,
    levels: 2 + (a % 2),
    overrule: a > 50,
    below: b > 50,
    parts: [
      { label: fresh, members: [] },
      { label: `${fresh} too`, members: children.slice(1) },
    ],
    outline: [{ label: fresh, children: [{ label: hierarchy.ownLabel(child), children: [] }] }],
    terms: [first, second].map((label) => ({ label, synonyms: [], suggested: b > 80 })),
    found: a > 50,
    ignored: [],
  }
  if (type === 'applyThesaurus')
    return { ...edit, terms: [{ label: hierarchy.ownLabel(other), synonyms: [hierarchy.ownLabel(child)] }] }
  if (type !== 'decideFamily') return edit
  return {
    ...edit,
    parent: child,
    accepted: [...children.slice(1), other].filter((id) => id !== children[0]),
    rejected: children.slice(0, 1),
  }
}

/** A drafter's answer: any forest that closes no cycle with the accepted links, at times with a group. */
export function rankingOf(hierarchy: Hierarchy, seed: number) {
  const groups =
    seed % 3 === 0 ? [{ id: `group${seed % 2}`, label: `Group ${seed % 2}`, otherNames: [] }] : []
  const conceptIds = [...new Set([...hierarchy.concepts.keys(), ...groups.map(({ id }) => id)])].sort()
  const taxonomy = hierarchy.toTaxonomy()
  const forest = new Hierarchy({
    ...taxonomy,
    links: taxonomy.links.filter(({ status }) => status === 'accepted'),
  })
  const parent = Int32Array.from(conceptIds, (child, at) => {
    const index = (seed * (at + 3) + at * at) % conceptIds.length
    if (forest.parentLinks(child).length > 0 || forest.pathUp(conceptIds[index], child)) return -1
    forest.apply([{ table: 'links', after: { child, parent: conceptIds[index], status: 'proposed' } }])
    return index
  })
  const figure = new Float64Array(conceptIds.length).fill(seed / 100)
  const candidates = {
    candidateStarts: new Int32Array(conceptIds.length + 1),
    candidateParents: [],
    candidateProbabilities: [],
  }
  return {
    conceptIds,
    parent,
    groups,
    confidence: figure,
    entropy: figure,
    similarity: figure,
    ...candidates,
  }
}

/** What no state may have. */
export function faultsOf(hierarchy: Hierarchy) {
  const faults = []
  for (const link of hierarchy.links()) {
    const ends = [link.child, link.parent].map((id) => hierarchy.concepts.get(id))
    if (ends.includes(undefined)) faults.push(['dangling', link])
    if (link.status !== 'rejected' && hierarchy.pathUp(link.parent, link.child)) faults.push(['cycle', link])
    if (link.status === 'accepted' && ends.some((end) => end?.status))
      faults.push(['accepted at a proposed group', link])
    if (link.status !== 'proposed' && link.confidence !== undefined)
      faults.push(['a figure on a decision', link])
  }
  for (const { id, top, related = [] } of hierarchy.concepts.values()) {
    if (top && hierarchy.parentLinks(id).length > 0) faults.push(['top with a parent', id])
    if (hierarchy.retired.has(id) || hierarchy.suggestions.has(id)) faults.push(['in two tables', id])
    for (const other of related) {
      if (!hierarchy.concepts.get(other)?.related?.includes(id)) faults.push(['one-sided', id])
      if (hierarchy.areLinked(id, other)) faults.push(['related and linked', id])
    }
  }
  return faults
}

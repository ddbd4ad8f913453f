import { compareText } from '../../order'
import { firstOf } from '../../wording'
import { Hierarchy } from '../hierarchy'
import type { Concept, ConceptId, Link, Taxonomy } from '../model'
import { differenceKinds, phrase, type Difference, type DifferenceKind } from './difference'
import { heirsOf, pairConcepts } from './pairing'
import { textDifferences } from './text-differences'

/** What changed from one taxonomy to another, in words. Scores, candidates and metadata are not compared. */
export function compareTaxonomies(before: Taxonomy, after: Taxonomy): Difference[] {
  return new Comparison(before, after).differences
    .map((difference) => ({
      difference,
      rank: differenceKinds.indexOf(difference.kind),
      text: difference.phrase.join(''),
    }))
    .sort((a, b) => a.rank - b.rank || compareText(a.text, b.text))
    .map(({ difference }) => difference)
}

class Comparison {
  readonly differences: Difference[] = []
  private readonly before: Hierarchy
  private readonly after: Hierarchy
  private readonly heirs: Map<ConceptId, ConceptId>

  constructor(before: Taxonomy, after: Taxonomy) {
    this.before = new Hierarchy(before)
    this.after = new Hierarchy(after)
    const pairs = pairConcepts(before, after)
    this.heirs = heirsOf(before, after, pairs)
    const mergedNames = this.compareGone(pairs)
    const earlierIds = new Map(Array.from(pairs, ([earlier, later]) => [later, earlier]))
    for (const concept of after.concepts) {
      const earlierId = earlierIds.get(concept.id)
      const earlier = earlierId === undefined ? undefined : this.before.concepts.get(earlierId)
      this.compareRelated(earlier, concept)
      if (earlier) {
        for (const each of textDifferences(earlier, concept, mergedNames.get(concept.id) ?? new Set()))
          this.differences.push(each)
        this.compareParents(earlier, concept)
        continue
      }
      const parents = parentNames(this.after, this.after.parentLinks(concept.id))
      this.report(
        'added',
        concept,
        parents ? phrase`added ${concept.label} under ${parents}` : phrase`added ${concept.label}`,
      )
    }
  }

  private report(kind: DifferenceKind, { id }: Concept, words: string[]): void {
    this.differences.push({ kind, concept: id, phrase: words })
  }

  /** Gives the names that each concept gained by merges, which need no lines of their own. */
  private compareGone(pairs: Map<ConceptId, ConceptId>): Map<ConceptId, Set<string>> {
    const mergedNames = new Map<ConceptId, Set<string>>()
    for (const concept of this.before.concepts.values()) {
      const { id, label, synonyms } = concept
      if (pairs.has(id)) continue
      const heirId = this.heirs.get(id)
      const heir = heirId === undefined ? undefined : this.after.concepts.get(heirId)
      if (heir) {
        const names = mergedNames.get(heir.id) ?? new Set()
        for (const name of [label, ...synonyms]) names.add(name)
        mergedNames.set(heir.id, names)
        this.report('merged', heir, phrase`merged ${label} into ${heir.label}`)
      } else {
        const parents = parentNames(this.before, this.before.parentLinks(id))
        this.report(
          'removed',
          concept,
          parents ? phrase`removed ${label}, which was under ${parents}` : phrase`removed ${label}`,
        )
      }
    }
    return mergedNames
  }

  private compareParents(earlier: Concept, later: Concept): void {
    const name = later.label
    const had = this.before.parentLinks(earlier.id)
    const has = new Map(this.after.parentLinks(later.id).map((link) => [link.parent, link]))
    const gained = new Map(has)
    const lost: Link[] = []
    for (const link of had) {
      const heir = this.heirs.get(link.parent)
      const kept = heir === undefined ? undefined : has.get(heir)
      if (kept && gained.delete(kept.parent)) this.compareLink(link, kept, later)
      else if (!kept && heir !== later.id) lost.push(link)
    }
    const [from, to] = [parentNames(this.before, lost), parentNames(this.after, [...gained.values()])]
    const moved = (words: string[]): void => this.report('moved', later, words)
    if (lost.length > 0 && gained.size > 0) moved(phrase`moved ${name} from ${from} to ${to}`)
    else if (gained.size > 0) {
      moved(
        gained.size < has.size
          ? phrase`placed ${name} under ${to} as well`
          : phrase`placed ${name} under ${to}`,
      )
    } else if (lost.length > 0) {
      if (has.size > 0) moved(phrase`removed the link from ${name} to ${from}`)
      else if (later.top) moved(phrase`moved ${name} from ${from} to the top`)
      else moved(phrase`took ${name} from under ${from}, leaving it without a parent`)
    } else if (has.size === 0 && Boolean(earlier.top) !== Boolean(later.top)) {
      this.report(
        'reviewed',
        later,
        later.top ? phrase`confirmed ${name} as a top concept` : phrase`reopened ${name} as a top concept`,
      )
    }
  }

  private compareLink(earlier: Link, later: Link, concept: Concept): void {
    const [name, parent] = [concept.label, this.after.label(later.parent)]
    const relation = later.relation ?? 'kind'
    if (earlier.status !== later.status) {
      const verb = later.status === 'accepted' ? 'accepted ' : 'reopened '
      this.report('reviewed', concept, [verb, name, ` as a ${relation} of `, parent, ''])
    } else if ((earlier.relation ?? 'kind') !== relation) {
      this.report('reviewed', concept, [
        'made ',
        name,
        ` a ${relation} of `,
        parent,
        ` instead of a ${earlier.relation ?? 'kind'}`,
      ])
    }
  }

  /** Both of a pair list each other, so the one with the lower ID reports it. */
  private compareRelated(earlier: Concept | undefined, later: Concept): void {
    const had = new Set(earlier?.related?.flatMap((id) => this.heirs.get(id) ?? []))
    const has = new Set(later.related)
    for (const other of new Set([...had, ...has])) {
      if (other <= later.id || had.has(other) === has.has(other)) continue
      const [first, second] = [later.label, this.after.label(other)].sort()
      const words = has.has(other)
        ? phrase`related ${first} to ${second}`
        : phrase`unrelated ${first} from ${second}`
      this.report('related', later, words)
    }
  }
}

function parentNames(hierarchy: Hierarchy, links: Link[]): string {
  return firstOf(links.map(({ parent }) => hierarchy.label(parent)).sort(), 5, ' and ')
}

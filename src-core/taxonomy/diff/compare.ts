import { compareText } from '../../order'
import { firstOf } from '../../wording'
import { heirOf } from '../gate'
import { Hierarchy } from '../hierarchy'
import type { Concept, ConceptId, Link, Taxonomy } from '../model'
import { differenceKinds, phrase, type Difference, type DifferenceKind } from './difference'
import { heirsOf, pairConcepts } from './pairing'
import { fieldDifferences, mergedDifferences, textDifferences } from './text-differences'

/**
 * What changed from one taxonomy to another, in words: first what people did, then what the drafter did. Scores,
 * candidates and metadata are not compared.
 */
export function compareTaxonomies(before: Taxonomy, after: Taxonomy): Difference[] {
  return new Comparison(before, after).differences
    .map((difference) => ({
      difference,
      rank: differenceKinds.indexOf(difference.kind) + (difference.byDrafter ? differenceKinds.length : 0),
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
      if (!earlier) {
        this.reportAdded(concept)
        continue
      }
      for (const each of [
        ...textDifferences(earlier, concept, mergedNames.get(concept.id) ?? new Set()),
        ...fieldDifferences(earlier, concept, [before.metadata.language, after.metadata.language]),
      ])
        this.differences.push(each)
      if (earlier.status !== concept.status) {
        const { label } = concept
        this.report(
          'reviewed',
          concept,
          concept.status ? phrase`reopened the group ${label}` : phrase`accepted the group ${label}`,
        )
      }
      this.compareParents(earlier, concept)
    }
  }

  private report(kind: DifferenceKind, { id }: Concept, words: string[], byDrafter = false): void {
    if (!byDrafter) this.differences.push({ kind, concept: id, phrase: words })
    else
      this.differences.push({
        kind,
        concept: id,
        phrase: words.with(0, `the drafter ${words[0]}`),
        byDrafter,
      })
  }

  private reportAdded(concept: Concept): void {
    const links = this.after.parentLinks(concept.id)
    const [name, parents] = [concept.label, parentNames(this.after, links)]
    if (concept.status) {
      const words = parents
        ? phrase`proposed the group ${name} under ${parents}`
        : phrase`proposed the group ${name}`
      this.report('added', concept, words, true)
    } else if (!parents) this.report('added', concept, phrase`added ${name}`)
    else if (links.every(isGuess))
      this.report('added', concept, phrase`added ${name}, now proposed under ${parents}`)
    else this.report('added', concept, withRelation(phrase`added ${name} under ${parents}`, [], links))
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
        const retired = this.after.retired.get(id)
        if (retired) names.add(retired.label)
        this.report('merged', heir, phrase`merged ${retired?.label ?? label} into ${heir.label}`)
        for (const each of mergedDifferences(concept, retired, heir)) this.differences.push(each)
      } else if (concept.status && !this.after.hasUsed(id)) {
        this.report('removed', concept, phrase`withdrew the group ${label}`, true)
      } else {
        const parents = parentNames(this.before, this.before.parentLinks(id))
        this.report(
          'removed',
          concept,
          parents ? phrase`removed ${label}, which was under ${parents}` : phrase`removed ${label}`,
        )
      }
    }
    for (const { id, label } of this.after.retired.values()) {
      const heir = this.before.hasUsed(id) ? undefined : this.after.concepts.get(heirOf(this.after, id) ?? id)
      // Only a taxonomy that keeps its retired concepts shows that this one is new.
      if (
        !heir ||
        !heir.synonyms.includes(label) ||
        this.before.concepts.get(heir.id)?.synonyms.includes(label) !== false
      )
        continue
      mergedNames.set(heir.id, (mergedNames.get(heir.id) ?? new Set<string>()).add(label))
      this.report('merged', heir, phrase`added ${label} and merged it into ${heir.label}`)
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
    const found = [...gained.values()]
    const wasDecided = (link: Link): boolean => {
      const parent = this.heirs.get(link.parent)
      const isLeft =
        parent !== undefined && (this.after.link(later.id, parent) || later.formerParents?.includes(parent))
      return link.status === 'accepted' || Boolean(isLeft)
    }
    const isGuessed = found.every(isGuess) && Boolean(earlier.top) === Boolean(later.top)
    const byDrafter = isGuessed && !lost.some(wasDecided)
    const moved = (words: string[]): void =>
      this.report('moved', later, withRelation(words, lost, found), byDrafter)
    if (lost.length > 0 && gained.size > 0 && isGuessed && !byDrafter) {
      moved(phrase`took ${name} from under ${from}; it is now proposed under ${to}`)
    } else if (lost.length > 0 && gained.size > 0) moved(phrase`moved ${name} from ${from} to ${to}`)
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
      const words = [
        'made ',
        name,
        ` a ${relation} of `,
        parent,
        ` instead of a ${earlier.relation ?? 'kind'}`,
      ]
      this.report('reviewed', concept, words, isGuess(later))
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

function isGuess({ status, pinned }: Link): boolean {
  return status === 'proposed' && !pinned
}

/** Names the relation of a new link, where it is not that of the link that it replaces, or else a kind. */
function withRelation(words: string[], lost: Link[], gained: Link[]): string[] {
  const [was, is] = [lost, gained].map(([link]) => link?.relation ?? 'kind')
  return gained.length === 1 && was !== is ? words.with(-1, `${words.at(-1)}, as a ${is}`) : words
}

function parentNames(hierarchy: Hierarchy, links: Link[]): string {
  return firstOf(links.map(({ parent }) => hierarchy.label(parent)).sort(), 5, ' and ')
}

import * as z from 'zod'
import { InputError } from '../../input-error'
import type { Taxonomy } from '../../taxonomy/model'
import { align } from '../../taxonomy/alignment'
import { Ancestry, type Parents } from './ancestry'

export const goldOptionsSchema = z.object({
  /** Leaves out the concepts on one side only; their gold children move up to the nearest shared ancestor. */
  sharedOnly: z.boolean().optional(),
  /** Leaves out the gold standard's unreviewed links. */
  acceptedOnly: z.boolean().optional(),
})
export type GoldOptions = z.infer<typeof goldOptionsSchema>

export interface Verdict {
  /** By what the gold standard makes of the link's parent: a parent, a higher ancestor, a descendant, or none. */
  kind: 'exact' | 'ancestor' | 'inverted' | 'unrelated'
  /** For an exact or ancestor link: 1 for a parent, 2 for a grandparent, and so on. */
  hops?: number
}

export interface Coverage {
  shared: number
  /** Labels. */
  onlyScored: string[]
  onlyGold: string[]
  /** Links that count as gold although nobody has accepted them. */
  unreviewedGoldLinks: number
}

/**
 * A gold taxonomy laid over the concepts of a scored one. Those are the first nodes, in their own order; the
 * concepts that only the gold standard has follow.
 */
export class GoldStandard {
  readonly labels: string[]
  readonly parents: Parents
  readonly linkCount: number
  /** The number of concepts that have a gold parent. */
  readonly childCount: number
  readonly coverage: Coverage
  private readonly isShared: boolean[]
  private readonly ancestry: Ancestry
  /** A sweep asks about the same links thousands of times. */
  private readonly verdicts = new Map<number, Verdict>()

  constructor(
    scored: Taxonomy,
    gold: Taxonomy,
    private readonly options: GoldOptions = {},
  ) {
    const pairs = align(scored, gold)
    if (pairs.size === 0) {
      throw new InputError(
        'The gold standard shares no concept with the taxonomy: no IRI, label or synonym matches.',
      )
    }
    const scoredNodes = new Map(scored.concepts.map(({ id }, node) => [id, node]))
    this.labels = scored.concepts.map(({ label }) => label)
    const goldNodes = new Map(
      gold.concepts.map(({ id, label }) => [
        id,
        pairs.has(id) ? scoredNodes.get(pairs.get(id)!)! : this.labels.push(label) - 1,
      ]),
    )
    this.isShared = this.labels.map(() => false)
    for (const id of pairs.keys()) this.isShared[goldNodes.get(id)!] = true

    const links = gold.links.filter(({ status }) =>
      options.acceptedOnly ? status === 'accepted' : status !== 'rejected',
    )
    const parents: Parents = this.labels.map(() => [])
    for (const { child, parent } of links) parents[goldNodes.get(child)!].push(goldNodes.get(parent)!)
    this.parents = this.withinScope(parents)
    this.ancestry = new Ancestry(this.parents)
    this.linkCount = this.parents.reduce((sum, each) => sum + each.length, 0)
    this.childCount = this.parents.filter((each) => each.length > 0).length
    if (this.linkCount === 0) {
      const scope = options.sharedOnly ? ' between the shared concepts' : ''
      throw new InputError(
        `The gold standard has no ${options.acceptedOnly ? 'accepted ' : ''}links${scope} to score against.`,
      )
    }
    this.coverage = {
      shared: pairs.size,
      onlyScored: scored.concepts.filter((_, node) => !this.isShared[node]).map(({ label }) => label),
      onlyGold: this.labels.slice(scored.concepts.length),
      unreviewedGoldLinks: links.filter(({ status }) => status === 'proposed').length,
    }
  }

  inScope(node: number): boolean {
    return !this.options.sharedOnly || this.isShared[node]
  }

  verdict(child: number, parent: number): Verdict {
    const key = child * this.labels.length + parent
    let verdict = this.verdicts.get(key)
    if (!verdict) this.verdicts.set(key, (verdict = this.judge(child, parent)))
    return verdict
  }

  private judge(child: number, parent: number): Verdict {
    if (this.parents[child].includes(parent)) return { kind: 'exact', hops: 1 }
    this.ancestry.of(child)
    const hops = this.ancestry.hopsTo(parent)
    if (hops > 0) return { kind: 'ancestor', hops }
    this.ancestry.of(parent)
    return { kind: this.ancestry.hopsTo(child) > 0 ? 'inverted' : 'unrelated' }
  }

  private withinScope(parents: Parents): Parents {
    const ancestry = new Ancestry(parents)
    const inScope = (node: number): boolean => this.inScope(node)
    return parents.map((_, node) => (inScope(node) ? ancestry.of(node, inScope).filter(inScope) : []))
  }
}

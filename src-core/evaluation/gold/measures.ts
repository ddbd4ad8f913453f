import { fsum } from 'd3-array'
import { auroc } from '../../auroc'
import type { Ranking } from '../../taxonomy/ranking'
import { Ancestry, type Parents } from './ancestry'
import type { GoldStandard } from './gold-standard'

/** A link between two nodes of a `GoldStandard`. */
export interface ScoredLink {
  child: number
  parent: number
  /** 1 when accepted; else the confidence; without one, 1 − entropy. */
  trust: number
  entropy?: number
}

/** Of direct links. A share of nothing is 0. */
export interface LinkMeasures {
  links: number
  precision: number
  /** Precision that also admits gold grandparents. */
  grandparentPrecision: number
  /** Precision that admits grandparents and great-grandparents. */
  greatGrandparentPrecision: number
  recall: number
  f1: number
  f05: number
}

interface AncestorMeasures {
  ancestorPrecision: number
  ancestorRecall: number
  ancestorF1: number
}

const share = (part: number, whole: number): number => (whole === 0 ? 0 : part / whole)

function fMeasure(beta: number, precision: number, recall: number): number {
  return share((1 + beta ** 2) * precision * recall, beta ** 2 * precision + recall)
}

/** The ranking's concepts must be those that the gold standard was laid over, in the same order. */
export function proposedLinks({ parent, confidence, entropy }: Ranking, gold: GoldStandard): ScoredLink[] {
  const links: ScoredLink[] = []
  for (let child = 0; child < parent.length; child++) {
    if (parent[child] < 0 || !gold.inScope(child) || !gold.inScope(parent[child])) continue
    const trust = Number.isNaN(confidence[child]) ? 1 - entropy[child] : confidence[child]
    links.push({ child, parent: parent[child], trust, entropy: entropy[child] })
  }
  return links
}

export function linkMeasures(links: ScoredLink[], gold: GoldStandard): LinkMeasures {
  const byHops = [0, 0, 0, 0]
  for (const { child, parent } of links) {
    const { hops = Infinity } = gold.verdict(child, parent)
    if (hops < byHops.length) byHops[hops]++
  }
  const precision = share(byHops[1], links.length)
  const recall = share(byHops[1], gold.linkCount)
  return {
    links: links.length,
    precision,
    grandparentPrecision: share(byHops[1] + byHops[2], links.length),
    greatGrandparentPrecision: share(byHops[1] + byHops[2] + byHops[3], links.length),
    recall,
    f1: fMeasure(1, precision, recall),
    f05: fMeasure(0.5, precision, recall),
  }
}

/** Over all pairs of a concept and one of its ancestors. */
function ancestorMeasures(links: ScoredLink[], gold: GoldStandard): AncestorMeasures {
  const parents: Parents = gold.labels.map(() => [])
  for (const { child, parent } of links) parents[child].push(parent)
  const scored = new Ancestry(parents)
  const wanted = new Ancestry(gold.parents)
  let scoredPairs = 0
  let goldPairs = 0
  let both = 0
  for (let node = 0; node < parents.length; node++) {
    goldPairs += wanted.of(node).length
    for (const ancestor of scored.of(node)) {
      scoredPairs++
      if (wanted.hopsTo(ancestor) > 0) both++
    }
  }
  const ancestorPrecision = share(both, scoredPairs)
  const ancestorRecall = share(both, goldPairs)
  return { ancestorPrecision, ancestorRecall, ancestorF1: fMeasure(1, ancestorPrecision, ancestorRecall) }
}

interface TrustMeasures {
  /** Of the concepts that have a gold parent, the share whose most trusted link goes to one. */
  parentAccuracy: number
  /** The chance that a right one of those links is trusted more than a wrong one; null without both. */
  auroc: number | null
}

/** Links that tie as a concept's most trusted share its one vote, so the order of the links does not matter. */
function trustMeasures(links: ScoredLink[], gold: GoldStandard): TrustMeasures {
  const best = new Map<number, ScoredLink[]>()
  for (const link of links) {
    const tied = best.get(link.child)
    if (!tied || link.trust > tied[0].trust) best.set(link.child, [link])
    else if (link.trust === tied[0].trust) tied.push(link)
  }
  const cases = [...best.values()].flatMap((tied) =>
    tied.map(({ child, parent, trust }) => ({
      score: trust,
      isRight: gold.verdict(child, parent).kind === 'exact',
      weight: 1 / tied.length,
    })),
  )
  const right = fsum(cases, ({ isRight, weight }) => (isRight ? weight : 0))
  return { parentAccuracy: right / gold.childCount, auroc: auroc(cases) }
}

export type Measures = LinkMeasures & AncestorMeasures & TrustMeasures

export function allMeasures(links: ScoredLink[], gold: GoldStandard): Measures {
  return { ...trustMeasures(links, gold), ...linkMeasures(links, gold), ...ancestorMeasures(links, gold) }
}

export type EntropyPoint = { maxEntropy: number } & LinkMeasures

/** What is left when the links above each entropy are dropped. It starts where a link is left. */
export function entropyCurve(links: ScoredLink[], gold: GoldStandard): EntropyPoint[] {
  if (links.every(({ entropy }) => entropy === undefined)) return []
  const steps = 20
  return Array.from({ length: steps + 1 }, (_, step) => {
    const maxEntropy = step / steps
    const kept = links.filter(({ entropy = 0 }) => entropy <= maxEntropy)
    return { maxEntropy, ...linkMeasures(kept, gold) }
  }).filter((point) => point.links > 0)
}

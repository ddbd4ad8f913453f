import type { ConceptId, Taxonomy } from '../../taxonomy/model'
import { GoldStandard, type Coverage, type GoldOptions, type Verdict } from './gold-standard'
import { allMeasures, entropyCurve, type EntropyPoint, type Measures, type ScoredLink } from './measures'

/** Concepts are named by label. */
export interface JudgedLink extends Verdict {
  child: string
  parent: string
  childId: ConceptId
  parentId: ConceptId
  goldParents: string[]
  entropy?: number
}

export interface MissingLink {
  child: string
  parent: string
  /** Absent when the scored taxonomy lacks the concept. */
  childId?: ConceptId
  /** Where the scored taxonomy puts the child instead. */
  scoredParents: string[]
}

export interface Evaluation extends Measures {
  goldLinks: number
  verdicts: Record<Verdict['kind'], number>
  coverage: Coverage
  entropyCurve: EntropyPoint[]
  judged: JudgedLink[]
  missing: MissingLink[]
}

/** Scores the proposed and accepted links of a taxonomy against a gold standard. */
export function evaluate(scored: Taxonomy, goldTaxonomy: Taxonomy, options?: GoldOptions): Evaluation {
  const gold = new GoldStandard(scored, goldTaxonomy, options)
  const links = standingLinks(scored).filter(
    ({ child, parent }) => gold.inScope(child) && gold.inScope(parent),
  )
  const labelOf = (node: number): string => gold.labels[node]

  const verdicts = { exact: 0, ancestor: 0, inverted: 0, unrelated: 0 }
  const parents = gold.labels.map((): number[] => [])
  const judged = links.map(({ child, parent, entropy }): JudgedLink => {
    const verdict = gold.verdict(child, parent)
    verdicts[verdict.kind]++
    parents[child].push(parent)
    return {
      child: labelOf(child),
      parent: labelOf(parent),
      ...verdict,
      goldParents: gold.parents[child].map(labelOf),
      entropy,
      childId: scored.concepts[child].id,
      parentId: scored.concepts[parent].id,
    }
  })
  const missing = gold.parents.flatMap((goldParents, child) =>
    goldParents
      .filter((parent) => !parents[child].includes(parent))
      .map((parent) => ({
        child: labelOf(child),
        parent: labelOf(parent),
        scoredParents: parents[child].map(labelOf),
        childId: scored.concepts.at(child)?.id,
      })),
  )
  return {
    ...allMeasures(links, gold),
    goldLinks: gold.linkCount,
    verdicts,
    coverage: gold.coverage,
    entropyCurve: entropyCurve(links, gold),
    judged,
    missing,
  }
}

function standingLinks({ concepts, links }: Taxonomy): ScoredLink[] {
  const nodes = new Map(concepts.map(({ id }, node) => [id, node]))
  return links
    .filter(({ status }) => status !== 'rejected')
    .map(({ child, parent, status, confidence, entropy }) => ({
      child: nodes.get(child)!,
      parent: nodes.get(parent)!,
      trust: status === 'accepted' ? 1 : (confidence ?? 1 - (entropy ?? 0)),
      // No filter drops an accepted link.
      entropy: status === 'accepted' ? undefined : entropy,
    }))
}

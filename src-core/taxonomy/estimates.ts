// Files hold the drafter's figures on the concepts and links that they are about. In a project they are apart.
import type { Concept, Estimate, Link, Scores, Taxonomy } from './model'

type ConceptWithEstimate = Concept & Omit<Estimate, 'scores'>
export type InlineTaxonomy = Omit<Taxonomy, 'concepts' | 'estimates'> & { concepts: ConceptWithEstimate[] }

/** Without the fields that are absent; undefined if none is left. */
function present<Fields extends object>(fields: Fields): Partial<Fields> | undefined {
  let kept: Partial<Fields> | undefined
  for (const name in fields) {
    if (fields[name] === undefined) continue
    kept ??= {} as Partial<Fields>
    kept[name] = fields[name]
  }
  return kept
}

export function withEstimatesApart(taxonomy: InlineTaxonomy): Taxonomy {
  const estimates = new Map<string, Estimate>()
  const concepts = taxonomy.concepts.map(({ documentCount, candidates, otherNames, ...concept }) => {
    const estimate = present({ documentCount, candidates, otherNames })
    if (estimate) estimates.set(concept.id, { id: concept.id, ...estimate })
    return concept
  })
  const links = taxonomy.links.map((link): Link => {
    const { confidence, entropy, similarity, ...decision } = link
    const scores: Scores | undefined = present({ confidence, entropy, similarity })
    if (link.status === 'proposed' || !scores) return link
    const estimate = estimates.get(link.child)
    estimates.set(link.child, {
      id: link.child,
      ...estimate,
      scores: { ...estimate?.scores, [link.parent]: scores },
    })
    return decision
  })
  return { ...taxonomy, concepts, links, ...(estimates.size > 0 && { estimates: [...estimates.values()] }) }
}

/** Deleting a concept does not rewrite the estimates that name it, so such candidates are left out here. */
export function withEstimatesInline({ estimates = [], ...taxonomy }: Taxonomy): InlineTaxonomy {
  if (estimates.length === 0)
    return { ...taxonomy, concepts: [...taxonomy.concepts], links: [...taxonomy.links] }
  const byId = new Map(estimates.map((estimate) => [estimate.id, estimate]))
  const living = new Set(taxonomy.concepts.map(({ id }) => id))
  return {
    ...taxonomy,
    concepts: taxonomy.concepts.map((concept) => {
      const { documentCount, candidates, otherNames } = byId.get(concept.id) ?? {}
      const open = candidates?.filter(({ parent }) => living.has(parent))
      return { ...concept, ...present({ documentCount, candidates: open, otherNames }) }
    }),
    links: taxonomy.links.map((link) =>
      link.status === 'proposed' ? link : { ...link, ...byId.get(link.child)?.scores?.[link.parent] },
    ),
  }
}

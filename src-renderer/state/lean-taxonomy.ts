import type { Taxonomy } from '@core/taxonomy/model'

/**
 * Without the drafter's scores and the candidates of placed concepts. They are most of a draft's size, and
 * copying them to a job would hold up the window.
 */
export function leanTaxonomy({ metadata, concepts, links, retired }: Taxonomy): Taxonomy {
  const placed = new Set(links.filter(({ status }) => status !== 'rejected').map(({ child }) => child))
  return {
    metadata,
    concepts: concepts.map(({ candidates, ...concept }) =>
      placed.has(concept.id) ? concept : { ...concept, candidates },
    ),
    links: links.map(({ confidence, entropy, similarity, ...link }) => link),
    retired,
  }
}

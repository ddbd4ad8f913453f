import { max, mean, sum } from 'd3-array'
import { pairConcepts } from '../../taxonomy/diff/pairing'
import type { ConceptId, Taxonomy } from '../../taxonomy/model'
import { criterionValues, generalityRanks } from '../criteria/criteria'
import { byCriterion, criteria, type ByCriterion } from '../criteria/names'
import { floorsOf, graphOfTaxonomy } from '../criteria/rooted-graph'
import { spearman } from '../criteria/spearman'

export interface Shape {
  concepts: number
  links: number
  /** Concepts without a parent, the unplaced ones included. */
  tops: number
  leaves: number
  withSeveralParents: number
  meanLeafFloor: number
  /** Among the concepts that have any. */
  meanChildren: number
  mostChildren: number
  /** From the top concepts down. */
  conceptsByFloor: number[]
}

interface RankedConcept {
  id: ConceptId
  label: string
  documentCount?: number
  values: ByCriterion<number>
  ranks: ByCriterion<number>
}

export interface Profile {
  shape: Shape
  /** Whether Information Content comes from document counts, and not from counting leaves. */
  fromCorpus: boolean
  /** Most general first, by the sum of the ranks. */
  concepts: RankedConcept[]
}

export interface Movement {
  /** Between the earlier and the later ranks of the concepts in both. */
  correlations: ByCriterion<number>
  /** Those that moved, furthest first. A positive number of places is a rise towards the general. */
  concepts: { id: ConceptId; label: string; places: ByCriterion<number> }[]
  shared: number
}

const hasCounts = ({ estimates = [] }: Taxonomy): boolean =>
  estimates.some(({ documentCount }) => documentCount)

export function profileOf(taxonomy: Taxonomy, fromCorpus = hasCounts(taxonomy)): Profile {
  const graph = graphOfTaxonomy(taxonomy)
  const { starts, children, firstRanked, floorStarts } = graph
  const documentCounts = new Map(taxonomy.estimates?.map(({ id, documentCount }) => [id, documentCount]))
  const counts = fromCorpus
    ? graph.nodes.map((index) => documentCounts.get(taxonomy.concepts[index]?.id) ?? 0)
    : undefined
  const values = criterionValues(graph, firstRanked, counts)
  // Top concepts are on floor 1, whether or not a virtual root stands above them.
  values.floorRank = values.floorRank.map((floor) => floor - firstRanked)
  const ranks = generalityRanks(values)
  const concepts = graph.nodes.slice(firstRanked).map((index, at): RankedConcept => {
    const { id, label } = taxonomy.concepts[index]
    return {
      id,
      label,
      documentCount: documentCounts.get(id),
      values: byCriterion((each) => values[each][at]),
      ranks: byCriterion((each) => ranks[each][at]),
    }
  })

  const childCounts = concepts.map((_, at) => starts[at + firstRanked + 1] - starts[at + firstRanked])
  const leafFloors = floorsOf(graph)
    .subarray(firstRanked)
    .filter((_, at) => childCounts[at] === 0)
  const parentCounts = new Int32Array(graph.size)
  for (const child of children) parentCounts[child]++
  const conceptsByFloor = floorStarts
    .slice(1)
    .map((end, floor) => end - floorStarts[floor])
    .slice(firstRanked)
  const shape: Shape = {
    concepts: concepts.length,
    links: sum(childCounts),
    tops: conceptsByFloor[0] ?? 0,
    leaves: leafFloors.length,
    withSeveralParents: parentCounts.filter((count) => count > 1).length,
    meanLeafFloor: mean(leafFloors, (floor) => floor - firstRanked) ?? 0,
    meanChildren: mean(childCounts.filter(Boolean)) ?? 0,
    mostChildren: max(childCounts) ?? 0,
    conceptsByFloor,
  }
  return { shape, fromCorpus, concepts: concepts.sort((a, b) => total(a.ranks) - total(b.ranks)) }
}

/** Ranks are taken among the shared concepts, so that adding a concept does not shift all the others. */
export function rankMovement(before: Taxonomy, after: Taxonomy): Movement {
  const fromCorpus = hasCounts(before) && hasCounts(after)
  const later = new Map(profileOf(after, fromCorpus).concepts.map((concept) => [concept.id, concept]))
  const pairs = pairConcepts(before, after)
  const earlierShared = profileOf(before, fromCorpus).concepts.filter(({ id }) => pairs.has(id))
  const laterShared = earlierShared.map(({ id }) => later.get(pairs.get(id)!)!)
  const [was, is] = [earlierShared, laterShared].map((shared) =>
    generalityRanks(byCriterion((each) => Float64Array.from(shared, ({ values }) => values[each]))),
  )
  const distance = (places: ByCriterion<number>): number =>
    total(byCriterion((each) => Math.abs(places[each])))
  return {
    correlations: byCriterion((each) => spearman(was[each], is[each])),
    concepts: laterShared
      .map(({ id, label }, at) => ({
        id,
        label,
        places: byCriterion((each) => was[each][at] - is[each][at]),
      }))
      .map((concept) => ({ concept, moved: distance(concept.places) }))
      .filter(({ moved }) => moved > 0)
      .sort((a, b) => b.moved - a.moved)
      .map(({ concept }) => concept),
    shared: laterShared.length,
  }
}

function total(numbers: ByCriterion<number>): number {
  return criteria.reduce((sum, criterion) => sum + numbers[criterion], 0)
}

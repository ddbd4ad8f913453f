export const criteria = ['floorRank', 'pageRank', 'informationContent'] as const
export type Criterion = (typeof criteria)[number]
export type ByCriterion<Value> = Record<Criterion, Value>

export const criterionNames: ByCriterion<string> = {
  floorRank: 'FloorRank',
  pageRank: 'PageRank',
  informationContent: 'Information Content',
}

export function byCriterion<Value>(valueOf: (criterion: Criterion) => Value): ByCriterion<Value> {
  return Object.fromEntries(
    criteria.map((criterion) => [criterion, valueOf(criterion)]),
  ) as ByCriterion<Value>
}

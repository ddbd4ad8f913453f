import type { Link, Relation } from '@core/taxonomy/model'
import { percent } from '@core/wording'

/** Between a child and its parent. */
export const relationWords: Record<Relation, string> = {
  kind: 'is a kind of',
  part: 'is a part of',
  topic: 'is a topic under',
}

/** "62% likely, doubt (entropy) 0.41". */
export function doubtWords({ confidence, entropy }: Link): string {
  return [
    ...(confidence === undefined ? [] : [`${percent(confidence)} likely`]),
    ...(entropy === undefined ? [] : [`doubt (entropy) ${entropy.toFixed(2)}`]),
  ].join(', ')
}

import { dot, normalise } from '../../meaning/vectors'
import type { Decisions } from '../decisions'
import type { TermSpace } from './group-evidence'
import type { Group } from './group-tree'
import { addTo, meanOf, rowsOf, seenFrom } from './vector-sums'

export type Encode = (texts: string[]) => Promise<Float32Array>

/**
 * The meaning of each group's name, with that of its description and of any examples that were added after the draft.
 * It is drawn towards the subject headings that it resembles, as the terms are.
 */
export async function headingVectors(
  groups: Group[],
  decisions: Decisions,
  space: TermSpace,
  encode: Encode,
): Promise<Map<Group, Float32Array>> {
  if (groups.length === 0) return new Map()
  const { dimensions, origin } = space.evidence
  const details = new Map(decisions.groups.map((group) => [group.id, group]))
  const texts = groups.map(({ id, label }) => {
    const { description, examples = [] } = details.get(id) ?? {}
    const unknown = examples.filter((example) => !space.rowOf.has(example.id)).map((example) => example.label)
    return [label, ...(description ? [description] : []), ...unknown]
  })
  const rows = rowsOf(await encode(texts.flat()), dimensions)
  let end = 0
  return new Map(
    groups.map((group, at) => {
      const [label, ...others] = rows.slice(end, (end += texts[at].length))
      const vector = others.length > 0 ? normalise(addTo(meanOf(others), label)) : label.slice()
      const seen = seenFrom(origin, vector)
      const weights = space.subjects.map((subject) => Math.exp(dot(seen, subject) / 0.04))
      // A name that resembles no subject is left nearly as it is.
      const total = weights.reduce((sum, weight) => sum + weight, Math.exp(0.45 / 0.04))
      weights.forEach((weight, subject) => {
        if (weight > total / 100) addTo(vector, space.subjects[subject], (0.7 * weight) / total)
      })
      return [group, normalise(vector)]
    }),
  )
}

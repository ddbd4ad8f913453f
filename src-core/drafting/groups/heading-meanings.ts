import { addTo, normalise } from '../../meaning/vectors'
import type { Decisions } from '../decisions'
import { subjectSizesAmong, type TermSpace } from './group-evidence'
import type { Group } from './group-tree'
import { wordsOf } from './name-wording'
import { dotsWith, meanOf, rowsOf, seenFrom } from './vector-sums'

export type Encode = (texts: string[]) => Promise<Float32Array>

/** What a group's name says. */
export interface Meaning {
  vector: Float32Array
  /** How far it takes in each of the subjects, from 0 to 1. */
  reach: Float32Array
}

const temperature = 0.05
/** A name that resembles no subject by this much is left nearly as it is. */
const noSubjectCosine = 0.45
/** A subject whose label holds a name's words counts as this near. The encoder takes "IT" for a pronoun. */
const wordedCosine = 0.65

/**
 * The meaning of each group's name, with that of its description and of any examples that were added after the draft.
 * It is drawn towards the subjects that it resembles, as the terms are.
 */
export async function headingMeanings(
  groups: Group[],
  decisions: Decisions,
  space: TermSpace,
  encode: Encode,
): Promise<Map<Group, Meaning>> {
  if (groups.length === 0) return new Map()
  const details = new Map(decisions.groups.map((group) => [group.id, group]))
  const texts = groups.map(({ id, label }) => {
    const { description, examples = [] } = details.get(id) ?? {}
    const unknown = examples.filter((example) => !space.rowOf.has(example.id)).map((example) => example.label)
    // "Software and IT" speaks of two subjects.
    const parts = label.split(/,| (?:and|und|et|y|&|\+) |\//).flatMap((part) => part.trim() || [])
    return {
      names: [...new Set([label, ...parts])],
      others: [...(description ? [description] : []), ...unknown],
    }
  })
  const all = texts.flatMap(({ names, others }) => [...names, ...others])
  const rows = rowsOf(await encode(all), space.evidence.dimensions)
  const sizes = subjectSizesAmong(space.evidence, [...space.rowOf.values()])
  const subjectWords = space.evidence.subjects.labels.map(wordsOf)
  return new Map(
    groups.map((group, at) => {
      const [names, others] = [texts[at].names, texts[at].others].map(({ length }) => rows.splice(0, length))
      const whole = others.length > 0 ? normalise(addTo(meanOf(others), names[0])) : names[0]
      const meaning = { vector: whole.slice(), reach: new Float32Array(space.subjects.length) }
      texts[at].names.forEach((name, part) => {
        const words = wordsOf(name)
        const isWorded = subjectWords.map((own) => words.every((word) => own.includes(word)))
        addSubjects(
          meaning,
          subjectChances(part === 0 ? whole : names[part], isWorded, sizes, space),
          names.length,
          space,
        )
      })
      normalise(meaning.vector)
      return [group, meaning]
    }),
  )
}

/** The subjects that the list touches count for more, which settles what "Trades" means. */
function subjectChances(
  name: Float32Array,
  isWorded: boolean[],
  sizes: number[],
  space: TermSpace,
): number[] {
  const cosines = dotsWith(seenFrom(space.evidence.origin, name), space.subjects)
  const weights = cosines.map(
    (cosine, at) =>
      Math.exp((isWorded[at] ? Math.max(cosine, wordedCosine) : cosine) / temperature) *
      Math.min(1, sizes[at] + 0.05),
  )
  const total = weights.reduce((sum, weight) => sum + weight, Math.exp(noSubjectCosine / temperature))
  return weights.map((weight) => weight / total)
}

function addSubjects({ vector, reach }: Meaning, chances: number[], parts: number, space: TermSpace): void {
  const own = new Float32Array(reach.length)
  chances.forEach((chance, subject) => {
    if (chance < 0.01) return
    addTo(vector, space.subjects[subject], (0.7 * chance) / parts)
    for (const covered of space.evidence.subjects.covered[subject]) own[covered] += chance
  })
  own.forEach((chance, subject) => (reach[subject] = Math.max(reach[subject], Math.min(1, 2 * chance))))
}

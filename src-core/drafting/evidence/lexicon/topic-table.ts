import type { JobContext } from '../../../runtime/context'
import { headingsResource, loadSubjectHeadings, type SubjectHeading } from '../../../terms/subject-headings'
import { isFunctionWord } from './names'

export interface Topic {
  label: string
  parents: Topic[]
  children: Topic[]
}

/** Broader and narrower subjects of all fields, in English. They are model-written, from general knowledge. */
export async function loadTopicFamilies(context: Pick<JobContext, 'resource'>): Promise<SubjectHeading[]> {
  const tables = await Promise.all(
    [headingsResource, 'topics.tsv'].map((name) => loadSubjectHeadings(context, name)),
  )
  return tables.flat()
}

let loaded: TopicTable | undefined

/** A process keeps it, since both the links and the groups of each draft consult it. */
export async function loadTopicTable(context: Pick<JobContext, 'resource'>): Promise<TopicTable> {
  return (loaded ??= new TopicTable(await loadTopicFamilies(context)))
}

/** The families joined into one hierarchy, in which case and number do not matter. */
export class TopicTable {
  private readonly byKey = new Map<string, Topic>()

  constructor(families: SubjectHeading[]) {
    for (const { label, examples } of families) {
      const parent = this.topicOf(label)
      for (const example of examples) {
        const child = this.topicOf(example)
        if (child === parent || child.parents.includes(parent)) continue
        child.parents.push(parent)
        parent.children.push(child)
      }
    }
  }

  get topics(): Topic[] {
    return [...this.byKey.values()]
  }

  /** The words are in lower case. */
  find(words: string[]): Topic | undefined {
    return this.byKey.get(keyOf(words))
  }

  private topicOf(label: string): Topic {
    const key = keyOf(wordsOf(label))
    let topic = this.byKey.get(key)
    if (!topic) this.byKey.set(key, (topic = { label, parents: [], children: [] }))
    return topic
  }
}

export const wordsOf = (label: string): string[] => label.toLowerCase().replaceAll("'s", '').split(/[ -]/)

function keyOf(words: string[]): string {
  let key = ''
  for (const word of words) {
    if (isFunctionWord(word)) continue
    const isPlural = word.length > 3 && word.endsWith('s')
    key += isPlural ? word.replace(/ies$/, 'y').replace(/((?<=ss|x|ch|sh)es|(?<!s)s)$/, '') : word
  }
  return key
}

/** The topics within so many steps of one, upward or downward, each with the number of steps. */
export function topicsAround(
  topic: Topic,
  way: 'parents' | 'children',
  mostSteps: number,
): Map<Topic, number> {
  const reached = new Map([[topic, 0]])
  for (const [each, steps] of reached) {
    if (steps === mostSteps) break
    for (const next of each[way]) if (!reached.has(next)) reached.set(next, steps + 1)
  }
  return reached
}

import type { JobContext } from '../../runtime/context'
import { loadSubjectHeadings, type SubjectHeading } from '../../terms/subject-headings'

export interface Subject extends SubjectHeading {
  /** The places of itself and of all the subjects that it takes in, as "Sports" does "Golf". */
  covered: number[]
  /** Its name in other languages, by their codes. */
  translations: Record<string, string>
}

/** The subject headings, with the broader subjects, further examples and translations of `subjects.tsv`. */
export async function loadSubjectTable(context: Pick<JobContext, 'resource'>): Promise<Subject[]> {
  const subjects = new Map<string, Subject & { narrower: string[] }>()
  const entry = (label: string): Subject & { narrower: string[] } => {
    if (!subjects.has(label))
      subjects.set(label, { label, examples: [], narrower: [], covered: [subjects.size], translations: {} })
    return subjects.get(label)!
  }
  for (const { label, examples } of await loadSubjectHeadings(context))
    entry(label).examples.push(...examples)
  const [[, , , ...languages], ...rows] = new TextDecoder()
    .decode(await context.resource('subjects.tsv'))
    .split(/\r?\n/)
    .filter(Boolean)
    .map((line) => line.split('\t'))
  const listed = (cell = ''): string[] => cell.split('|').filter(Boolean)
  for (const [label, narrower, examples, ...names] of rows) {
    const subject = entry(label)
    subject.narrower = listed(narrower)
    subject.examples.push(...listed(examples))
    names.forEach((name, at) => name && (subject.translations[languages[at]] = name))
  }
  for (const subject of subjects.values()) {
    const within = new Set([subject])
    for (const { narrower } of within) for (const label of narrower) within.add(subjects.get(label)!)
    subject.covered = Array.from(within, ({ covered }) => covered[0])
  }
  return [...subjects.values()]
}

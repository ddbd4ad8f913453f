import type { JobContext } from '../runtime/context'

/** A general subject, such as "Hand tools", with some typical members. */
export interface SubjectHeading {
  label: string
  examples: string[]
}

export const headingsResource = 'headings.tsv'

/** The subject headings that ship with the product. They are model-written, from general knowledge. */
export async function loadSubjectHeadings(context: Pick<JobContext, 'resource'>): Promise<SubjectHeading[]> {
  const [, ...lines] = new TextDecoder()
    .decode(await context.resource(headingsResource))
    .trim()
    .split(/\r?\n/)
  return lines.map((line) => {
    const [label, examples] = line.split('\t')
    return { label, examples: examples.split('|') }
  })
}

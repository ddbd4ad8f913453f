import type { JobContext } from '../runtime/context'

/** A general subject, such as "Hand tools", with some typical members. */
export interface SubjectHeading {
  label: string
  examples: string[]
}

export const headingsResource = 'headings.tsv'

/** A table of subject headings that ships with the product. It is model-written, from general knowledge. */
export async function loadSubjectHeadings(
  context: Pick<JobContext, 'resource'>,
  name = headingsResource,
): Promise<SubjectHeading[]> {
  const [, ...lines] = new TextDecoder()
    .decode(await context.resource(name))
    .trim()
    .split(/\r?\n/)
  return lines.map((line) => {
    const [label, examples] = line.split('\t')
    return { label, examples: examples.split('|') }
  })
}

import * as z from 'zod'
import { fileRefSchema, textSource } from '../../io/file'
import { readTermList, type TermList } from '../../terms/term-list'
import { Refusal } from '../../io/refusals'
import { defineJob } from '../job'

export interface TermsRead extends TermList {
  /** The terms are a taxonomy's concepts, so the file also has links to offer. */
  fromTaxonomy?: boolean
}

export const job = defineJob(
  z.union([z.object({ file: fileRefSchema }), z.object({ text: z.string() })]),
  async (input, context): Promise<TermsRead> => {
    if ('text' in input) return readTermList(textSource('The pasted text', input.text))
    try {
      return await readTermList(context.open(input.file))
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
    }
    const { readTaxonomyOrProject } = await import('../../project/read-taxonomy')
    const { concepts } = (await readTaxonomyOrProject(context.open(input.file))).taxonomy
    return {
      terms: concepts.map(({ label, synonyms }) => ({ label, synonyms })),
      ignored: [],
      isThesaurus: false,
      fromTaxonomy: true,
    }
  },
)

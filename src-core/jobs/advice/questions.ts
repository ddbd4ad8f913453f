import * as z from 'zod'
import { Consultation } from '../../drafting/advice/consultation'
import type { Scope } from '../../drafting/advice/scope'
import { questionSchema } from '../../drafting/advice/take'
import { Names } from '../../drafting/advice/names'
import { InputError } from '../../input-error'
import { Hierarchy } from '../../taxonomy/hierarchy'
import { taxonomySchema } from '../../taxonomy/model'
import { defineJob } from '../job'

/** All the questions about a draft at once, so that none can build on another's answer. */
export const job = defineJob(
  questionSchema.extend({
    taxonomy: taxonomySchema,
    /** The label of a branch. */
    below: z.string().optional(),
    unsorted: z.boolean().optional(),
  }),
  async ({ taxonomy, below, unsorted, ...options }): Promise<string[]> => {
    let scope: Scope = { type: unsorted ? 'unsorted' : 'all' }
    if (below !== undefined) {
      const concept = new Names(taxonomy.concepts).match([{ text: below }])?.named[0]
      if (!concept) throw new InputError(`The draft has no concept “${below}”.`)
      scope = { type: 'branch', concept: concept.id }
    }
    const consultation = new Consultation(new Hierarchy(taxonomy), { ...options, scope })
    const texts: string[] = []
    for (let question; (question = consultation.question()); consultation.skip(question))
      texts.push(question.text)
    return texts
  },
)

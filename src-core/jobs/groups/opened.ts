import * as z from 'zod'
import type { Reshaping } from '../../drafting/groups/reshaping'
import { InputError } from '../../input-error'
import { encoderChoiceSchema } from '../../meaning/catalogue'
import { chooseEncoder } from '../../meaning/encoder'
import type { JobContext } from '../../runtime/context'
import { Hierarchy } from '../../taxonomy/hierarchy'
import { received, sentTaxonomySchema } from '../sent-taxonomy'

export const groupJobSchema = z.object({
  taxonomy: sentTaxonomySchema,
  encoder: encoderChoiceSchema.optional(),
})

/** Throws if there is no encoder, without which terms cannot be sorted by meaning. */
export async function opened(input: z.infer<typeof groupJobSchema>, context: JobContext): Promise<Reshaping> {
  const hierarchy = new Hierarchy(received(input.taxonomy))
  const { encoder, notes } = await chooseEncoder(context, hierarchy.metadata.language, input.encoder)
  if (!encoder) throw new InputError(['Sorting by meaning needs a sentence encoder.', ...notes].join(' '))
  return { hierarchy, encoder }
}

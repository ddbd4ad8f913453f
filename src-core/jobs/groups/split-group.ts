import * as z from 'zod'
import { splitGroup, type GroupPart } from '../../drafting/groups/reshaping'
import { InputError } from '../../input-error'
import { defineJob } from '../job'
import { groupJobSchema, opened } from './opened'

export const job = defineJob(
  groupJobSchema.extend({ id: z.string(), parts: z.number().int().min(2).max(12).optional() }),
  async (input, context): Promise<GroupPart[]> => {
    const reshaping = await opened(input, context)
    if (reshaping.hierarchy.childLinks(input.id).length < 2)
      throw new InputError('A group needs two members or more to be split.')
    return splitGroup(reshaping, input.id, input.parts, context)
  },
)

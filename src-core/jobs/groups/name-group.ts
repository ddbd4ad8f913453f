import * as z from 'zod'
import { suggestNames } from '../../drafting/groups/reshaping'
import { defineJob } from '../job'
import { groupJobSchema, opened } from './opened'

export const job = defineJob(
  groupJobSchema.extend({ members: z.array(z.string()) }),
  async (input, context): Promise<string[]> => {
    const reshaping = await opened(input, context)
    const members = input.members.filter((id) => reshaping.hierarchy.concepts.has(id))
    return members.length > 0 ? suggestNames(reshaping, members, context) : []
  },
)

import * as z from 'zod'
import { compareTaxonomies } from '../../taxonomy/diff/compare'
import { overlayOf } from '../../taxonomy/diff/overlay'
import { taxonomySchema } from '../../taxonomy/model'
import { defineJob } from '../job'

export const job = defineJob(
  z.object({ before: taxonomySchema, after: taxonomySchema }),
  async ({ before, after }) => {
    // Moves and reviews show on the links.
    const edits = compareTaxonomies(before, after).filter(
      ({ kind }) => kind !== 'moved' && kind !== 'reviewed',
    )
    return overlayOf(before, after, new Set(edits.map(({ concept }) => concept)))
  },
)

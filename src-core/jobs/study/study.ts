import * as z from 'zod'
import { graphOfTaxonomy } from '../../evaluation/criteria/rooted-graph'
import { studySettingsSchema } from '../../evaluation/study/settings'
import { runStudy } from '../../evaluation/study/study'
import { defineJob } from '../job'
import { received, sentTaxonomySchema } from '../sent-taxonomy'

/** With a taxonomy, the perturbations run on it and not on PITs. */
export const job = defineJob(
  z.object({ settings: studySettingsSchema, taxonomy: sentTaxonomySchema.optional() }),
  async ({ settings, taxonomy }, context) =>
    runStudy(settings, taxonomy && graphOfTaxonomy(received(taxonomy)), (share) =>
      context.report({ stage: 'Running trials', share }),
    ),
)

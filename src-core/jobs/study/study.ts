import * as z from 'zod'
import { graphOfTaxonomy } from '../../evaluation/criteria/rooted-graph'
import { studySettingsSchema } from '../../evaluation/study/settings'
import { runStudy } from '../../evaluation/study/study'
import { taxonomySchema } from '../../taxonomy/model'
import { defineJob } from '../job'

/** With a taxonomy, the perturbations run on it and not on PITs. */
export const job = defineJob(
  z.object({ settings: studySettingsSchema, taxonomy: taxonomySchema.optional() }),
  async ({ settings, taxonomy }, context) =>
    runStudy(settings, taxonomy && graphOfTaxonomy(taxonomy), (share) =>
      context.report({ stage: 'Running trials', share }),
    ),
)

import * as z from 'zod'
import { WordNet } from '../../dictionary/wordnet'
import { graphOfTaxonomy } from '../../evaluation/criteria/rooted-graph'
import { estimatePit, graphOfWordNet } from '../../evaluation/study/estimate'
import { defineJob } from '../job'
import { received, sentTaxonomySchema } from '../sent-taxonomy'

/** Without a taxonomy, the estimate is from WordNet's nouns. */
export const job = defineJob(
  z.object({ taxonomy: sentTaxonomySchema.optional() }),
  async ({ taxonomy }, context) => {
    context.report({ stage: taxonomy ? 'Measuring the taxonomy' : 'Reading WordNet' })
    return estimatePit(
      taxonomy ? graphOfTaxonomy(received(taxonomy)) : graphOfWordNet(await WordNet.load(context, ['noun'])),
    )
  },
)

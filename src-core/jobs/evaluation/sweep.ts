import * as z from 'zod'
import { corpusSchema } from '../../corpus/document'
import { countConcepts, similaritiesOf } from '../../drafting/counted-concepts'
import { noDecisions } from '../../drafting/decisions'
import { defaultDraftSettings } from '../../drafting/defaults'
import { rankConcepts } from '../../drafting/rank-concepts'
import { draftSettingsSchema } from '../../drafting/settings'
import type { Comparison, MethodScore } from '../../evaluation/gold/comparison'
import { goldOptionsSchema, GoldStandard } from '../../evaluation/gold/gold-standard'
import { allMeasures, entropyCurve, proposedLinks } from '../../evaluation/gold/measures'
import { rerankingEffect, scoreVariant, similarityHistogram, variantsOf } from '../../evaluation/gold/sweep'
import { taxonomySchema } from '../../taxonomy/model'
import { defineJob } from '../job'
import { mapOnThreads } from '../../runtime/threads'
import { generalityTask } from '../../drafting/heymann/generality-task'

const thresholds = z.array(z.number().min(0).max(1)).min(1)

export const job = defineJob(
  goldOptionsSchema.extend({
    corpus: corpusSchema,
    /** Its concepts are drafted afresh; its links play no part. */
    taxonomy: taxonomySchema,
    gold: taxonomySchema,
    matching: draftSettingsSchema.pick({ match: true, dictionary: true }),
    tauS: thresholds,
    tauR: thresholds,
    rerank: z.boolean(),
  }),
  async (input, context): Promise<Comparison> => {
    const { corpus, taxonomy, matching, tauS, tauR, rerank } = input
    const gold = new GoldStandard(taxonomy, input.gold, input)
    const defaults = { ...defaultDraftSettings, ...matching }
    const counted = await countConcepts(
      taxonomy.concepts,
      corpus,
      { ...defaults, method: 'evidence', language: taxonomy.metadata.language },
      context,
    )
    const terms = similaritiesOf(counted)

    const methods: MethodScore[] = []
    for (const [method, name] of [
      ['evidence', 'Evidence drafter'],
      ['heymann', 'Heymann'],
      ['consensus', 'Consensus'],
    ] as const) {
      context.report({ stage: `Drafting: ${name}` })
      const settings = { ...defaults, method }
      const { ranking } = await rankConcepts(counted, settings, noDecisions(), context)
      const links = proposedLinks(ranking, gold)
      methods.push({ name, settings, ...allMeasures(links, gold), entropyCurve: entropyCurve(links, gold) })
    }

    const variants = variantsOf(tauS, rerank)
    const orders = await mapOnThreads(context, generalityTask, terms, variants, {
      onShare: (share) => context.report({ stage: 'Trying each setting', share }),
    })
    const rows = variants.flatMap((variant, at) => scoreVariant(terms, variant, orders[at], tauR, gold))
    return {
      lines: counted.lines,
      coverage: gold.coverage,
      methods,
      rows,
      reranking: rerank ? rerankingEffect(rows) : undefined,
      similarities: similarityHistogram(terms),
    }
  },
)

// Times a draft with and without an adviser that answers at once, so that all the time is Espalier's own.
// Usage: tsx test/bench/advice-speed.ts TERMS
import { defaultDraftSettings } from '@core/drafting/defaults'
import { runJob } from '@core/jobs'
import { termsAsked } from '../support/advice'
import { fileAt, hostContext } from '../support/host'

async function main() {
  const { terms } = await runJob('readTerms', { file: fileAt(process.argv[2]) }, hostContext())
  const input = {
    corpus: { files: [] },
    terms,
    settings: defaultDraftSettings,
    evidence: 'explained' as const,
  }
  const timed = async (adviser?: Parameters<typeof runJob<'draft'>>[1]['adviser']) => {
    const start = performance.now()
    const { taxonomy } = await runJob('draft', { ...input, adviser }, hostContext())
    return { taxonomy, seconds: ((performance.now() - start) / 1000).toFixed(1) }
  }
  const plain = await timed()

  // It gives the draft's own links back, so that every answer is trusted and weighed.
  const labels = new Map(plain.taxonomy.concepts.map(({ id, label }) => [id, label]))
  const parents = new Map(
    plain.taxonomy.links.map(({ child, parent }) => [labels.get(child), labels.get(parent)]),
  )
  let questions = 0
  const ask = async (question: string) => {
    const lines = termsAsked(question).map((term) => `${parents.get(term) ?? '# Rest'}\n  ${term}`)
    questions++
    return {
      text: question.includes('First propose') ? '# One\n# Another\n' : `${lines.join('\n')}\n`,
      isCutOff: false,
    }
  }
  const advised = await timed({ name: 'instant', ask, announce() {} })
  console.log(
    `${terms.length} terms: ${plain.seconds} s without advice, ${advised.seconds} s with ${advised.taxonomy.advice!.length} answers to ${questions} questions`,
  )
}

void main()

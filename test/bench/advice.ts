// Scores drafts with a chat model's answers, beside the answers alone and the drafts without them.
// Usage: tsx test/bench/advice.ts BENCHMARKS ANSWERS
// advice-lists.ts says what the folders hold.
import { readdirSync } from 'node:fs'
import { mean, shuffler } from 'd3-array'
import { randomLcg } from 'd3-random'
import { auroc } from '@core/auroc'
import type { AdviceEntry } from '@core/taxonomy/advice'
import type { Taxonomy } from '@core/taxonomy/model'
import { answeredLists, withoutChances, withoutMarks, type AnsweredList } from './advice-lists'
import { scoreTree, type Tree } from './advice-scores'

const [benchmarks, answers] = process.argv.slice(2)

function treeOfDraft({ concepts, links }: Taxonomy): Tree {
  const names = new Map(concepts.map(({ id, label, heading }) => [id, heading ? `# ${label}` : label]))
  return new Map(
    links.map(({ child, parent, confidence = 0 }) => [
      names.get(child)!,
      { parent: names.get(parent)!, confidence },
    ]),
  )
}

/** The answer's own marks stand in for a confidence. */
function treeOfAnswer(entries: AdviceEntry[], names: string[]): Tree {
  return new Map(
    entries.flatMap(({ above, doubt = 0, chance = [90, 60, 40][doubt] }, at) =>
      above === undefined ? [] : [[names[at], { parent: names[above], confidence: chance / 100 }]],
    ),
  )
}

function outline(entries: AdviceEntry[], names: string[], parent?: number, indent = ''): string {
  const line = ({ doubt = 0, chance }: AdviceEntry, at: number) =>
    `${indent}${names[at]} ${chance === undefined ? '?'.repeat(doubt) : `(${chance}%)`}\n`
  return entries
    .map((entry, at) =>
      entry.above === parent ? line(entry, at) + outline(entries, names, at, `${indent}  `) : '',
    )
    .join('')
}

/** The names, with a share of the terms changing places. */
function shuffled(entries: AdviceEntry[], names: string[], share: number) {
  const random = randomLcg(0.5)
  const moved = entries.flatMap(({ concept }, at) => (concept && random() < share ? at : []))
  const sources = shuffler(random)([...moved])
  return names.map((_, at) => names[sources[moved.indexOf(at)] ?? at])
}

async function scoreList({ gold, draft, drafted, labels, text, entries }: AnsweredList) {
  const names = entries.map(({ concept, heading }) => (concept ? labels.get(concept)! : `# ${heading}`))
  const advised = async (text: string) => {
    const { taxonomy, report } = await draft(text)
    return {
      ...scoreTree(treeOfDraft(taxonomy), gold),
      refused: Number(report.lines.join().includes('no use')),
    }
  }
  return {
    'answer alone': scoreTree(treeOfAnswer(entries, names), gold),
    'no advice': scoreTree(treeOfDraft(drafted.taxonomy), gold),
    advice: await advised(text),
    'with “?” only': await advised(outline(withoutChances(entries), names)),
    'with no marks': await advised(outline(withoutMarks(entries), names)),
    'a tenth shuffled': await advised(outline(entries, shuffled(entries, names, 0.1))),
    'a third shuffled': await advised(outline(entries, shuffled(entries, names, 1 / 3))),
    'all shuffled': await advised(outline(entries, shuffled(entries, names, 1))),
  }
}

async function main() {
  for (const suite of readdirSync(answers)) {
    const lists: Awaited<ReturnType<typeof scoreList>>[] = []
    for await (const list of answeredLists(benchmarks, answers, suite)) lists.push(await scoreList(list))
    const rows = (Object.keys(lists[0]) as (keyof (typeof lists)[0])[]).map((kind) => {
      const scores = lists.map((list) => list[kind])
      const means = Object.keys(scores[0]).flatMap((name) => {
        const value = name === 'judged' ? undefined : mean(scores, (score) => score[name as 'accuracy'])
        return value === undefined ? [] : [[name, Number(value.toFixed(3))]]
      })
      const pooled = auroc(scores.flatMap(({ judged }) => judged))
      const faultless = scores.filter(({ judged }) => judged.every(({ isRight }) => isRight)).length
      return [kind, { ...Object.fromEntries(means), pooled: Number(pooled?.toFixed(3)), faultless }]
    })
    console.log(`${suite}: ${lists.length} lists`)
    console.table(Object.fromEntries(rows))
  }
}

void main()

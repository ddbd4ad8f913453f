// Scores drafts with a chat model's answers, beside the answers alone and the drafts without them.
// Usage: tsx test/bench/advice.ts BENCHMARKS ANSWERS [--fit]
// ANSWERS/SUITE/LIST.txt answers `espalier ask` for BENCHMARKS/SUITE/LIST, which holds terms.tsv and gold.tsv, and
// for an open list groups.tsv. No documents are used. --fit prints the weights for drafting/advice/options.ts.
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import { mean, shuffler } from 'd3-array'
import { randomLcg } from 'd3-random'
import { auroc } from '@core/auroc'
import { placementsOf } from '@core/drafting/advice/advised-tree'
import { Names } from '@core/drafting/advice/names'
import {
  noParent,
  optionsOf,
  otherParent,
  softmax,
  weights,
  type Features,
} from '@core/drafting/advice/options'
import { readAnswer } from '@core/drafting/advice/read-answer'
import { draftedChances } from '@core/drafting/advice/ranking-chances'
import { noDecisions } from '@core/drafting/decisions'
import { defaultDraftSettings } from '@core/drafting/defaults'
import { unpackEvidence } from '@core/drafting/evidence/evidence'
import { loadModel } from '@core/drafting/evidence/model'
import { rankEvidence } from '@core/drafting/evidence/rank'
import { runJob } from '@core/jobs'
import type { AdviceEntry } from '@core/taxonomy/advice'
import type { Taxonomy } from '@core/taxonomy/model'
import { fileAt, hostContext } from '../support/host'
import { readGold, scoreTree, type Tree } from './advice-scores'

const [benchmarks, answers] = process.argv.slice(2)
const context = hostContext({ threads: 1, cacheFolder: join(tmpdir(), 'espalier-advice-bench') })
const examples: { options: Map<number, Features>; right: number[] }[] = []

function treeOfDraft({ concepts, links }: Taxonomy): Tree {
  const names = new Map(concepts.map(({ id, label, heading }) => [id, heading ? `# ${label}` : label]))
  return new Map(
    links.map(({ child, parent, confidence = 0 }) => [
      names.get(child)!,
      { parent: names.get(parent)!, confidence },
    ]),
  )
}

/** The answer's marks of doubt stand in for a confidence. */
function treeOfAnswer(entries: AdviceEntry[], names: string[]): Tree {
  return new Map(
    entries.flatMap(({ above, doubt = 0 }, at) =>
      above === undefined ? [] : [[names[at], { parent: names[above], confidence: [0.9, 0.6, 0.4][doubt] }]],
    ),
  )
}

/** The same outline, with a share of its terms changing places. */
function shuffled(entries: AdviceEntry[], names: string[], share: number) {
  const random = randomLcg(0.5)
  const moved = entries.flatMap(({ concept }, at) => (concept && random() < share ? at : []))
  const sources = shuffler(random)([...moved])
  const lines = (parent: number | undefined, indent: string): string[] =>
    entries.flatMap(({ above, doubt = 0 }, at) =>
      above === parent
        ? [
            `${indent}${names[sources[moved.indexOf(at)] ?? at]} ${'?'.repeat(doubt)}`,
            ...lines(at, `${indent}  `),
          ]
        : [],
    )
  return lines(undefined, '').join('\n')
}

async function scoreList(folder: string, text: string) {
  const { terms } = await runJob('readTerms', { file: fileAt(join(folder, 'terms.tsv')) }, context)
  const languageFile = join(folder, 'language.txt')
  const metadata = existsSync(languageFile) ? { language: readFileSync(languageFile, 'utf8').trim() } : {}
  const input = { corpus: { files: [] }, terms, metadata, settings: defaultDraftSettings }
  const draft = (text?: string) =>
    runJob('draft', { ...input, answers: text ? [{ name: 'answer', text }] : [] }, context)
  const gold = readGold(folder)
  const { taxonomy, evidence } = await draft()
  const concepts = taxonomy.concepts.filter(({ heading }) => !heading)
  const labels = new Map(concepts.map(({ id, label }) => [id, label]))
  const { entries } = readAnswer(text, new Names(concepts))
  const names = entries.map(({ concept, heading }) => (concept ? labels.get(concept)! : `# ${heading}`))

  const ranking = rankEvidence(unpackEvidence(evidence!), await loadModel(context), noDecisions())
  const numbers = new Map(ranking.conceptIds.map((id, term) => [labels.get(id), term]))
  const placements = placementsOf({ entries }, (id) => numbers.get(labels.get(id)))
  for (const term of placements.keys()) {
    const options = optionsOf(term, draftedChances(ranking, term), placements)
    const parents = gold.parents
      .get(labels.get(ranking.conceptIds[term])!)
      ?.map((label) => numbers.get(label)!) ?? [noParent]
    const right = parents.filter((parent) => options.has(parent))
    examples.push({ options, right: right.length > 0 ? right : [otherParent] })
  }

  const advised = async (text: string) => {
    const { taxonomy, report } = await draft(text)
    return {
      ...scoreTree(treeOfDraft(taxonomy), gold),
      refused: Number(report.lines.join().includes('no use')),
    }
  }
  return {
    'answer alone': scoreTree(treeOfAnswer(entries, names), gold),
    'no advice': scoreTree(treeOfDraft(taxonomy), gold),
    advice: await advised(text),
    'a third shuffled': await advised(shuffled(entries, names, 1 / 3)),
    'all shuffled': await advised(shuffled(entries, names, 1)),
  }
}

/** Gradient ascent on the likelihood of the experts' parents, with a light pull towards zero. */
function fit() {
  const fitted = { ...weights }
  const names = Object.keys(fitted) as (keyof Features)[]
  for (let step = 0; step < 1500; step++) {
    const gradient = Object.fromEntries(names.map((name) => [name, -0.3 * fitted[name]]))
    for (const { options, right } of examples) {
      const chances = softmax(options, fitted)
      const total = right.reduce((sum, parent) => sum + chances.get(parent)!, 0)
      for (const [parent, features] of options) {
        const error = chances.get(parent)! * ((right.includes(parent) ? 1 / total : 0) - 1)
        for (const [name, value] of Object.entries(features)) gradient[name] += error * value
      }
    }
    for (const name of names) fitted[name] += gradient[name] / examples.length
  }
  return Object.fromEntries(names.map((name) => [name, Number(fitted[name].toFixed(2))]))
}

async function main() {
  for (const suite of readdirSync(answers)) {
    const lists: Awaited<ReturnType<typeof scoreList>>[] = []
    for (const file of readdirSync(join(answers, suite)))
      lists.push(
        await scoreList(
          join(benchmarks, suite, basename(file, '.txt')),
          readFileSync(join(answers, suite, file), 'utf8'),
        ),
      )
    const rows = (Object.keys(lists[0]) as (keyof (typeof lists)[0])[]).map((kind) => {
      const scores = lists.map((list) => list[kind])
      const means = Object.keys(scores[0]).flatMap((name) => {
        const value = name === 'judged' ? undefined : mean(scores, (score) => score[name as 'accuracy'])
        return value === undefined ? [] : [[name, Number(value.toFixed(3))]]
      })
      const pooled = auroc(scores.flatMap(({ judged }) => judged))
      return [kind, { ...Object.fromEntries(means), pooled: Number(pooled?.toFixed(3)) }]
    })
    console.log(`${suite}: ${lists.length} lists`)
    console.table(Object.fromEntries(rows))
  }
  if (process.argv.includes('--fit')) console.log(fit())
}

void main()

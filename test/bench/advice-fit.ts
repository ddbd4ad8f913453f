// Fits drafting/advice/weights.ts to a chat model's answers, and cross-validates it by list.
// Usage: tsx test/bench/advice-fit.ts BENCHMARKS ANSWERS... [--write]
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { group, mean, sum } from 'd3-array'
import { auroc } from '@core/auroc'
import { placementsOf } from '@core/drafting/advice/advised-tree'
import { cluesIn } from '@core/drafting/advice/clues'
import { optionsIn, otherParent } from '@core/drafting/advice/options'
import { draftedChances } from '@core/drafting/advice/ranking-chances'
import { manners, weights, type Features, type Manner } from '@core/drafting/advice/weights'
import { noDecisions } from '@core/drafting/decisions'
import { noParent, unpackEvidence } from '@core/drafting/evidence/evidence'
import { loadModel } from '@core/drafting/evidence/model'
import { rankEvidence } from '@core/drafting/evidence/rank'
import { answeredLists, context, withoutChances, withoutMarks, type AnsweredList } from './advice-lists'

const [benchmarks, ...folders] = process.argv.slice(2).filter((each) => each !== '--write')
const names = Object.keys(weights)
const [folds, steps, pull] = [6, 120, 2]

interface Option {
  columns: number[]
  values: number[]
  isRight: boolean
}
interface Example {
  list: string
  answer: string
  manner: Manner
  /** It asks whether the answer's link is right, which is its first option. */
  isOfLink: boolean
  options: Option[]
}

function optionOf(features: Features, isRight: boolean): Option {
  const present = Object.entries(features).filter(([, value]) => value !== 0)
  return {
    columns: present.map(([name]) => names.indexOf(name)),
    values: present.map(([, value]) => value),
    isRight,
  }
}

/** An answer also teaches each poorer manner, with its marks taken off. */
async function examplesOf({ folder, gold, drafted, labels, entries }: AnsweredList, answers: string) {
  const evidence = unpackEvidence(drafted.evidence!)
  const ranking = rankEvidence(evidence, await loadModel(context), noDecisions())
  const numbers = new Map(ranking.conceptIds.map((id, term) => [labels.get(id), term]))
  const forms = [entries, withoutChances(entries), withoutMarks(entries)]
  return manners.flatMap((manner, form) => {
    const placements = placementsOf({ entries: forms[form] }, (id) => numbers.get(labels.get(id)))
    const optionsOf = optionsIn(
      placements,
      (term) => draftedChances(ranking, term),
      cluesIn(evidence, ranking),
    )
    return [...placements].flatMap(([term, placement]): Example[] => {
      if (placement.manner !== manner) return []
      const { advised, merits, others } = optionsOf(term)
      const parents = gold.parents
        .get(labels.get(ranking.conceptIds[term])!)
        ?.map((label) => numbers.get(label)!) ?? [noParent]
      const isRight = parents.includes(advised)
      const right = parents.some((parent) => others.has(parent)) ? parents : [otherParent]
      const about = { list: folder, answer: answers + folder, manner, isOfLink: false }
      const rest = [...others].map(([parent, features]) => optionOf(features, right.includes(parent)))
      return [
        {
          ...about,
          isOfLink: advised !== noParent,
          options: [optionOf(merits, isRight), optionOf({}, !isRight)],
        },
        ...(isRight ? [] : [{ ...about, options: rest }]),
      ]
    })
  })
}

function chancesOf({ options }: Example, fitted: number[]) {
  const odds = options.map(({ columns, values }) =>
    Math.exp(columns.reduce((score, column, at) => score + fitted[column] * values[at], 0)),
  )
  const total = sum(odds)
  return odds.map((each) => each / total)
}

/** Rprop on the likelihood of the experts' parents, with a light pull towards zero. */
function fit(examples: Example[]) {
  const [fitted, sizes, last] = [0, 0.1, 0].map((start) => names.map(() => start))
  for (let step = 0; step < steps; step++) {
    const gradient = fitted.map((weight) => -pull * weight)
    for (const example of examples) {
      const chances = chancesOf(example, fitted)
      const total = sum(example.options, ({ isRight }, at) => (isRight ? chances[at] : 0))
      example.options.forEach(({ columns, values, isRight }, option) => {
        const error = chances[option] * ((isRight ? 1 / total : 0) - 1)
        columns.forEach((column, at) => (gradient[column] += error * values[at]))
      })
    }
    gradient.forEach((slope, at) => {
      const hasTurned = slope * last[at] < 0
      sizes[at] = hasTurned ? sizes[at] / 2 : Math.min(0.5, sizes[at] * 1.2)
      last[at] = hasTurned ? 0 : slope
      fitted[at] += Math.sign(last[at]) * sizes[at]
    })
  }
  return fitted
}

/** The mean AUROC of the advised links, over the answers that have a wrong one. */
function crossValidated(examples: Example[]) {
  const lists = [...new Set(examples.map(({ list }) => list))].sort()
  const scores = Array.from({ length: folds }, (_, fold) => {
    const isHeld = ({ list }: Example) => lists.indexOf(list) % folds === fold
    const fitted = fit(examples.filter((example) => !isHeld(example)))
    return [...group(examples.filter(isHeld), ({ answer }) => answer).values()].map((held) =>
      auroc(
        held.flatMap((example) =>
          example.isOfLink
            ? { score: chancesOf(example, fitted)[0], isRight: example.options[0].isRight }
            : [],
        ),
      ),
    )
  })
  return mean(scores.flat())!
}

async function main() {
  const examples: Example[] = []
  for (const answers of folders)
    for (const suite of readdirSync(answers))
      for await (const list of answeredLists(benchmarks, answers, suite))
        examples.push(...(await examplesOf(list, answers)))

  const columns = manners.map((manner) => {
    const own = examples.filter((example) => example.manner === manner)
    console.log(
      `${manner}: ${new Set(own.map(({ answer }) => answer)).size} answers, cross-validated AUROC ${crossValidated(own).toFixed(3)}`,
    )
    return fit(own)
  })
  if (!process.argv.includes('--write')) return
  const path = 'src-core/drafting/advice/weights.ts'
  const row = (name: string) => columns.map((column) => Number(column[names.indexOf(name)].toFixed(2)))
  const rewrite = (_: string, name: string) => `  ${name}: [${row(name).join(', ')}]`
  writeFileSync(path, readFileSync(path, 'utf8').replace(/^ {2}(\w+): \[.*\]/gm, rewrite))
}

void main()

import { groups, mean } from 'd3-array'
import { WordNet } from '../../../dictionary/wordnet'
import type { JobContext } from '../../../runtime/context'
import type { Branch, Suite } from './branch'
import { casesOf } from './cases'
import { lessonOf, type Lesson } from './lessons'
import { calibrationError, type Scores } from './scores'

/** Deals the branches out by size, so that the folds are alike. All cases made from a branch are in its fold. */
export function dealFolds(suites: Suite[], folds: number): Map<string, number> {
  const bySize = suites.flatMap(({ branches }) =>
    branches.toSorted((a, b) => b.terms.length - a.terms.length),
  )
  return new Map(bySize.map(({ name }, turn) => [name, turn % folds]))
}

export async function prepareLessons(
  suites: Suite[],
  folds: Map<string, number>,
  context: JobContext,
): Promise<Lesson[]> {
  const [wordnet, none] = await Promise.all([
    WordNet.load(context, ['noun', 'adj']),
    WordNet.load(context, []),
  ])
  const lessons: Lesson[] = []
  for (const suite of suites) {
    const { branches } = suite
    const partnersOf = (branch: Branch): Branch[] =>
      branches
        .slice(branches.indexOf(branch) + 1)
        .filter(({ name }) => folds.get(name) === folds.get(branch.name))
    for await (const each of casesOf(suite, wordnet, partnersOf)) {
      const share = branches.findIndex(({ name }) => name === each.branch.name) / branches.length
      context.report({ stage: `Reading the signals of ${suite.name}`, share })
      lessons.push(await lessonOf(each, each.dictionary ? wordnet : none, context))
    }
  }
  return lessons
}

const measures = ['heymann', 'shortlisted', 'accuracy', 'top5', 'auroc', 'reviewed', 'tops'] as const

/** Means over branches, as rows of a table: each suite as it was given, then each variation over all suites. */
export function summarise(lessons: Lesson[], scores: Scores[]): string[][] {
  const rowOf = ({ suite, variation }: Lesson): string => (variation === 'as given' ? suite : variation)
  const rows = groups(scores, (_, at) => rowOf(lessons[at])).map(([name, own]) => [
    name,
    String(own.length),
    ...[
      ...measures.map((measure) => mean(own, (each) => each[measure])!),
      calibrationError(own.flatMap(({ links }) => links)),
    ].map((figure) => figure.toFixed(3)),
  ])
  return [['case', 'lists', ...measures, 'calibration'], ...rows]
}

import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { mean, rollup } from 'd3-array'
import { auroc } from '@core/auroc'

/** By label. A heading's label begins with "# ". */
export type Tree = Map<string, { parent: string; confidence: number }>

export function readGold(folder: string) {
  const rows = (name: string) =>
    readFileSync(join(folder, name), 'utf8')
      .trim()
      .split(/\r?\n/)
      .slice(1)
      .map((line) => line.split('\t') as [string, string])
  return {
    parents: rollup(
      rows('gold.tsv'),
      (links) => links.map(([, parent]) => parent),
      ([child]) => child,
    ),
    subjects: existsSync(join(folder, 'groups.tsv')) ? new Map(rows('groups.tsv')) : undefined,
  }
}

const harmonic = (a: number, b: number) => (2 * a * b) / (a + b) || 0

/** Headings are looked through. `links` is the F of links to any true ancestor; `grouping` is B-cubed F. */
export function scoreTree(tree: Tree, { parents, subjects }: ReturnType<typeof readGold>) {
  const wayUp = (term: string): string[] => [term, ...(tree.has(term) ? wayUp(tree.get(term)!.parent) : [])]
  const isAncestor = (term: string, above: string): boolean =>
    parents.get(term)?.some((parent) => parent === above || isAncestor(parent, above)) ?? false
  const judged = [...tree.keys()].flatMap((term) => {
    const path = wayUp(term)
    const steps = path.findIndex((name, at) => at > 0 && !name.startsWith('# '))
    if (term.startsWith('# ') || steps < 0) return []
    const score = path.slice(0, steps).reduce((product, name) => product * tree.get(name)!.confidence, 1)
    return {
      score,
      isRight: parents.get(term)?.includes(path[steps]) ?? false,
      isTrue: isAncestor(term, path[steps]),
    }
  })
  const right = judged.filter(({ isRight }) => isRight).length
  const scores = { judged, accuracy: right / parents.size, auroc: auroc(judged) ?? 0.5 }
  if (!subjects) return scores

  const terms = [...subjects.keys()]
  const hasOneTop = new Set(terms.map((term) => wayUp(term).at(-1))).size === 1
  const tops = new Map(terms.map((term) => [term, wayUp(term).at(hasOneTop ? -2 : -1) ?? term]))
  const share = (ours: Map<string, string>, theirs: Map<string, string>) =>
    mean(terms, (term) =>
      mean(
        terms.filter((other) => ours.get(other) === ours.get(term)),
        (other) => Number(theirs.get(other) === theirs.get(term)),
      ),
    )!
  const trueLinks = judged.filter(({ isTrue }) => isTrue).length
  return {
    ...scores,
    links: harmonic(trueLinks / judged.length, trueLinks / parents.size),
    grouping: harmonic(share(tops, subjects), share(subjects, tops)),
  }
}

// Prints the figures that docs/research/papers.md sets beside the claims of Henschel et al. Build first.
// Usage: npx tsx test/bench/henschel-claims.ts SUITE CORPUS...
// SUITE is a folder of branches, each a folder with terms.tsv and gold.tsv.
import { execFileSync } from 'node:child_process'
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import type { Comparison } from '@core/evaluation/gold/comparison'
import { variantName } from '@core/evaluation/gold/comparison-report'

const [suite, ...corpus] = process.argv.slice(2)
const branches = readdirSync(suite).map((name) => {
  const files = ['--terms', join(suite, name, 'terms.tsv'), '--gold', join(suite, name, 'gold.tsv')]
  const args = ['out/main/espalier.js', 'sweep', '--corpus', ...corpus, ...files, '--rerank', '--json']
  const json = execFileSync(process.execPath, args, { encoding: 'utf8', maxBuffer: 1e8, stdio: 'pipe' })
  return { name, ...(JSON.parse(json) as Comparison) }
})
type Branch = (typeof branches)[number]

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0)
const mean = (values: number[]) => sum(values) / values.length
const rounded = (value: number) => Number(value.toFixed(3))
const overBranches = (measure: (branch: Branch) => number) => rounded(mean(branches.map(measure)))
const howMany = (holds: (branch: Branch) => boolean) => branches.filter(holds).length
const plain = ['Closeness', 'Betweenness', 'Weighted closeness', 'Weighted betweenness']

/** Precision at τS = 0, 0.01, … 0.2. */
const curve = ({ rows }: Branch, variant: string) =>
  rows.filter((row) => variantName(row) === variant && row.tauR === 0).map((row) => row.precision)
const peak = (branch: Branch, variant: string) => Math.max(...curve(branch, variant))
const steps = (values: number[]) => values.slice(1).map((value, at) => Math.abs(value - values[at]))

console.table(
  [...plain, ...plain.map((variant) => `${variant}, reranked`)].map((variant) => ({
    variant,
    'τS 0.02': overBranches((branch) => curve(branch, variant)[2]),
    '0.01–0.1': overBranches((branch) => mean(curve(branch, variant).slice(1, 11))),
    '0.11–0.2': overBranches((branch) => mean(curve(branch, variant).slice(11))),
    peak: overBranches((branch) => peak(branch, variant)),
    step: overBranches((branch) => mean(steps(curve(branch, variant)))),
    'tops the four': howMany((branch) =>
      plain.every((other) => peak(branch, variant) >= peak(branch, other)),
    ),
    'peaks in 0.01–0.1': howMany((branch) =>
      curve(branch, variant).slice(1, 11).includes(peak(branch, variant)),
    ),
  })),
)

const gains = branches.flatMap((branch) =>
  plain.flatMap((variant) =>
    curve(branch, `${variant}, reranked`).map((value, at) => value - curve(branch, variant)[at]),
  ),
)
const shareOf = (sign: number) =>
  rounded(gains.filter((gain) => Math.sign(gain) === sign).length / gains.length)
console.table({
  reranking: { better: shareOf(1), worse: shareOf(-1), equal: shareOf(0), gain: rounded(mean(gains)) },
})

console.table(
  [0, 0.01, 0.03, 0.06].map((tauR) => {
    const rowOf = ({ rows }: Branch) =>
      rows.find((row) => variantName(row) === plain[0] && row.tauS === 0.02 && row.tauR === tauR)!
    return {
      tauR,
      precision: overBranches((each) => rowOf(each).precision),
      recall: overBranches((each) => rowOf(each).recall),
    }
  }),
)

const faint = ({ similarities }: Branch) =>
  similarities[0].count / sum(similarities.map(({ count }) => count))
console.log('Share of similarities below 0.01:', overBranches(faint))

console.table(
  branches[0].methods.map(({ name }, at) => {
    const measures = ['precision', 'greatGrandparentPrecision', 'recall', 'f05', 'auroc'] as const
    const means = measures.map((each) => [each, overBranches(({ methods }) => methods[at][each] ?? 0.5)])
    return { name, ...Object.fromEntries(means) }
  }),
)

const filtered = (branch: Branch, limit: number) =>
  branch.methods
    .find(({ name }) => name === 'Heymann')!
    .entropyCurve.find(({ maxEntropy }) => maxEntropy === limit)!
const entropyRow = (name: string, over: (measure: (branch: Branch) => number) => number) => ({
  name,
  precision: over((branch) => filtered(branch, 1).precision),
  'up to 0.7': over((branch) => filtered(branch, 0.7).precision),
  'F0.5': over((branch) => filtered(branch, 1).f05),
  'F0.5 up to 0.7': over((branch) => filtered(branch, 0.7).f05),
})
console.table([
  ...branches.map((branch) => entropyRow(branch.name, (measure) => rounded(measure(branch)))),
  entropyRow('mean', overBranches),
])

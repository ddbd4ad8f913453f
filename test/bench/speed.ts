// `npm run bench`: times Espalier and peer.py side by side. docs/reference/speed.md has the method.
import { availableParallelism, cpus, loadavg } from 'node:os'
import { basename } from 'node:path'
import { Command, Option } from 'commander'
import { messageOf } from '@core/input-error'
import { wholeNumber } from '@main/cli/options'
import { summarise, type Measurement } from './measure'
import { rows, runPeer, type Data } from './rows'

interface Options extends Omit<Data, 'terms'> {
  terms: string[]
  rows: string[]
  runs: number
  peer: boolean
}

function printRow(cells: string[]): void {
  console.log(`| ${cells.map((cell, at) => (at < 2 ? cell.padEnd(26) : cell.padStart(9))).join(' | ')} |`)
}

function cellsOf(measurement?: Measurement): string[] {
  const { seconds, processorSeconds, megabytes } = measurement ?? {}
  const times = [seconds, processorSeconds].map((time) => (time ? `${time.toFixed(2)} s` : ''))
  return [...times, megabytes ? `${Math.round(megabytes)} MB` : '']
}

/** The two sides take turns, so that a change in the machine's load falls on both. */
async function compare(data: Data, { rows: names, runs, peer: withPeer }: Options): Promise<void> {
  const ours = names.map((): Measurement[] => [])
  const theirs = names.map((): Measurement[] => [])
  for (let run = 0; run < runs; run++) {
    const peerRuns = new Map<string, Measurement>()
    for (const [at, name] of names.entries()) {
      const { peer } = rows[name]
      ours[at].push(await rows[name].ours(data))
      if (!peer || !withPeer) continue
      const key = JSON.stringify(peer)
      if (!peerRuns.has(key)) peerRuns.set(key, runPeer(data, peer))
      theirs[at].push(peerRuns.get(key)!)
    }
  }
  names.forEach((name, at) => {
    const own = summarise(ours[at])
    const peer = theirs[at].length > 0 ? summarise(theirs[at]) : undefined
    const ratio = peer ? `${(peer.seconds / own.seconds).toFixed(1)}×` : ''
    printRow([rows[name].title, basename(data.terms), ...cellsOf(own), ...cellsOf(peer), ratio])
  })
}

new Command('npm run bench --')
  .description('time Espalier beside the same algorithm on scipy and igraph')
  .requiredOption('--corpus <files...>', 'JSON Lines, plain or gzipped')
  .requiredOption('--terms <files...>', 'tab-separated, with the columns label and synonyms')
  .addOption(new Option('--match <where>').choices(['text', 'tags']).default('text'))
  .addOption(
    new Option('--rows <names...>', 'what to time')
      .choices(Object.keys(rows))
      .default(['closeness', 'betweenness', 'evidence']),
  )
  .option('--runs <n>', 'how many runs to take the median of', wholeNumber(1), 3)
  .option('--threads <n>', "Espalier's threads (default: one a core)", wholeNumber(1))
  .option('--no-peer', 'time only Espalier')
  .showHelpAfterError()
  .action(async (options: Options) => {
    console.log(
      `${cpus()[0].model}, ${availableParallelism()} cores, Node ${process.versions.node}, load ${loadavg()[0].toFixed(1)}, median of ${options.runs}\n`,
    )
    const head = ['Work', 'Terms', 'Espalier', 'Processor', 'Memory', 'Peer', 'Processor', 'Memory', 'Ratio']
    printRow(head)
    printRow(head.map(() => '---'))
    for (const terms of options.terms) await compare({ ...options, terms }, options)
  })
  .parseAsync()
  .catch((error: unknown) => {
    console.error(messageOf(error))
    process.exitCode = 1
  })

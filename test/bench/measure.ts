import { spawnSync } from 'node:child_process'

export interface Measurement {
  seconds: number
  /** Of all threads together. It and the peak of resident memory are absent for a part of a process. */
  processorSeconds?: number
  megabytes?: number
}

/** Debian installs the peer's libraries for this interpreter. */
export const python = process.env.PYTHON ?? '/usr/bin/python3'

// Node cannot ask for the peak memory of a child, and the peer needs Python anyway.
const stopwatch = `
import resource, subprocess, sys, time
start = time.perf_counter()
status = subprocess.call(sys.argv[1:], stdout=subprocess.DEVNULL)
usage = resource.getrusage(resource.RUSAGE_CHILDREN)
print(time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))
sys.exit(status)`

/** Times a whole process, and throws away its standard output. */
export function measure(command: string[], env: NodeJS.ProcessEnv = {}): Measurement & { stderr: string } {
  const run = spawnSync(python, ['-c', stopwatch, ...command], {
    encoding: 'utf8',
    env: { ...process.env, ...env },
    maxBuffer: Infinity,
  })
  if (run.error) throw new Error(`Cannot run ${python}. See docs/reference/speed.md for what the peer needs.`)
  if (run.status !== 0) throw new Error(`${command.join(' ')} failed:\n${run.stderr}`)
  const [seconds, processorSeconds, megabytes] = run.stdout.split(' ').map(Number)
  return { seconds, processorSeconds, megabytes, stderr: run.stderr }
}

/** The median times, with the highest peak. */
export function summarise(runs: Measurement[]): Measurement {
  return {
    seconds: median(runs.map(({ seconds }) => seconds)),
    processorSeconds:
      runs[0].processorSeconds && median(runs.map(({ processorSeconds }) => processorSeconds!)),
    megabytes: runs[0].megabytes && Math.max(...runs.map(({ megabytes }) => megabytes!)),
  }
}

function median(numbers: number[]): number {
  const sorted = numbers.toSorted((a, b) => a - b)
  const middle = (sorted.length - 1) / 2
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2
}

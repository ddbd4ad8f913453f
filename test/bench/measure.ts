import { spawnSync } from 'node:child_process'

export interface Measurement {
  seconds: number
  /** Peak resident memory. Absent for a part of a process. */
  megabytes?: number
}

/** Debian installs the peer's libraries for this interpreter. */
export const python = process.env.PYTHON ?? '/usr/bin/python3'

// Node cannot ask for the peak memory of a child, and the peer needs Python anyway.
const stopwatch = `
import resource, subprocess, sys, time
start = time.perf_counter()
status = subprocess.call(sys.argv[1:], stdout=subprocess.DEVNULL)
peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
print(time.perf_counter() - start, peak / (2**20 if sys.platform == "darwin" else 2**10))
sys.exit(status)`

/** Times a whole process, and throws away its standard output. */
export function measure(command: string[], env: NodeJS.ProcessEnv = {}): Measurement & { stderr: string } {
  const run = spawnSync(python, ['-c', stopwatch, ...command], {
    encoding: 'utf8',
    env: { ...process.env, ...env },
    maxBuffer: Infinity,
  })
  if (run.error) throw new Error(`Cannot run ${python}. See docs/benchmarks.md for what the peer needs.`)
  if (run.status !== 0) throw new Error(`${command.join(' ')} failed:\n${run.stderr}`)
  const [seconds, megabytes] = run.stdout.split(' ').map(Number)
  return { seconds, megabytes, stderr: run.stderr }
}

/** The median time, with the highest peak. */
export function summarise(runs: Measurement[]): Measurement {
  const times = runs.map(({ seconds }) => seconds).sort((a, b) => a - b)
  const middle = (times.length - 1) / 2
  return {
    seconds: (times[Math.floor(middle)] + times[Math.ceil(middle)]) / 2,
    megabytes: runs[0].megabytes && Math.max(...runs.map(({ megabytes }) => megabytes!)),
  }
}

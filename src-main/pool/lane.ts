import { utilityProcess, type UtilityProcess } from 'electron'

interface LaneOptions {
  /** The utility process's entry. */
  script: string
  /** Shown in the system's list of processes. */
  name: string
  /** How many processes may work at once. */
  width: number
  onDeath(child: UtilityProcess): void
}

const mostIdle = 2

/** Utility processes that are lent out one job at a time. The last one used goes out first, being warmest. */
export class Lane {
  private idle: UtilityProcess[] = []
  private readonly busy = new Set<UtilityProcess>()

  constructor(private readonly options: LaneOptions) {}

  /** Starts a process ahead of need, so that the next job does not wait for one. */
  warm(): void {
    if (this.idle.length === 0 && this.busy.size < this.options.width) this.idle.push(this.spawn())
  }

  /** Undefined while the lane is full. */
  take(): UtilityProcess | undefined {
    if (this.busy.size >= this.options.width) return undefined
    const child = this.idle.pop() ?? this.spawn()
    this.busy.add(child)
    return child
  }

  giveBack(child: UtilityProcess): void {
    this.busy.delete(child)
    this.idle.push(child)
    if (this.idle.length > mostIdle) end(this.idle.shift()!)
  }

  /** A busy loop hears no message, so the only way to stop a job is to end its process. */
  replace(child: UtilityProcess): void {
    this.busy.delete(child)
    end(child)
    this.warm()
  }

  close(): void {
    for (const child of [...this.idle.splice(0), ...this.busy]) end(child)
    this.busy.clear()
  }

  private spawn(): UtilityProcess {
    const child = utilityProcess.fork(this.options.script, [], { serviceName: this.options.name })
    // V8's fatal errors come as this event, which would throw here if nothing listened. An exit follows.
    child.on('error', () => {})
    // The exit code says nothing: a killed process may report 0.
    child.once('exit', () => {
      this.idle = this.idle.filter((other) => other !== child)
      if (this.busy.delete(child)) this.options.onDeath(child)
    })
    return child
  }
}

function end(child: UtilityProcess): void {
  if (!child.kill()) child.once('spawn', () => child.kill())
}

import type { JobContext } from '../runtime/context'
import { withThreads, type Helper } from '../runtime/threads'
import { countTask, type CountMethods, type CountSetup } from './count-task'
import { mergeCounts } from './counts'
import { sharedLotCount, storedBytes, type CountedLot, type Lot } from './lot'
import { readLot } from './read-lot'

/** With less than this to read, a thread takes longer to start than it saves. */
const bytesPerThread = 2 << 20
/** Enough that a helper has work while this thread counts a parcel of its own. */
const parcelsAhead = 3

/** Reads and counts lots on all threads. `onCounted` gets each as it is done, in no set order. */
export async function countLots(
  lots: Lot[],
  { settings, findsDuplicates }: Omit<CountSetup, 'bytesRead'>,
  context: JobContext,
  stage: string,
  onCounted: (lot: Lot, counted: CountedLot) => Promise<void>,
): Promise<void> {
  if (lots.length === 0) return
  // A pipe has no size. It is read by this thread, which then knows that it cannot be read again.
  const piped = lots.filter((lot) => lot.files.some(({ file }) => file.size === 0))
  const queue = lots.filter((lot) => !piped.includes(lot)).sort((a, b) => storedBytes(b) - storedBytes(a))
  const sizes = queue.map(storedBytes)
  const total = sizes.reduce((sum, size) => sum + size, 0)
  const setup = { settings, findsDuplicates, bytesRead: new BigInt64Array(new SharedArrayBuffer(8)) }
  const crew = {
    size: Math.ceil(total / bytesPerThread),
    files: lots.flatMap((lot) => lot.files.map(({ file }) => file)),
  }
  const stopReporting = reportProgress(context, stage, () => Number(Atomics.load(setup.bytesRead, 0)) / total)
  try {
    await withThreads(context, countTask, setup, crew, async (own, helpers) => {
      for (const lot of piped.concat(queue.splice(0, sharedLotCount(sizes, helpers.length + 1)))) {
        await onCounted(lot, await countTogether(lot, setup, context, own, helpers))
      }
      const work = async (count: CountMethods['countLot']): Promise<void> => {
        for (let lot = queue.shift(); lot; lot = queue.shift()) await onCounted(lot, await count(lot))
      }
      await Promise.all([
        work(own.countLot),
        ...helpers.map((helper) => work((lot) => helper.call('countLot', lot))),
      ])
    })
  } finally {
    queue.length = 0
    stopReporting()
  }
}

/** This thread reads, hands each parcel to a helper that has room, and counts those for which none has. */
async function countTogether(
  lot: Lot,
  { settings, bytesRead }: CountSetup,
  context: JobContext,
  own: CountMethods,
  helpers: Helper<CountMethods>[],
): Promise<CountedLot> {
  const loads = helpers.map(() => 0)
  let failure: unknown
  const read = await readLot(lot, context, bytesRead, async (order) => {
    if (failure) throw failure
    const least = loads.indexOf(Math.min(...loads))
    if (least < 0 || loads[least] >= parcelsAhead) return { receipt: await own.addParcel(order) }
    loads[least]++
    const parcel =
      'bytes' in order.parcel ? { ...order.parcel, bytes: order.parcel.bytes.slice() } : order.parcel
    const transfer = 'bytes' in parcel ? [parcel.bytes.buffer as ArrayBuffer] : []
    const receipt = helpers[least].call('addParcel', { ...order, parcel }, transfer)
    receipt.then(
      () => loads[least]--,
      (error) => (failure ??= error),
    )
    return { receipt }
  })
  const parts = await Promise.all([
    ...helpers.map((helper) => helper.call('finish', undefined)),
    own.finish(),
  ])
  return { ...read, counts: await mergeCounts(parts, settings.tally) }
}

function reportProgress(context: JobContext, stage: string, shareDone: () => number): () => void {
  const start = performance.now()
  const report = (): void => {
    const share = shareDone()
    const seconds = (performance.now() - start) / 1000
    // A pipe has no size to go by.
    if (!(share <= 1)) context.report({ stage })
    else
      context.report({
        stage,
        share,
        secondsLeft: seconds > 1 && share > 0 ? (seconds * (1 - share)) / share : undefined,
      })
  }
  report()
  const timer = setInterval(report, 100)
  return () => clearInterval(timer)
}

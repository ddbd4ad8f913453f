import { bytesPerThread, shareChunks } from '../corpus/share-chunks'
import type { JobContext } from '../runtime/context'
import { withThreads, type Helper } from '../runtime/threads'
import { countTask, type CountMethods, type CountSetup } from './count-task'
import { mergeCounts } from './counts'
import { sharedFileSetCount, storedBytes, type CountedFileSet, type FileSet } from './file-set'
import { readFileSet } from './read-file-set'

/** Reads and counts file sets on all threads. `onCounted` gets each as it is done, in no set order. */
export async function countFileSets(
  fileSets: FileSet[],
  { settings, findsDuplicates }: Omit<CountSetup, 'bytesRead'>,
  context: JobContext,
  stage: string,
  onCounted: (fileSet: FileSet, counted: CountedFileSet) => Promise<void>,
): Promise<void> {
  if (fileSets.length === 0) return
  // A pipe has no size. It is read by this thread, which then knows that it cannot be read again.
  const piped = fileSets.filter((fileSet) => fileSet.files.some(({ file }) => file.size === 0))
  const queue = fileSets
    .filter((fileSet) => !piped.includes(fileSet))
    .sort((a, b) => storedBytes(b) - storedBytes(a))
  const sizes = queue.map(storedBytes)
  const total = sizes.reduce((sum, size) => sum + size, 0)
  const setup = { settings, findsDuplicates, bytesRead: new BigInt64Array(new SharedArrayBuffer(8)) }
  const threads = {
    size: Math.ceil(total / bytesPerThread),
    files: fileSets.flatMap((fileSet) => fileSet.files.map(({ file }) => file)),
  }
  const stopReporting = reportProgress(context, stage, () => Number(Atomics.load(setup.bytesRead, 0)) / total)
  try {
    await withThreads(context, countTask, setup, threads, async (own, helpers) => {
      for (const fileSet of piped.concat(queue.splice(0, sharedFileSetCount(sizes, helpers.length + 1)))) {
        await onCounted(fileSet, await countTogether(fileSet, setup, context, own, helpers))
      }
      const work = async (count: CountMethods['countFileSet']): Promise<void> => {
        for (let fileSet = queue.shift(); fileSet; fileSet = queue.shift())
          await onCounted(fileSet, await count(fileSet))
      }
      await Promise.all([
        work(own.countFileSet),
        ...helpers.map((helper) => work((fileSet) => helper.call('countFileSet', fileSet))),
      ])
    })
  } finally {
    queue.length = 0
    stopReporting()
  }
}

/** This thread reads, hands each chunk to a helper that has room, and counts those for which none has. */
async function countTogether(
  fileSet: FileSet,
  { settings, bytesRead }: CountSetup,
  context: JobContext,
  own: CountMethods,
  helpers: Helper<CountMethods>[],
): Promise<CountedFileSet> {
  const dispatch = shareChunks(
    own.addChunk,
    helpers.map((helper) => (request, transfer) => helper.call('addChunk', request, transfer)),
  )
  const read = await readFileSet(fileSet, context, bytesRead, dispatch)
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

import { corpusSchema } from '../../corpus/document'
import { failureOf, type FileFailure } from '../../corpus/preview'
import type { FileReport } from '../../corpus/report'
import { scanCorpus } from '../../corpus/scan'
import { defineJob } from '../job'

export type FileOutcome =
  | { report: FileReport; /** As it is stored now. */ size: number; failure?: undefined }
  | { failure: FileFailure; report?: undefined; size?: undefined }

/** What each file holds, or why it cannot be read, in the order of the files. */
export const job = defineJob(corpusSchema, async (corpus, context): Promise<FileOutcome[]> => {
  const failures = new Map<unknown, FileFailure>()
  const { report, sizes } = await scanCorpus(corpus, context, {
    onFailure: (file, error) => failures.set(file, failureOf(error)),
    reread: false,
  })
  let next = 0
  return corpus.files.map((file) =>
    failures.has(file) ? { failure: failures.get(file)! } : { report: report[next], size: sizes[next++] },
  )
})

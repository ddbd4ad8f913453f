import { corpusSchema } from '../../corpus/document'
import { failureOf, type FileFailure } from '../../corpus/preview'
import type { FileReport } from '../../corpus/report'
import { scanCorpus } from '../../corpus/scan'
import type { FileRef } from '../../io/file'
import { defineJob } from '../job'

export type FileOutcome =
  | { report: FileReport; /** As it is stored now. */ file: FileRef; failure?: undefined }
  | { failure: FileFailure; report?: undefined; file?: undefined }

/** What each file holds, or why it cannot be read, in the order of the files. */
export const job = defineJob(corpusSchema, async (corpus, context): Promise<FileOutcome[]> => {
  const failures = new Map<unknown, FileFailure>()
  const { report, sizes } = await scanCorpus(corpus, context, {
    onFailure: (file, error) => failures.set(file, failureOf(error)),
    reread: false,
  })
  let next = 0
  const outcomes: FileOutcome[] = []
  for (const source of corpus.files) {
    const failure = failures.get(source)
    if (failure) outcomes.push({ failure })
    else {
      const fingerprint = await context.cache?.fingerprint(source.file)
      outcomes.push({ report: report[next], file: { ...source.file, size: sizes[next++], fingerprint } })
    }
  }
  return outcomes
})

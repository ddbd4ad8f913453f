import { corpusSchema } from '../../corpus/document'
import { Refusal, type Remedy } from '../../io/refusals'
import type { FileReport } from '../../corpus/report'
import { surveyCorpus } from '../../corpus/survey'
import { InputError } from '../../input-error'
import { defineJob } from '../job'

export interface FileFailure {
  message: string
  remedy?: Remedy
}

export type FileOutcome =
  { report: FileReport; failure?: undefined } | { failure: FileFailure; report?: undefined }

/** What each file holds, or why it cannot be read, in the order of the files. */
export const job = defineJob(corpusSchema, async (corpus, context): Promise<FileOutcome[]> => {
  const failures = new Map<unknown, FileFailure>()
  const { report } = await surveyCorpus(corpus, context, {
    onFailure(file, error) {
      if (!(error instanceof InputError)) throw error
      failures.set(file, {
        message: error.message,
        remedy: error instanceof Refusal ? error.remedy : undefined,
      })
    },
  })
  let next = 0
  return corpus.files.map((file) =>
    failures.has(file) ? { failure: failures.get(file)! } : { report: report[next++] },
  )
})

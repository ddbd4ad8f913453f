import type { Outcome } from '@core/bridge/bridge'
import type { Progress } from '@core/runtime/context'
import type { TokenKeys } from '../files/file-tokens'

export interface ProcessSettings {
  appRoot: string
  profile: string
  keys: TokenKeys
}

/** From the main process to a utility process, with the port on which the page sends the input. */
export interface JobOrder extends ProcessSettings {
  name: string
}

/** From a utility process to the page: progress, and at last the outcome. */
export type JobReport = Progress | Outcome<unknown>

/** The window starts these unasked, while the curator works. They have processes of their own, at a low priority. */
export const backgroundJobs = ['indexDocuments', 'likelySynonyms', 'countFindings']

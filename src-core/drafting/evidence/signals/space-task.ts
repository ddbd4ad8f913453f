import { defineTask } from '../../../jobs/task'
import { findLikeness } from './space'

export const task = defineTask((_: undefined) => findLikeness)

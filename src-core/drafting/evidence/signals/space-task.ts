import { defineTask } from '../../../jobs/task'
import type { Findings } from './family'
import { findLikeness, type Space } from './space'

export const task = defineTask<undefined, Space, Findings<Space>>(() => findLikeness)

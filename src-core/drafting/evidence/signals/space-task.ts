import { defineTask } from '../../../runtime/task'
import type { Findings } from './family'
import { findLikeness, type Space } from './space'

export const spaceTask = defineTask<undefined, Space, Findings<Space>>('space', () => findLikeness)

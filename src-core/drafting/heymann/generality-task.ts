import { defineTask } from '../../runtime/task'
import { generalFirst, type Variant } from './generality'
import type { Similarities } from './similarities'

/** A sweep orders the same terms in many ways, each on one thread. */
export const generalityTask = defineTask(
  'generality',
  (terms: Similarities) => (variant: Variant) => generalFirst(terms, variant),
)

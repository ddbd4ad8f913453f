import type { Family } from '../signals/family'
import { coOccurrence } from './co-occurrence'
import { composition } from './composition'
import { context } from './context'
import { dictionary } from './dictionary'
import { encoder } from './encoder'
import { labels } from './labels'
import { patterns } from './patterns'
import { setting } from './setting'
import { siblings } from './siblings'
import { topics } from './topics'

/**
 * The registry of signal families. To add a signal, put it in its family with a one-line definition; to add a
 * family, list it here. Then retrain: `npm run train`. The last two draw on the findings of the others.
 */
export const families: Family[] = [
  labels,
  encoder,
  dictionary,
  topics,
  coOccurrence,
  context,
  patterns,
  composition,
  siblings,
  setting,
]

import * as z from 'zod'
import { studyLimits } from './defaults'

const children = z.int().min(1).max(studyLimits.children)
const floor = z.int().min(2)

/** A primitive ideal taxonomy. It is regular when the least and the most children are the same. */
const pitShapeSchema = z.object({
  floors: floor.max(studyLimits.floors),
  leastChildren: children,
  mostChildren: children,
  /** An inner node has k children with a probability proportional to k to the power of minus this. */
  exponent: z.number().min(-studyLimits.exponent).max(studyLimits.exponent),
})
export type PitShape = z.infer<typeof pitShapeSchema>

export const studySettingsSchema = z.object({
  pit: pitShapeSchema,
  /** Of the nodes, from 0 to 1. */
  share: z.number().min(0).max(1),
  /** The lowest floors that perturbations reach. When empty, the middle floor and the last. */
  depths: z.array(floor),
  trials: z.int().min(1).max(studyLimits.trials),
  seed: z.int().min(0).max(studyLimits.seed),
  /** Spearman's coefficient by the formula that ignores ties. */
  shortcut: z.boolean(),
  /** Also runs every tenth share from 0 to 100%, which takes several times as long as the rest. */
  curves: z.boolean(),
})
export type StudySettings = z.infer<typeof studySettingsSchema>

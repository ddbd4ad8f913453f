import type { StudySettings } from './settings'

/** The experiment of Ulanov et al., on WordNet PITs. */
export const defaultStudySettings: StudySettings = {
  pit: { floors: 7, leastChildren: 2, mostChildren: 5, exponent: 1.5 },
  share: 0.5,
  depths: [],
  trials: 100,
  seed: 1,
  shortcut: false,
  curves: false,
}

export const studyLimits = {
  floors: 100,
  children: 1000,
  exponent: 10,
  trials: 100_000,
  seed: 2 ** 31 - 1,
  /** The mean size of a PIT. */
  nodes: 500_000,
}

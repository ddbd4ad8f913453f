import type { Criterion } from '../criteria/names'
import type { Summary } from './summary'

/** One criterion: its ranks before and after a perturbation. Two: their ranks on the same graph. */
export const studyTables = {
  I: ['floorRank'],
  II: ['pageRank'],
  III: ['informationContent'],
  IV: ['floorRank', 'pageRank'],
  V: ['floorRank', 'informationContent'],
  VI: ['pageRank', 'informationContent'],
} satisfies Record<string, Criterion[]>
export type StudyTable = keyof typeof studyTables
export const studyTableNames = Object.keys(studyTables) as StudyTable[]

export type PaperSummary = Omit<Summary, 'minimum' | 'maximum'>

/** As printed in Ulanov et al., "Monte Carlo Study of Taxonomy Evaluation". They are only ever shown. */
const printed: Record<StudyTable, Record<string, number[] | undefined>> = {
  I: {
    'HP/50/4': [0.96, 0.95, 0.97, 0.98, 0.02],
    'HP/50/7': [0.79, 0.77, 0.79, 0.81, 0.03],
    'VP/50/4': [0.99, 0.99, 0.99, 0.99, 0],
    'VP/50/7': [0.98, 0.98, 0.98, 0.98, 0],
  },
  II: {
    'HP/50/4': [0.82, 0.79, 0.82, 0.84, 0.03],
    'HP/50/7': [0.77, 0.76, 0.77, 0.79, 0.02],
    'VP/50/4': [0.99, 0.98, 0.99, 0.99, 0.01],
    'VP/50/7': [0.92, 0.92, 0.92, 0.93, 0.01],
  },
  III: {
    'HP/50/4': [0.99, 0.99, 0.99, 0.99, 0],
    'HP/50/7': [0.96, 0.96, 0.96, 0.97, 0.01],
    'VP/50/4': [0.99, 0.99, 0.99, 0.99, 0],
    'VP/50/7': [0.99, 0.99, 0.99, 0.99, 0],
  },
  IV: {
    initial: [0.98, 0.98, 0.98, 0.98, 0],
    'HP/50/4': [0.82, 0.8, 0.82, 0.84, 0.04],
    'HP/50/7': [0.82, 0.81, 0.82, 0.84, 0.03],
    'VP/50/4': [0.98, 0.97, 0.98, 0.98, 0.01],
    'VP/50/7': [0.93, 0.92, 0.93, 0.93, 0.01],
  },
  V: {
    initial: [0.69, 0.67, 0.69, 0.71, 0.02],
    'HP/50/4': [0.88, 0.86, 0.88, 0.91, 0.04],
    'HP/50/7': [0.77, 0.74, 0.78, 0.8, 0.04],
    'VP/50/4': [0.69, 0.68, 0.7, 0.71, 0.02],
    'VP/50/7': [0.85, 0.84, 0.85, 0.86, 0.02],
  },
  VI: {
    initial: [0.68, 0.67, 0.68, 0.71, 0.03],
    'HP/50/4': [0.63, 0.61, 0.64, 0.65, 0.03],
    'HP/50/7': [0.45, 0.43, 0.44, 0.46, 0.02],
    'VP/50/4': [0.69, 0.67, 0.69, 0.7, 0.02],
    'VP/50/7': [0.76, 0.75, 0.76, 0.77, 0.02],
  },
}

export function paperSummary(table: StudyTable, taxonomy: string): PaperSummary | undefined {
  const row = printed[table][taxonomy]
  if (!row) return undefined
  const [mean, lowerQuartile, median, upperQuartile, deviation] = row
  return { mean, lowerQuartile, median, upperQuartile, deviation }
}

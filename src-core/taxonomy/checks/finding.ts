import { counted } from '../../wording'
import type { ConceptText, Edit } from '../edit'
import type { Concept, ConceptId } from '../model'

export const checkNames = [
  'cycle',
  'empty-label',
  'duplicate-label',
  'related-ancestor',
  'redundant-link',
  'unplaced',
  'clashing-label',
  'white-space',
  'too-general',
  'missing-translation',
  'missing-definition',
] as const
export type CheckName = (typeof checkNames)[number]

export interface Fix {
  /** For a button. */
  label: string
  edit: Edit
  /** It needs no judgement of this one case, so "fix all" may apply it. */
  routine?: boolean
}

export function describing(label: string, { id }: Concept, text: ConceptText, routine: boolean): Fix {
  return { label, edit: { type: 'describe', concept: id, text }, routine }
}

export interface Finding {
  check: CheckName
  message: string
  /** The first is the one to jump to. */
  concepts: ConceptId[]
  fixes: Fix[]
}

export interface CheckDescription {
  title: string
  /** An error breaks a rule of SKOS or makes a concept unusable; a warning is often a mistake. */
  severity: 'error' | 'warning'
  why: string
  /** The button that applies every routine fix. */
  fixAll?: string
}

export const checks: Record<CheckName, CheckDescription> = {
  cycle: {
    title: 'Cycles',
    severity: 'error',
    why: 'A concept cannot lie above itself. Edits refuse a cycle, and opening a file breaks any that it holds.',
  },
  'empty-label': {
    title: 'Empty labels',
    severity: 'error',
    why: 'Nobody can find or recognise a concept that has no label.',
    fixAll: 'Use their synonyms',
  },
  'duplicate-label': {
    title: 'Duplicate labels',
    severity: 'error',
    why: 'Concepts with the same label cannot be told apart. Merge them, or rename one.',
    fixAll: 'Merge all',
  },
  'related-ancestor': {
    title: 'Related and above',
    severity: 'error',
    why: 'SKOS does not allow a concept to be both related to another and above it.',
    fixAll: 'Unrelate all',
  },
  'redundant-link': {
    title: 'Redundant links',
    severity: 'warning',
    why: 'These links say nothing new: another parent already leads to the same ancestor.',
    fixAll: 'Remove all',
  },
  unplaced: {
    title: 'Unplaced terms',
    severity: 'warning',
    why: 'These have no parent and no children, and nobody has made them top concepts.',
    fixAll: 'Make all top concepts',
  },
  'clashing-label': {
    title: 'Clashing labels',
    severity: 'warning',
    why: 'A name that stands for two concepts counts for both in the documents, and confuses a search.',
    fixAll: 'Remove the synonyms',
  },
  'white-space': {
    title: 'Stray white space',
    severity: 'warning',
    why: 'Extra spaces and invisible characters make names that look the same differ.',
    fixAll: 'Tidy all',
  },
  'too-general': {
    title: 'Too general for their place',
    severity: 'warning',
    why: 'These occur in far more documents than the rest of their parent’s branch. They may belong higher up, or be everyday words. Accept the link to dismiss one.',
  },
  'missing-translation': {
    title: 'Missing translations',
    severity: 'warning',
    why: 'These have no label in a language that the taxonomy is being translated into. A language counts once a tenth of the concepts have a label in it.',
  },
  'missing-definition': {
    title: 'Missing definitions',
    severity: 'warning',
    why: 'These have no definition. The check starts once a tenth of the concepts have one.',
  },
}

/** A name as findings show it. */
export function quoted(name: string): string {
  return `“${name.replace(/[\r\n]+/g, '↵')}”`
}

export interface FindingCounts {
  errors: number
  warnings: number
}

export function countFindings(findings: Finding[]): FindingCounts {
  const errors = findings.filter(({ check }) => checks[check].severity === 'error').length
  return { errors, warnings: findings.length - errors }
}

/** "1 error and 2 warnings". */
export function describeCounts({ errors, warnings }: FindingCounts): string {
  const found = [errors > 0 && counted(errors, 'error'), warnings > 0 && counted(warnings, 'warning')]
  return found.filter(Boolean).join(' and ') || 'No problems'
}

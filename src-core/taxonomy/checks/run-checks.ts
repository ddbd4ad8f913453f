import { compareText } from '../../order'
import { InputError } from '../../input-error'
import { counted } from '../../wording'
import type { Edit } from '../edit'
import { Hierarchy } from '../hierarchy'
import type { ConceptId, Taxonomy } from '../model'
import { planEdit } from '../plan-edit'
import { missingDefinitions, missingTranslations } from './completeness'
import { checkNames, checks, type CheckName, type Finding } from './finding'
import { clashingLabels, duplicateLabels, emptyLabels } from './labels'
import { cycleFindings, redundantLinks, relatedAncestors, unplacedTerms } from './structure'
import { tooGeneral } from './too-general'
import { strayWhiteSpace } from './white-space'

/** The faults of a file that its reader had to mend, and that the taxonomy therefore no longer shows. */
export interface Mended {
  cycles?: ConceptId[][]
  unlabelled?: ConceptId[]
}

const finders: Record<CheckName, (hierarchy: Hierarchy, mended: Mended) => Finding[]> = {
  cycle: (hierarchy, { cycles = [] }) => cycleFindings(hierarchy, cycles),
  'empty-label': (hierarchy, { unlabelled }) => emptyLabels(hierarchy, new Set(unlabelled)),
  'duplicate-label': duplicateLabels,
  'related-ancestor': relatedAncestors,
  'redundant-link': redundantLinks,
  unplaced: unplacedTerms,
  'clashing-label': clashingLabels,
  'white-space': strayWhiteSpace,
  'too-general': tooGeneral,
  'missing-translation': missingTranslations,
  'missing-definition': missingDefinitions,
}

/** In the order of `checkNames`, and then by message. */
export function runChecks(taxonomy: Taxonomy, mended: Mended = {}): Finding[] {
  const hierarchy = new Hierarchy(taxonomy)
  return checkNames.flatMap((check) =>
    finders[check](hierarchy, mended).sort((a, b) => compareText(a.message, b.message)),
  )
}

/** One undo step of every routine fix for a check that can be made. A merge that would close a cycle cannot. */
export function planFixAll(taxonomy: Taxonomy, check: CheckName): Extract<Edit, { type: 'batch' }> {
  const hierarchy = new Hierarchy(taxonomy)
  const edits: Edit[] = []
  for (let postponed = true; postponed;) {
    postponed = false
    // A description replaces all of a concept's synonyms, so its second fix has to be worked out afresh.
    const described = new Set<ConceptId>()
    for (const { fixes } of finders[check](hierarchy, {})) {
      const edit = fixes.find(({ routine }) => routine)?.edit
      if (!edit) continue
      if (edit.type === 'describe' && described.has(edit.concept)) postponed = true
      else if (tryEdit(hierarchy, edit)) {
        edits.push(edit)
        if (edit.type === 'describe') described.add(edit.concept)
      }
    }
  }
  return {
    type: 'batch',
    summary: `Fixed ${counted(edits.length, 'finding')}: ${checks[check].title.toLowerCase()}`,
    edits,
  }
}

function tryEdit(hierarchy: Hierarchy, edit: Edit): boolean {
  try {
    hierarchy.apply(planEdit(hierarchy, edit).changes)
    return true
  } catch (error) {
    if (error instanceof InputError) return false
    throw error
  }
}

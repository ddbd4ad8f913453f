import { messageOf } from '@core/input-error'
import { carriedOver } from '@core/taxonomy/carried-over'
import type { Edit } from '@core/taxonomy/edit'
import type { Hierarchy } from '@core/taxonomy/hierarchy'
import { planEdit } from '@core/taxonomy/plan-edit'
import { namedBy } from '../edits'

/** What an edit would do to the concepts around those that it names, or why it would be refused. */
export function consequencesOf(hierarchy: Hierarchy, edit: Edit): string[] {
  try {
    return carriedOver(hierarchy, planEdit(hierarchy, edit).changes, namedBy(edit) ?? [])
  } catch (error) {
    return [messageOf(error)]
  }
}

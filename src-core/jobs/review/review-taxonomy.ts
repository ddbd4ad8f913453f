import * as z from 'zod'
import { defaultEntropyThreshold } from '../../drafting/defaults'
import { InputError } from '../../input-error'
import { fileRefSchema } from '../../io/file'
import { ConceptNames } from '../../review/concept-names'
import { askedIn, sheetOf, type Explain, type Scope } from '../../review/questions'
import { Hierarchy } from '../../taxonomy/hierarchy'
import { taxonomySchema } from '../../taxonomy/model'
import { defineJob } from '../job'
import { job as writeSheet } from './write-review-sheet'

/** A sheet for a taxonomy from a file, whose candidates carry their own reasons. */
export const job = defineJob(
  z.object({
    taxonomy: taxonomySchema,
    target: fileRefSchema,
    below: z.string().optional(),
    flagged: z.boolean().optional(),
    reviewer: z.string().optional(),
    quotes: z.boolean().optional(),
  }),
  ({ taxonomy, target, below, flagged, reviewer, quotes = false }, context) => {
    const hierarchy = new Hierarchy(taxonomy)
    const isCalibrated = taxonomy.links.some(({ confidence }) => confidence !== undefined)
    const threshold = defaultEntropyThreshold[isCalibrated ? 'evidence' : 'heymann']
    const scope: Scope =
      below === undefined
        ? flagged
          ? { kind: 'flagged', threshold }
          : { kind: 'unreviewed' }
        : branch(hierarchy, below)
    const asked = askedIn(hierarchy, scope)
    if (asked.length === 0)
      throw new InputError(below ? `Nothing lies below “${below}”.` : 'No link is flagged.')
    const explain: Explain = ({ id }, parent) =>
      hierarchy.estimates.get(id)?.candidates?.find((each) => each.parent === parent)
    return writeSheet.run({ target, reviewer, ...sheetOf(hierarchy, asked, explain, quotes) }, context)
  },
)

function branch(hierarchy: Hierarchy, label: string): Scope {
  const found = new ConceptNames(hierarchy).find(label)
  if ('problem' in found) throw new InputError(`--below: ${found.problem}.`)
  if (found.guess)
    throw new InputError(`No concept is called “${label}”. Is it “${hierarchy.label(found.id)}”?`)
  return { kind: 'branch', concept: found.id }
}

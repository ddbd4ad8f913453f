import * as z from 'zod'
import { syntaxOf } from '../../formats/import/syntax'
import { peek } from '../../io/bytes'
import { fileRefSchema } from '../../io/file'
import { readProjectFile } from '../../project/project-file'
import { reconcile } from '../../review/reconcile'
import { reportOnReturns } from '../../review/report'
import { newVerdicts, readReturns, type Returned } from '../../review/returns'
import { Hierarchy } from '../../taxonomy/hierarchy'
import { taxonomySchema } from '../../taxonomy/model'
import { planEdit } from '../../taxonomy/plan-edit'
import { defineJob } from '../job'
import { job as readReturned, returnedFileSchema } from './read-returned'

export const job = defineJob(
  /** `file` is where the taxonomy came from. If it is a project, its log tells its own steps from a colleague's. */
  z.object({ taxonomy: taxonomySchema, file: fileRefSchema, files: z.array(returnedFileSchema) }),
  async ({ taxonomy, file, files }, context) => {
    const returned: Returned[] = []
    for (const each of files) returned.push(await readReturned.run(each, context))
    const source = returned.some(({ kind }) => kind === 'project') && (await peek(context.open(file)))
    const log = source && syntaxOf(source) === 'project' ? (await readProjectFile(source)).log : []

    const hierarchy = new Hierarchy(taxonomy)
    const returns = readReturns(hierarchy, returned, new Set(log.map(({ id }) => id)))
    const outcome = reconcile(hierarchy, newVerdicts(hierarchy, returns))
    hierarchy.apply(planEdit(hierarchy, outcome.edit).changes)
    return { taxonomy: hierarchy.toTaxonomy(), lines: reportOnReturns(hierarchy, returns, outcome) }
  },
)

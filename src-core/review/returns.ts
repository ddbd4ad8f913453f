import { withoutExtension } from '../io/file-name'
import { compareIds, compareText } from '../order'
import type { Hierarchy } from '../taxonomy/hierarchy'
import { verdictSchema, type Verdict } from '../taxonomy/verdict'
import { authorOf, projectReading, type ReturnedProject } from './project-verdicts'
import type { ReturnedSheet } from './read-sheet'
import { sheetReading } from './sheet-verdicts'

/** A file from a colleague, as it was read. */
export type Returned = (ReturnedSheet | ReturnedProject) & { file: string }

export type Statement = Omit<Verdict, 'id' | 'reviewer' | 'state'>

export interface Reading {
  statements: Statement[]
  /** What could not be understood, in sentences. */
  unclear: string[]
  notes: string[]
}

export interface Return extends Reading {
  file: string
  reviewer: string
}

/** `ownSteps` are the IDs in this project's log: a copy of the project holds those too. */
export function readReturns(hierarchy: Hierarchy, files: Returned[], ownSteps: Set<string>): Return[] {
  const returns = files.map((returned): Return => {
    const { file } = returned
    const stem = withoutExtension(file)
    if (returned.kind !== 'project')
      return { file, reviewer: returned.reviewer ?? stem, ...sheetReading(hierarchy, returned) }
    const steps = returned.steps.filter(({ id }) => !ownSteps.has(id))
    return { file, reviewer: authorOf(steps) ?? stem, ...projectReading(hierarchy, { ...returned, steps }) }
  })
  return withRivalsApart(returns)
}

/** Two files of one name that contradict each other are two voices, and neither may silence the other. */
export function withRivalsApart(returns: Return[]): Return[] {
  const said = new Map<string, string>()
  const contentOf = ({ statements }: Return): string => JSON.stringify(statements)
  const names = new Map<Return, string>()
  for (const each of returns.toSorted((a, b) => compareText(contentOf(a), contentOf(b)))) {
    for (let count = 1; !names.has(each); count++) {
      const reviewer = count > 1 ? `${each.reviewer} (${count})` : each.reviewer
      const words = each.statements.map((statement) => [idOf(reviewer, statement), JSON.stringify(statement)])
      if (words.some(([id, text]) => (said.get(id) ?? text) !== text)) continue
      for (const [id, text] of words) said.set(id, text)
      names.set(each, reviewer)
    }
  }
  return returns.map((each) => ({ ...each, reviewer: names.get(each)! }))
}

function idOf(reviewer: string, { child, parent, proposal }: Statement): string {
  return JSON.stringify([reviewer, child, parent, proposal?.type])
}

/** The verdicts that the project does not hold yet, so a file that is taken in twice gives none. */
export function newVerdicts(hierarchy: Hierarchy, returns: Return[]): Verdict[] {
  const verdicts = returns.flatMap(({ reviewer, statements }) =>
    statements.map((statement) =>
      verdictSchema.parse({ ...statement, reviewer, id: idOf(reviewer, statement) }),
    ),
  )
  const textOf = (verdict: Verdict): string =>
    JSON.stringify(verdictSchema.parse({ ...verdict, state: undefined }))
  return [...new Map(verdicts.map((verdict) => [verdict.id, verdict])).values()]
    .filter(
      (verdict) =>
        !hierarchy.verdicts.has(verdict.id) ||
        textOf(hierarchy.verdicts.get(verdict.id)!) !== textOf(verdict),
    )
    .sort(compareIds)
}

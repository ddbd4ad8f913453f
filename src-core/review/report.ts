import type { Hierarchy } from '../taxonomy/hierarchy'
import { counted, grouped } from '../wording'
import { agreementOf, describeAgreement } from './agreement'
import { describeVerdict, obstacleWords } from './disputes'
import type { Reconciliation } from './reconcile'
import type { Return } from './returns'

/** What was read, applied and left, for a terminal. */
export function reportOnReturns(
  hierarchy: Hierarchy,
  returns: Return[],
  { applied, disputes }: Reconciliation,
): string[] {
  const name = (id: string): string => `“${hierarchy.label(id)}”`
  const verdicts = [...hierarchy.verdicts.values()]
  const agreement = agreementOf(verdicts)
  return [
    ...returns.flatMap(({ file, reviewer, statements, unclear, notes }) => [
      `${file}: ${counted(statements.length, 'verdict')} from ${reviewer}.`,
      ...notes.map((line) => `${file}: ${line}`),
      ...unclear.map((line) => `${file}: Unclear. ${line}`),
    ]),
    ...verdicts.flatMap(({ child, reviewer, comment }) =>
      comment ? `${reviewer} on ${name(child)}: ${comment}` : [],
    ),
    ...disputes.map(({ concept, obstacle, refusal, verdicts }) => {
      const said = verdicts.map(
        (verdict) => `${verdict.reviewer}: ${describeVerdict(hierarchy, verdict) || 'A comment.'}`,
      )
      return `${obstacle === 'unsure' ? 'Unsure' : 'Conflict'} on ${name(concept)}. ${refusal ?? `${obstacleWords[obstacle]}.`} ${said.join(' ')}`
    }),
    ...(agreement.shared > 0 ? [describeAgreement(agreement)] : []),
    `Changed ${counted(applied.length, 'concept')}, and left ${grouped(disputes.length)} in conflict or doubt as they were.`,
  ]
}

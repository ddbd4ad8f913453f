import type { Advice } from '../../taxonomy/advice'
import type { ConceptId } from '../../taxonomy/model'
import { looseKey } from './names'

interface Statement {
  advice: Advice
  /** The term's entry. */
  at: number
}

const doubts = ['.', ', but is unsure.', ', as a guess.']

/** What the answers say for or against a link, in whole sentences. `labelOf` gives nothing for a deleted concept. */
export function adviceReasons(
  advice: Iterable<Advice>,
  labelOf: (concept: ConceptId) => string | undefined,
): (child: ConceptId, parent: ConceptId) => string[] {
  const statements = new Map<ConceptId, Statement[]>()
  for (const answer of advice) {
    answer.entries.forEach(({ concept, given }, at) => {
      const statement = { advice: answer, at }
      if (concept !== undefined && !given && !statements.get(concept)?.push(statement))
        statements.set(concept, [statement])
    })
  }
  return (child, parent) => [
    ...new Set(statements.get(child)?.flatMap((each) => reason(each, parent, labelOf) ?? [])),
  ]
}

function reason(
  { advice: { adviser, entries }, at }: Statement,
  parent: ConceptId,
  labelOf: (concept: ConceptId) => string | undefined,
): string | undefined {
  const { above, doubt = 0, chance, rival } = entries[at]
  const { concept, heading } = entries[above ?? -1] ?? {}
  const place = concept === undefined ? heading : labelOf(concept)
  if (place === undefined) return undefined
  const agrees =
    concept === parent || (heading !== undefined && looseKey(heading) === looseKey(labelOf(parent) ?? ''))
  const sureness = chance === undefined ? doubts[doubt] : `, and is ${chance}% sure.`
  const second = rival && rival !== concept ? labelOf(rival) : undefined
  return (
    `The adviser (${adviser}) puts it under “${place}”${agrees ? '' : ' instead'}${sureness}` +
    (second === undefined ? '' : ` Its second choice is “${second}”.`)
  )
}

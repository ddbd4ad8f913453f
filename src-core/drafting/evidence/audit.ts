import { rowOf, storedSignal, type Evidence } from './evidence'
import { linkEntropy } from './links'
import { maxOf } from './numbers'

export interface LinkAudit {
  finding: 'supported' | 'contradicted' | 'no evidence'
  /** The chance that the link is right, by the evidence alone. */
  confidence: number
  entropy: number
}

/** Below this chance of being an ancestor, the evidence does not support a link. */
const leastSupport = 0.1
/** With fewer documents about either term, their silence says nothing. */
const leastDocuments = 3

/**
 * What the evidence alone says of an accepted link. A link that it does not support is contradicted only if the
 * documents state the reverse, or know both terms and the evidence makes another parent more likely than not.
 */
export function auditLink(evidence: Required<Evidence>, child: number, parent: number): LinkAudit {
  const { probabilities, ancestorChances, documentCounts, starts } = evidence
  const own = probabilities.subarray(starts[child], starts[child + 1])
  const row = rowOf(evidence, child, parent)
  const scores = { confidence: probabilities[row] ?? 0, entropy: linkEntropy(own) }
  if (Math.max(scores.confidence, ancestorChances[row] ?? 0) >= leastSupport)
    return { finding: 'supported', ...scores }
  const isReversed = storedSignal(evidence, 'patterns.stated')(rowOf(evidence, parent, child)) > 0.5
  const areKnown = Math.min(documentCounts[child], documentCounts[parent]) >= leastDocuments
  const hasRival = maxOf(own.subarray(0, -1)) > 0.5
  return { finding: isReversed || (areKnown && hasRival) ? 'contradicted' : 'no evidence', ...scores }
}

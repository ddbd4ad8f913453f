import { counted } from '../wording'

/** What every export tells its user, so that a guess never passes for a decision. */
export function describeUnreviewed(count: number, acceptedOnly = false): string {
  if (count === 0) return '0 unreviewed links.'
  return `${counted(count, 'unreviewed link')} ${acceptedOnly ? 'left out' : 'written, marked as proposed'}.`
}

import { emptyCell } from '../io/cells'
import { countCut, type Batch } from './chunk'
import { noticeCut, withoutCopyright } from './copyright'
import type { Document } from './document'
import { isPublished } from './fields'
import { withoutMarkup } from './markup'
import { withoutQualifiers } from './mesh-headings'
import { withPlainFormulas } from './formulas'

const noText =
  /^[[(]?(?:no abstract(?: is)?(?: available| provided)?(?: for this (?:article|item))?|abstract (?:is )?(?:not |un)available|not available|n\/?a|null|none)\.?[\])]?\.?$/i
const noKeyword =
  /^[[(]?(?:no (?:index |author |subject )?(?:terms?|key ?words?|subjects?)(?: (?:assigned|available|given|provided|found))?|(?:key ?words? )?not (?:available|applicable|assigned|specified|provided)|none(?: (?:available|given|provided))?|n\/a|-+)\.?[\])]?$/i

/** Takes out of exported records what the database added, and counts it for the report. */
export function tidyBatch(batch: Batch): Batch {
  for (const document of batch.documents) tidyDocument(document, batch)
  return batch
}

export function tidyDocument(document: Document, batch: Batch): void {
  const { title, text, tags } = document
  const [bareTitle, bareText] = [title, text].map((field) => withPlainFormulas(withoutMarkup(field)))
  if (bareText !== text || bareTitle !== title) countCut(batch, 'Markup')
  document.title = withPlainSpaces(bareTitle)
  const plain = withPlainSpaces(bareText)

  const keywords = tags.filter((tag) => !noKeyword.test(tag) && !emptyCell.test(tag))
  const isPlaceholder = noText.test(plain) || emptyCell.test(plain)
  if (isPlaceholder || keywords.length < tags.length)
    countCut(batch, 'A placeholder for an abstract or keywords')
  document.tags = [
    ...new Set(withoutQualifiers(keywords).map((tag) => withPlainSpaces(withoutMarkup(tag)))),
  ].filter(Boolean)

  document.text = isPlaceholder ? '' : withoutCopyright(plain, isPublished(document))
  if (!isPlaceholder && document.text.length < plain.length) countCut(batch, noticeCut)
}

/** Text from web pages has no-break spaces, and fixed-width exports pad with NULs. */
function withPlainSpaces(text: string): string {
  return text.replace(/[\u00a0\u202f\0]/g, ' ').trim()
}

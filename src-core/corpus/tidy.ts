import { countCut, type Batch } from './chunk'
import { noticeCut, withoutCopyright } from './copyright'
import type { Document } from './document'
import { isPublished } from './fields'
import { withoutMarkup } from './markup'
import { withoutQualifiers } from './mesh-headings'

const noText =
  /^[[(]?(?:no abstract(?: is)?(?: available| provided)?(?: for this (?:article|item))?|abstract (?:is )?(?:not |un)available|not available|n\/?a|null|none)\.?[\])]?\.?$/i
const noKeyword =
  /^[[(]?(?:no (?:index |author |subject )?(?:terms?|key ?words?|subjects?)(?: (?:assigned|available|given|provided|found))?|not (?:available|applicable|assigned)|none(?: (?:available|given|provided))?|n\/a|-+)\.?[\])]?$/i

/** Takes out of exported records what the database added, and counts it for the report. */
export function tidyBatch(batch: Batch): Batch {
  for (const document of batch.documents) tidyDocument(document, batch)
  return batch
}

export function tidyDocument(document: Document, batch: Batch): void {
  const { title, text, tags } = document
  document.title = withoutMarkup(title)
  const plain = withoutMarkup(text)
  if (plain !== text || document.title !== title) countCut(batch, 'Markup')

  const keywords = tags.filter((tag) => !noKeyword.test(tag))
  const isPlaceholder = noText.test(plain)
  if (isPlaceholder || keywords.length < tags.length)
    countCut(batch, 'A placeholder for an abstract or keywords')
  document.tags = [...new Set(withoutQualifiers(keywords).map(withoutMarkup))].filter(Boolean)

  document.text = isPlaceholder ? '' : withoutCopyright(plain, isPublished(document))
  if (!isPlaceholder && document.text.length < plain.trim().length) countCut(batch, noticeCut)
}

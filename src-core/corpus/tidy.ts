import { decodeHTMLStrict } from 'entities/decode'
import { withoutCopyright } from './copyright'
import type { Batch } from './parcel'

const placeholder =
  /^\[?(?:no abstract(?: is)?(?: available)?|abstract not available|n\/?a|null|none)\.?\]?\.?$/i

/** Only the typography that databases leave in. Any other markup is the author's text. */
const typography =
  /<\/?(?:i|em|sub|sup|inf|scp|italic|mml:\w+|jats:(?:italic|bold|sub|sup|sc))(?: [^<>]{0,200})?>/g
const structure = /<jats:title>[^<]{0,40}<\/jats:title>|<\/?jats:[\w-]+(?: [^<>]{0,200})?>/g

/** Takes out of exported records what the database added: placeholders, typography, notices and repeated tags. */
export function tidyBatch(batch: Batch): Batch {
  for (const document of batch.documents) {
    document.title = plain(document.title)
    document.text = placeholder.test(document.text) ? '' : withoutCopyright(plain(document.text))
    // Reference managers pass MeSH headings on as keywords, stars and all.
    const areHeadings = document.tags.some((tag) => /^\*|\/\*|\/[a-z]{2} \[/.test(tag))
    document.tags = [
      ...new Set(document.tags.map((tag) => plain(areHeadings ? descriptorOf(tag) : tag))),
    ].filter(Boolean)
  }
  return batch
}

/** "*Neoplasms/drug therapy" gives "Neoplasms". */
export function descriptorOf(heading: string): string {
  return heading
    .replace(/\/(?:\*|[a-z]|$).*/, '')
    .replace(/^\*|\*$/g, '')
    .trim()
}

function plain(text: string): string {
  const bare = text.includes('<') ? text.replace(typography, '').replace(structure, ' ').trim() : text
  return bare.includes('&') ? decodeHTMLStrict(bare) : bare
}

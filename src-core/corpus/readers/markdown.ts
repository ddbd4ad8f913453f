import markdownIt from 'markdown-it'
import { parseDocument } from 'yaml'
import type { Document } from '../document'
import { emptyDocument, setField } from '../fields'
import { textsOf } from './json-records'

/** The prose of a page, without its code, addresses and markup. Front matter may give a title and tags. */
export function readMarkdown(written: string): Document {
  const page = written.replace(/\r{0,2}\n|\r/g, '\n')
  const document = emptyDocument()
  const frontMatter = /^---[ \t]*\n([^]{0,10000}?)\n(?:---|\.\.\.)[ \t]*\n/.exec(page)
  if (frontMatter) {
    const fields = parseDocument(frontMatter[1])
    const valuesOf = (name: string): string[] => {
      const node = fields.get(name, true) as { toJSON(): unknown } | undefined
      return textsOf(node?.toJSON())
    }
    setField(document, 'title', valuesOf('title').join(' '))
    for (const name of ['tags', 'keywords']) setField(document, 'tags', valuesOf(name).join(';'))
  }
  const tokens = markdownIt({ html: true }).parse(page.slice(frontMatter?.[0].length), {})
  tokens.forEach(({ children }, index) => {
    if (!children) return
    const text = children
      .map(({ type, content }) =>
        type === 'text' || type === 'code_inline' ? content : type.endsWith('break') ? ' ' : '',
      )
      .join('')
    setField(
      document,
      index === 1 && tokens[0].tag === 'h1' && !document.title ? 'title' : 'text',
      text.trim(),
    )
  })
  return document
}

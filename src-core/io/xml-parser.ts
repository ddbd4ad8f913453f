import { SaxesParser, type SaxesOptions, type TagForOptions } from 'saxes'
import { limits } from './limits'
import { grouped } from '../wording'

export interface XmlHandlers<Tag> {
  onText(text: string): void
  onOpen?(tag: Tag): void
  onClose?(tag: Tag): void
  /** Gives the error to throw. */
  fault(problem: string): Error
}

/** A parser that knows only XML's own entities, and so expands or fetches none that a file declares. */
export function xmlParser<Options extends SaxesOptions>(
  options: Options,
  { onText, onOpen, onClose, fault }: XmlHandlers<TagForOptions<Options>>,
): SaxesParser<Options> {
  const parser = new SaxesParser(options)
  let depth = 0
  parser.on('text', onText)
  parser.on('cdata', onText)
  parser.on('opentag', (tag) => {
    if (++depth > limits.xmlDepth)
      throw fault(`elements are nested more than ${grouped(limits.xmlDepth)} deep, which is the limit.`)
    onOpen?.(tag)
  })
  parser.on('closetag', (tag) => {
    depth--
    onClose?.(tag)
  })
  parser.on('error', (error) => {
    throw fault(error.message.replace(/^[\d:]+ /, ''))
  })
  return parser
}

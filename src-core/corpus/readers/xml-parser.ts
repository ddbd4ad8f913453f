import { SaxesParser, type SaxesOptions } from 'saxes'
import { limits } from '../../io/limits'
import { grouped } from '../../wording'

export interface XmlHandlers {
  onText(text: string): void
  onOpen?(name: string): void
  onClose?(name: string): void
  /** Gives the error to throw. */
  fault(problem: string): Error
}

/** A parser that knows only XML's own entities, and so never expands or fetches those that a file declares. */
export function xmlParser(
  options: SaxesOptions,
  { onText, onOpen, onClose, fault }: XmlHandlers,
): SaxesParser {
  const parser = new SaxesParser(options)
  let depth = 0
  parser.on('text', onText)
  parser.on('cdata', onText)
  parser.on('opentag', ({ name }) => {
    if (++depth > limits.xmlDepth) throw fault(`it nests more than ${grouped(limits.xmlDepth)} deep.`)
    onOpen?.(name)
  })
  parser.on('closetag', ({ name }) => {
    depth--
    onClose?.(name)
  })
  parser.on('error', (error) => {
    throw fault(error.message.replace(/^[\d:]+ /, ''))
  })
  return parser
}

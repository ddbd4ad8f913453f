import { parseTurtle, type PlacedToken } from '../rdf/read-turtle'
import type { Spelling } from '../rdf/spelling'
import { fullIri, isBlank, isText, type Triple } from '../rdf/triple'
import { turtleSpelling } from '../rdf/write-turtle'
import type { Block } from './layout'
import type { Span } from './splices'

/** A member of a list with separators. */
export interface Listed extends Span {
  separator?: Span
}

export interface TurtleObject extends Listed {
  /** Where a text's closing quote ends, before its language or datatype. */
  textEnd: number
  triple?: Triple
}

/** A property with its objects. */
export interface Group extends Listed {
  propertyEnd: number
  objects: TurtleObject[]
}

/** A statement up to its full stop, or the inside of square brackets. */
export interface TurtleBlock extends Block {
  subjectEnd?: number
  groups: Group[]
  isNested: boolean
}

export interface TurtleSyntax {
  triples: Triple[]
  blocks: TurtleBlock[]
  objects: Map<Triple, TurtleObject>
  prefixes: Map<string, string>
  spelling: Spelling
}

interface Frame extends TurtleBlock {
  expects: 'subject' | 'property' | 'object' | 'separator' | 'member'
}

/** Follows the parser's tokens, to learn where each triple stands. The parser alone judges the syntax. */
export async function turtleSyntax(text: string, file: string): Promise<TurtleSyntax> {
  const syntax: TurtleSyntax = {
    triples: [],
    blocks: [],
    objects: new Map(),
    prefixes: new Map(),
    spelling: turtleSpelling(),
  }
  const lineStarts = [0, 0]
  for (const { index, 0: end } of text.matchAll(/\r\n|\n|\r/g)) lineStarts.push(index + end.length)
  const open: Frame[] = []
  let directiveEnd: string | undefined
  /** The object whose triple the present token completes. */
  let completed: { object: TurtleObject; frame: Frame } | undefined

  const begin = (start: number, expects: Frame['expects']): void =>
    void open.push({ start, end: start, subject: '', groups: [], isNested: expects !== 'subject', expects })
  const onTerm = (start: number, end: number): void => {
    if (open.length === 0) begin(start, 'subject')
    const frame = open.at(-1)!
    const group = frame.groups.at(-1)
    if (frame.expects === 'member') completed = { object: { start, end, textEnd: end }, frame }
    else if (frame.expects === 'subject') [frame.subjectEnd, frame.expects] = [end, 'property']
    else if (frame.expects === 'property') {
      frame.groups.push({ start, end, propertyEnd: end, objects: [] })
      frame.expects = 'object'
    } else if (group) {
      if (frame.expects === 'object') group.objects.push({ start, end, textEnd: end })
      group.end = group.objects.at(-1)!.end = end
      frame.expects = 'separator'
    }
  }
  /** In N-Quads, a node after the object names the graph, and completes the triple. */
  const onNode = (start: number, end: number): void => {
    const frame = open.at(-1)
    if (frame?.expects === 'separator') completed = { object: frame.groups.at(-1)!.objects.at(-1)!, frame }
    else onTerm(start, end)
  }
  const onSeparator = (type: string, span: Span): void => {
    const frame = open.at(-1)
    if (!frame) return
    const group = frame.groups.at(-1)
    const object = frame.expects === 'separator' ? group?.objects.at(-1) : undefined
    if (object) completed = { object, frame }
    if (type === ',' && object) [object.separator, frame.expects] = [span, 'object']
    else if (type === ';' && object) [group!.separator, frame.expects] = [span, 'property']
    else if (type !== ',' && type !== ';') {
      open.pop()
      frame.end = type === '}' ? (group?.end ?? span.start) : span.end
      if (frame.expects !== 'member') syntax.blocks.push(frame)
      if (frame.isNested) onTerm(frame.start, span.end)
      if (object) completed = { object, frame }
    }
  }
  const onToken = ({ type, line, endLine = line, ...columns }: PlacedToken): void => {
    const [start, end] = [lineStarts[line] + columns.start, lineStarts[endLine] + columns.end]
    completed = undefined
    if (directiveEnd) directiveEnd = type === directiveEnd ? undefined : directiveEnd
    else if (type === 'IRI' || type === 'prefixed' || type === 'blank') onNode(start, end)
    else if (/^([,;.\])}]|\)?>>|\|\})$/.test(type)) onSeparator(type, { start, end })
    else if (type === '[') begin(start, 'property')
    else if (/^(\(|<<\(?|\{\|)$/.test(type)) begin(start, 'member')
    else if (type === '{') open.length = 0
    else if (type.startsWith('@')) directiveEnd = '.'
    else if (/^(PREFIX|BASE|VERSION)$/.test(type)) directiveEnd = type === 'VERSION' ? 'literal' : 'IRI'
    else if (type !== 'GRAPH' && type !== 'eof') onTerm(start, end)
  }
  const onTriple = (triple: Triple): void => {
    syntax.triples.push(triple)
    if (!completed || (completed.frame.expects === 'member' && triple.property !== 'rdf:first')) return
    const { object, frame } = completed
    completed = undefined
    object.triple = triple
    syntax.objects.set(triple, object)
    learnSpelling(syntax.spelling, text, triple, object, frame)
    frame.subject = triple.subject
  }
  await parseTurtle(text, file, {
    onToken,
    onTriple,
    onPrefix: (prefix, { value }) => syntax.prefixes.set(prefix, value),
  })
  syntax.spelling.offer(syntax.prefixes)
  return syntax
}

function learnSpelling(
  spelling: Spelling,
  text: string,
  triple: Triple,
  object: TurtleObject,
  frame: Frame,
): void {
  const group = frame.groups.at(-1)
  if (!frame.subject && !isBlank(triple.subject))
    spelling.learn(triple.subject, text.slice(frame.start, frame.subjectEnd))
  if (group?.objects.length === 1)
    spelling.learn(fullIri(triple.property), text.slice(group.start, group.propertyEnd))
  if (!isText(triple) && !isBlank(triple.value))
    spelling.learn(triple.value, text.slice(object.start, object.textEnd))
}

import { messageOf } from '../../input-error'
import { fileFault } from '../import/fault'
import { checkLimit } from '../import/limits'
import type { Value } from '../rdf/triple'
import { abbreviate, namespaces } from '../vocabulary'
import { AxiomTriples } from './axiom-triples'
import type { AxiomFile, AxiomListener, Expression } from './expression'

const iri = /<[^<>\s]*>|[^\s()<>"#=][^\s()<>"=]*/.source
/** A comment; a closing bracket; a constructor; a text with its language or datatype; or a name. */
const tokenPattern = new RegExp(
  String.raw`\s*(?:#[^\r\n]*|=|(\))|([A-Za-z]*)\s*\(|"([^"\\]*(?:\\[^][^"\\]*)*)"(?:\s*@([\w-]+)|\s*\^\^\s*(${iri}))?|(${iri})|$)`,
  'y',
)

/** OWL 2's functional syntax, read an axiom at a time as the RDF statements that it stands for. */
export function parseFunctional(text: string, file: string, listener: AxiomListener): AxiomFile {
  const prefixes = new Map<string, string>()
  const triples = new AxiomTriples(listener)
  const open: Expression[] = []
  let ontology: string | undefined
  let headerEnd = 0

  const fullIri = (name: string): string => {
    if (name.startsWith('<')) return name.slice(1, -1)
    if (name.startsWith('_:')) return name
    const prefix = name.slice(0, name.indexOf(':'))
    const namespace =
      prefixes.get(prefix) ?? (/^(owl|rdfs?|xsd)$/.test(prefix) ? namespaces[prefix as 'owl'] : undefined)
    if (!name.includes(':')) throw new Error(`${name} is neither an IRI nor a name with a prefix.`)
    if (namespace === undefined) throw new Error(`the prefix of ${name} is not declared.`)
    return namespace + name.slice(prefix.length + 1)
  }
  const termOf = ([, , , content, language = '', datatype, name]: RegExpExecArray): Value => {
    if (content !== undefined) {
      const value = content.replace(/\\(["\\])/g, '$1')
      return { value, language: language.toLowerCase(), datatype: datatype && abbreviate(fullIri(datatype)) }
    }
    if (/^\d+$/.test(name)) return { value: name, language: '', datatype: 'xsd:nonNegativeInteger' }
    return { value: open.at(-1)?.name === 'Prefix' && name.endsWith(':') ? name.slice(0, -1) : fullIri(name) }
  }
  const onClosed = (expression: Expression): void => {
    const values = (): (string | undefined)[] =>
      (open[0] ?? expression).operands.map(({ term }) => term?.value)
    if (open.length > 1 || open[0]?.name === 'Prefix') open.at(-1)!.operands.push(expression)
    else if (open.length === 0 && expression.name === 'Prefix')
      prefixes.set(values()[0] ?? '', values()[1] ?? '')
    else {
      ontology ??= triples.ontology(...values())
      if (open.length > 0) triples.read(expression, ontology)
    }
  }

  let at = 0
  try {
    while (at < text.length) {
      tokenPattern.lastIndex = at
      const match = tokenPattern.exec(text)
      if (!match)
        throw new Error(
          `unexpected ${text
            .slice(at, at + 200)
            .trim()
            .slice(0, 20)}.`,
        )
      const [whole, closing, name, content, , , term] = match
      const [start, end] = [at + whole.length - whole.trimStart().length, (at += whole.length)]
      if (name !== undefined) {
        if (open.length === 0 && !/^(Prefix|Ontology)$/.test(name))
          throw new Error(`${name}( stands outside the ontology.`)
        checkLimit('expressionNesting', open.push({ name, operands: [], start, end }))
      } else if (closing ?? content ?? term) {
        if (open.length === 0) throw new Error(`${whole.trim().slice(0, 20)} stands outside the ontology.`)
      }
      if (closing) onClosed({ ...open.pop()!, end })
      else if (content !== undefined || term)
        open.at(-1)?.operands.push({ name: '', operands: [], term: termOf(match), start, end })
      if (!ontology && open.length === 1 && (term || name)) headerEnd = end
    }
    if (open.length > 0 || !ontology) throw new Error('it ends before the ontology does.')
  } catch (error) {
    const line = text.slice(0, at).split(/\r\n|\n|\r/).length
    throw fileFault(file, `the functional syntax is damaged or cut short: ${messageOf(error)}`, line)
  }
  return { prefixes, ontology, headerEnd }
}

import type { Annotation } from '../export/annotations'
import { xmlText } from '../export/xml-text'
import type { Notes } from '../notes'
import { expand, namespaces } from '../vocabulary'
import { writtenPrefixes, type Description } from './description'

const entities: Record<string, string> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  '\r': '&#13;',
}

export function writeRdfXml(descriptions: Description[], notes: Notes): string {
  const escape = (text: string): string => xmlText(text, notes).replace(/[&<>"\r]/g, (mark) => entities[mark])
  const reference = (attribute: string, node: string): string =>
    node.startsWith('_:') ? ` rdf:nodeID="${node.slice(2)}"` : ` rdf:${attribute}="${escape(node)}"`
  const element = ([property, value]: Annotation): string => {
    if ('node' in value) return `    <${property}${reference('resource', value.node)}/>\n`
    const language = value.language ? ` xml:lang="${value.language}"` : ''
    const datatype = value.datatype ? ` rdf:datatype="${expand(value.datatype)}"` : ''
    return `    <${property}${language}${datatype}>${escape(value.text)}</${property}>\n`
  }
  const blocks = descriptions.map(({ node, type, properties }) => {
    const start = `  <${type}${node ? reference('about', node) : ''}`
    return properties.length > 0
      ? `${start}>\n${properties.map(element).join('')}  </${type}>\n`
      : `${start}/>\n`
  })
  const prefixes = writtenPrefixes.map((prefix) => `\n    xmlns:${prefix}="${namespaces[prefix]}"`)
  return `<?xml version="1.0" encoding="UTF-8"?>\n<rdf:RDF${prefixes.join('')}>\n${blocks.join('')}</rdf:RDF>\n`
}

import type { Outline } from '../import/outline'
import { oboIri } from '../iri'
import { normalLanguage } from '../metadata'
import { expand } from '../vocabulary'
import { licences, mappingRelations, replacements, textHolders, textRoles } from './properties'
import type { Lookup, Statements } from './statements'
import { isBlank, isText, type Triple } from './triple'

export function readConcept(
  outline: Outline,
  statements: Statements,
  node: string,
  isConcept: boolean,
): void {
  const entry = outline.entry(node)
  for (const statement of statements.about(node)) {
    const { property, value } = statement
    const text = textRoles.get(property)
    if (text) {
      const rank = isConcept && property.endsWith(':prefLabel') ? 0 : text.rank
      const words = wordsOf(statements, statement)
      if (words.length === 0) outline.notes.skip(property)
      for (const { value, language } of words)
        outline.addText(node, text.role, unindented(value), language, rank, text.scope)
    } else if (property === 'skos:related') outline.relate(node, value)
    else if (mappingRelations.has(property) && !isText(statement) && !isBlank(value))
      (entry.mappings ??= []).push({ relation: mappingRelations.get(property)!, iri: value })
    else if (mappingRelations.has(property)) outline.notes.skip(property)
    else if (property === 'skos:notation' && entry.notation) outline.notes.skip('second notation')
    else if (property === 'skos:notation') entry.notation = value
    else if (property === 'espalier:status' && value === 'proposed') entry.status = value
    else if (property === 'espalier:heading') entry.heading = isTrue(value)
    else if (property === 'espalier:order' && Number.isFinite(parseFloat(value)))
      entry.order = parseFloat(value)
    else if (property === 'skos:topConceptOf') entry.top = true
    else if (property === 'owl:deprecated') entry.obsolete ||= isTrue(value)
    else if (property === 'espalier:retired') entry.stays ||= !isTrue(value)
    else if (property === 'rdf:type') entry.obsolete ||= value === expand('owl:DeprecatedClass')
    else if (replacements.includes(property)) {
      const replacement = statement.language === undefined ? value : oboIri(value)
      if (entry.replacedBy && entry.replacedBy !== replacement) outline.notes.skip('second replacement')
      if (!entry.replacedBy || replacement < entry.replacedBy) entry.replacedBy = replacement
    }
  }
}

/** The statement itself, or those that hold the words of a text that is a node. */
export function wordsOf(statements: Lookup, statement: Triple): Triple[] {
  if (statement.language !== undefined) return [statement]
  const texts = statements.about(statement.value).filter(({ language }) => language !== undefined)
  const holder = textHolders.find((name) => texts.some(({ property }) => property === name))
  return texts.filter(({ property }) => property === holder)
}

/** A text on a line of its own between its tags. Other white space is the author's. */
export function unindented(text: string): string {
  return /^[ \t]*\r?\n/.test(text) && /\n[ \t]*$/.test(text.slice(-200)) ? text.trim() : text
}

export function readHeader({ metadata, titles, notes }: Outline, statements: Statements, node: string): void {
  if (!isBlank(node)) metadata.iri = node
  for (const { property, value, language = '' } of statements.about(node)) {
    if (textRoles.get(property)?.role === 'label' && value.trim()) {
      titles.push({
        role: 'label',
        value,
        language: normalLanguage(language),
        rank: property.endsWith(':title') ? 0 : 1,
      })
    } else if (licences.includes(property) && !isBlank(value)) metadata.licence ??= value
    else if (property === 'vann:preferredNamespaceUri') metadata.baseIri = value
    else if (textRoles.has(property)) notes.skip(property)
  }
  const languages = statements.about(node).filter(({ property }) => property === 'dcterms:language')
  if (languages.length === 1) metadata.language = languages[0].value
}

export function isTrue(value: string): boolean {
  return /^\s*(true|1)\s*$/i.test(value)
}

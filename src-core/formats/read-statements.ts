import type { PeekedSource } from '../io/bytes'
import { readText } from '../io/text'
import type { Outline } from './import/outline'
import { interpret } from './rdf/interpret'
import { Statements } from './rdf/statements'

/** The syntaxes that are read whole, and that are neither XML nor JSON. */
export async function readStatements(
  source: PeekedSource,
  syntax: 'turtle' | 'functional' | 'obo',
): Promise<Outline> {
  const text = await readText(source)
  const statements = new Statements()
  const { notes, add: onTriple } = statements
  if (syntax === 'turtle')
    await (await import('./rdf/read-turtle')).parseTurtle(text, source.name, { onTriple })
  else if (syntax === 'obo') (await import('./obo/read-obo')).parseObo(text, source.name, notes, { onTriple })
  else
    (await import('./owl/read-functional')).parseFunctional(text, source.name, {
      onTriple,
      onOther: (name) => notes.skip(name),
    })
  return interpret(statements, syntax)
}

export async function readJsonLd(content: unknown, file: string): Promise<Outline> {
  const statements = new Statements()
  await (await import('./rdf/read-json-ld')).parseJsonLd(content, file, statements.add)
  return interpret(statements, 'json-ld')
}

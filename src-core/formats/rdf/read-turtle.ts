import { Parser } from 'n3'
import { messageOf } from '../../input-error'
import type { ByteSource } from '../../io/file'
import { readText } from '../../io/text'
import { defaultMetadata } from '../../taxonomy/defaults'
import { fileFault } from '../import/fault'
import type { Outline } from '../import/outline'
import { interpret } from './interpret'
import { Statements } from './statements'

/** Turtle, and with it N-Triples, N-Quads and TriG. */
export async function readTurtle(source: ByteSource): Promise<Outline> {
  const text = await readText(source)
  const statements = new Statements()
  await new Promise<void>((resolve, reject) => {
    let hasFailed = false
    new Parser({ baseIRI: defaultMetadata.baseIri }).parse(text, (error, quad) => {
      if (hasFailed) return
      try {
        if (error) throw error
        if (quad) statements.addTriple(quad.subject, quad.predicate, quad.object)
        else resolve()
      } catch (fault) {
        hasFailed = true
        const [, cause, line] = /^([^]*?)(?: on line (\d+)\.)?$/.exec(messageOf(fault))!
        reject(
          fileFault(
            source.name,
            error ? `the Turtle is damaged or cut short: ${cause}.` : cause,
            Number(line),
          ),
        )
      }
    })
  })
  return interpret(statements)
}

import { Parser, type Quad, type Token } from 'n3'
import { messageOf } from '../../input-error'
import { defaultMetadata } from '../../taxonomy/defaults'
import { fileFault } from '../import/fault'
import { termFactory, tripleMaker } from './terms'
import type { Triple } from './triple'

/** Lines count from 1, and columns from 0. `end` is a column of `endLine`, if the token has one. */
export interface PlacedToken extends Token {
  start: number
  end: number
  endLine?: number
}

export interface TurtleListener {
  onTriple(triple: Triple): void
  /** Comes before the triples that the token completes. */
  onToken?(token: PlacedToken): void
  onPrefix?(prefix: string, namespace: { value: string }): void
}

/** Turtle, and with it N-Triples, N-Quads and TriG. */
export function parseTurtle(text: string, file: string, listener: TurtleListener): Promise<void> {
  const tripleOf = tripleMaker()
  const options = { baseIRI: defaultMetadata.baseIri, blankNodePrefix: '', factory: termFactory() }
  return new Promise((resolve, reject) => {
    let hasFailed = false
    const onQuad = (error: Error | null, quad: Quad | null): void => {
      if (hasFailed) return
      try {
        if (error) throw error
        if (quad) listener.onTriple(tripleOf(quad))
        else resolve()
      } catch (fault) {
        hasFailed = true
        const [, cause, line] = /^([^]*?)(?: on line (\d+)\.)?$/.exec(messageOf(fault))!
        reject(fileFault(file, error ? `the Turtle is damaged or cut short: ${cause}.` : cause, Number(line)))
      }
    }
    // The library's type declarations lag behind its named callbacks.
    const callbacks = { onQuad, onToken: listener.onToken, onPrefix: listener.onPrefix }
    new Parser(options).parse(text, callbacks as unknown as typeof onQuad)
  })
}

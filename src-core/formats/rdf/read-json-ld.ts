import { JsonLdParser } from 'jsonld-streaming-parser'
import type { Quad } from 'n3'
import { messageOf } from '../../input-error'
import { isRecord } from '../../io/json'
import { defaultMetadata } from '../../taxonomy/defaults'
import { fileFault } from '../import/fault'
import { checkLimit } from '../import/limits'
import { termFactory, tripleMaker } from './terms'
import type { Triple } from './triple'

/** Nodes are parsed so many at a time, since the parser holds and revisits all that it has not finished. */
const batchSize = 200

/** A context that lies elsewhere is never fetched. */
export async function parseJsonLd(
  content: unknown,
  file: string,
  onTriple: (triple: Triple) => void,
): Promise<void> {
  checkDepth(content, 1)
  const tripleOf = tripleMaker()
  const dataFactory = termFactory()
  let remote: string | undefined
  const documentLoader = {
    load(address: string): Promise<never> {
      remote = address
      return Promise.reject(new Error('It is never fetched.'))
    },
  }
  for (const batch of batchesOf(content)) {
    const quads: Quad[] = []
    await new Promise((resolve, reject) => {
      const parser = new JsonLdParser({ baseIRI: defaultMetadata.baseIri, dataFactory, documentLoader })
      parser
        .on('data', (quad: Quad) => quads.push(quad))
        .on('error', reject)
        .on('end', resolve)
      parser.end(JSON.stringify(batch))
    }).catch((error: unknown) => {
      throw fileFault(
        file,
        remote
          ? `its context lies at ${remote}, and Espalier never fetches one. Paste that context into the file, or save the file as Turtle.`
          : `the JSON-LD is damaged: ${messageOf(error)}`,
      )
    })
    for (const quad of quads) onTriple(tripleOf(quad))
  }
}

function batchesOf(content: unknown): unknown[] {
  const isWrapper =
    isRecord(content) && Object.keys(content).every((key) => key === '@context' || key === '@graph')
  const nodes = isWrapper ? content['@graph'] : content
  if (!Array.isArray(nodes)) return [content]
  return Array.from({ length: Math.ceil(nodes.length / batchSize) }, (_, index) => {
    const batch = nodes.slice(index * batchSize, (index + 1) * batchSize)
    return isWrapper ? { ...content, '@graph': batch } : batch
  })
}

function checkDepth(value: unknown, depth: number): void {
  if (typeof value !== 'object' || value === null) return
  checkLimit('jsonNesting', depth)
  for (const inner of Object.values(value)) checkDepth(inner, depth + 1)
}

/** The prefixes that the file's own context declares. */
export function prefixesOf(content: unknown): Map<string, string> {
  const contexts = isRecord(content) ? [content['@context']].flat().filter(isRecord) : []
  const terms = contexts.flatMap((context) => Object.entries(context))
  return new Map(
    terms.filter(
      (term): term is [string, string] =>
        /^\w[\w-]*$/.test(term[0]) && typeof term[1] === 'string' && /:.*[/#]$/.test(term[1]),
    ),
  )
}

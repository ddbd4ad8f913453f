import { JsonLdParser } from 'jsonld-streaming-parser'
import type { Quad } from 'n3'
import { messageOf } from '../../input-error'
import { isRecord } from '../../io/json'
import { defaultMetadata } from '../../taxonomy/defaults'
import { fileFault } from '../import/fault'
import { checkLimit } from '../import/limits'
import { plainNodeReader } from './plain-json-ld'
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
  const { context, nodes } = nodesOf(content)
  const readPlain = plainNodeReader(context, dataFactory)
  const others = nodes.filter((node) => {
    const quads = readPlain(node)
    for (const quad of quads ?? []) onTriple(tripleOf(quad))
    return !quads
  })
  for (let start = 0; start < others.length; start += batchSize) {
    const batch = { '@context': context, '@graph': others.slice(start, start + batchSize) }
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

function nodesOf(content: unknown): { context?: unknown; nodes: unknown[] } {
  if (!isRecord(content)) return { nodes: [content].flat() }
  const { '@context': context, ...node } = content
  const isWrapper = Object.keys(node).join() === '@graph'
  return { context, nodes: isWrapper ? [node['@graph']].flat() : [node] }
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

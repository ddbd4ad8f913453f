// The library awaits every value, and is ten times slower than walking a node. So the usual nodes are walked here, and
// it gets those with anything else: lists, numbers, graphs, relative IRIs, or a context of their own.
import type { DataFactory, NamedNode, Quad, Quad_Object, Quad_Subject } from 'n3'
import { isRecord, type JsonRecord } from '../../io/json'
import { expand } from '../vocabulary'

const absolute = /^[a-z][a-z\d+.-]*:[^\s"<>{}|\\[\]`^]*$/i
const languageTag = /^[a-z]{1,8}(?:-[a-z\d]{1,8})*$/i

interface Definition {
  iri: string
  /** `@id`, if its strings are IRIs. */
  type?: unknown
  container?: unknown
}

/** Gives a function that turns a node into quads, or into undefined if the node or the context is not plain. */
export function plainNodeReader(
  context: unknown,
  factory: typeof DataFactory,
): (node: unknown) => Quad[] | undefined {
  const terms = context ?? {}
  if (!isRecord(terms)) return () => undefined
  const { '@vocab': vocabulary, '@language': language, '@base': _base, ...named } = terms
  const isPlain =
    Object.keys(named).every((name) => !/^@|[:/]/.test(name)) &&
    (vocabulary === undefined || String(vocabulary).includes('://')) &&
    (language === undefined || (typeof language === 'string' && languageTag.test(language))) &&
    !JSON.stringify(named).includes('"@context"')
  if (!isPlain) return () => undefined
  const written = new Map(Object.entries(named))

  const iriOf = (name: unknown): string | undefined => {
    if (typeof name !== 'string') return undefined
    const colon = name.indexOf(':')
    const prefix = name.startsWith('//', colon + 1)
      ? undefined
      : written.get(name.slice(0, Math.max(0, colon)))
    if (prefix !== undefined && !(typeof prefix === 'string' && /^(?:\w+:\/\/|urn:).*[/#]$/.test(prefix)))
      return undefined
    const iri = prefix === undefined ? name : prefix + name.slice(colon + 1)
    return absolute.test(iri) ? iri : undefined
  }
  const define = (name: string): Definition | undefined => {
    if (name.startsWith('@')) return { iri: name }
    const own = written.get(name)
    const {
      '@id': id = name,
      '@type': type,
      '@container': container,
      ...rest
    } = isRecord(own) ? own : { '@id': own }
    if (typeof id !== 'string' || Object.keys(rest).length > 0 || (id !== name && written.has(id)))
      return undefined
    const iri = id.startsWith('@')
      ? id
      : iriOf(id.includes(':') || !vocabulary ? id : `${String(vocabulary)}${id}`)
    const isKnown =
      (type === undefined || type === '@id') && [undefined, '@set', '@language'].includes(container as string)
    return iri && isKnown ? { iri, type, container } : undefined
  }
  const definitions = new Map<string, Definition | undefined>()
  const definitionOf = (name: string): Definition | undefined => {
    if (!definitions.has(name)) definitions.set(name, define(name))
    return definitions.get(name)
  }
  const nodeCalled = (id: unknown): Quad_Subject | undefined => {
    if (typeof id === 'string' && /^_:./.test(id)) return factory.blankNode(id.slice(2))
    const iri = iriOf(id)
    return iri ? factory.namedNode(iri) : undefined
  }
  const classCalled = (name: unknown): NamedNode | undefined => {
    const iri = typeof name === 'string' ? definitionOf(name)?.iri : undefined
    return iri && iri[0] !== '@' ? factory.namedNode(iri) : undefined
  }
  const text = (value: unknown, tag: unknown): Quad_Object | undefined =>
    typeof value === 'string' && (tag === undefined || (typeof tag === 'string' && languageTag.test(tag)))
      ? factory.literal(value, tag?.toLowerCase())
      : undefined

  function objectOf(value: unknown, { type }: Definition, quads: Quad[]): Quad_Object | undefined {
    if (!isRecord(value)) return type ? nodeCalled(value) : text(value, language)
    if (!('@value' in value)) return walk(value, quads)
    const size = Object.keys(value).length
    if (size === 1 || (size === 2 && '@language' in value)) return text(value['@value'], value['@language'])
    const datatype = size === 2 && classCalled(value['@type'])
    return datatype && typeof value['@value'] === 'string'
      ? factory.literal(value['@value'], datatype)
      : undefined
  }

  function walk(node: JsonRecord, quads: Quad[]): Quad_Subject | undefined {
    const names = Object.keys(node)
    const ids = names.filter((name) => definitionOf(name)?.iri === '@id')
    const subject = ids.length === 0 ? factory.blankNode() : ids.length === 1 && nodeCalled(node[ids[0]])
    if (!subject) return undefined
    for (const name of names) {
      const definition = definitionOf(name)
      if (definition?.iri === '@id') continue
      const isType = definition?.iri === '@type'
      if (!definition || (definition.iri[0] === '@' && !isType)) return undefined
      const value = node[name]
      const objects =
        definition.container === '@language' && isRecord(value)
          ? Object.entries(value).flatMap(([tag, texts]) => [texts].flat().map((each) => text(each, tag)))
          : (Array.isArray(value) ? value : [value]).map((each) =>
              isType ? classCalled(each) : objectOf(each, definition, quads),
            )
      const predicate = factory.namedNode(isType ? expand('rdf:type') : definition.iri)
      for (const object of objects) {
        if (!object) return undefined
        quads.push(factory.quad(subject, predicate, object))
      }
    }
    return subject
  }

  return (node) => {
    const quads: Quad[] = []
    return isRecord(node) && walk(node, quads) ? quads : undefined
  }
}

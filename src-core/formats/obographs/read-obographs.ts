import * as z from 'zod'
import { checked } from '../import/fault'
import type { Outline } from '../import/outline'
import { oboIri } from '../iri'
import { interpret } from '../rdf/interpret'
import { mappingRelations, replacements } from '../rdf/properties'
import { Statements } from '../rdf/statements'
import { abbreviate, expand, isPartOf, partOf } from '../vocabulary'

const basicValue = z.object({ pred: z.string().nullish(), val: z.string().nullish() })
const propertyValue = basicValue.extend({
  meta: z.object({ basicPropertyValues: z.array(basicValue).nullish() }).nullish(),
})
const metaSchema = z.object({
  definition: propertyValue.nullish(),
  comments: z.array(z.string()).nullish(),
  synonyms: z.array(propertyValue).nullish(),
  basicPropertyValues: z.array(propertyValue).nullish(),
  deprecated: z.boolean().nullish(),
  xrefs: z.array(z.unknown()).nullish(),
  subsets: z.array(z.unknown()).nullish(),
})
const meta = metaSchema.nullish()
const graphSchema = z.looseObject({
  id: z.string().nullish(),
  lbl: z.string().nullish(),
  meta,
  nodes: z
    .array(z.object({ id: z.string(), lbl: z.string().nullish(), type: z.string().nullish(), meta }))
    .nullish(),
  edges: z.array(z.object({ sub: z.string(), pred: z.string(), obj: z.string(), meta })).nullish(),
})

type Meta = z.infer<typeof meta>

export function readObographs(content: unknown, file: string): Outline {
  const { graphs } = checked(z.object({ graphs: z.array(graphSchema) }), content, file)
  const statements = new Statements()
  let statesLanguage = false
  for (const { id, lbl, meta, nodes, edges, ...axioms } of graphs) {
    // IDs may be CURIEs, but where the graph names its own base, as ours do, each is a whole IRI.
    const namesBase = meta?.basicPropertyValues?.some(
      ({ pred }) => pred === expand('vann:preferredNamespaceUri'),
    )
    statesLanguage ||= !!languageOf(meta)
    const iriOf = (node: string): string =>
      node === 'owl:Thing' ? expand(node) : namesBase ? node : oboIri(node)
    describe(statements, id ?? '_:graph', expand('owl:Ontology'), lbl, meta, iriOf)
    const isTyped = nodes?.some(({ type }) => type === 'CLASS')
    for (const node of nodes ?? []) {
      const type = node.type ?? (isTyped ? 'untyped node' : 'CLASS')
      describe(
        statements,
        iriOf(node.id),
        type === 'CLASS' ? expand('owl:Class') : type.toLowerCase(),
        node.lbl,
        node.meta,
        iriOf,
      )
    }
    for (const { sub, pred, obj, meta } of edges ?? []) {
      const property =
        /^is_a$|subClassOf$/.test(pred) || isPartOf(pred) ? 'rdfs:subClassOf' : abbreviate(pred)
      if (property === 'rdfs:subClassOf' || property === 'skos:broader') {
        const annotations = (meta?.basicPropertyValues ?? []).map(({ pred, val }) => ({
          property: abbreviate(pred ?? ''),
          value: val ?? '',
        }))
        const value = isPartOf(pred) ? `_:${obj}` : iriOf(obj)
        if (isPartOf(pred)) {
          statements.add({ subject: value, property: 'owl:onProperty', value: expand(partOf) })
          statements.add({ subject: value, property: 'owl:someValuesFrom', value: iriOf(obj) })
        }
        statements.add({ subject: iriOf(sub), property, value, annotations })
      } else statements.notes.skip(abbreviate(pred))
    }
    for (const [name, list] of Object.entries(axioms))
      if (Array.isArray(list)) statements.notes.skip(name, list.length)
  }
  return Object.assign(interpret(statements), { format: 'obographs', keepsUntagged: !statesLanguage })
}

function languageOf(meta: z.infer<typeof propertyValue>['meta']): string | null | undefined {
  return meta?.basicPropertyValues?.find(({ pred }) => pred === expand('dcterms:language'))?.val
}

function synonymProperty(scope?: string | null): string {
  return /^has(Narrow|Broad|Related)Synonym$/.test(scope ?? '') ? `oboInOwl:${scope}` : 'skos:altLabel'
}

function describe(
  statements: Statements,
  node: string,
  type: string,
  label: string | null | undefined,
  meta: Meta,
  iriOf: (node: string) => string,
): void {
  const ownLanguage = type === expand('owl:Class') ? languageOf(meta) : undefined
  const add = (property: string, { val, meta }: z.infer<typeof propertyValue>): void => {
    if (!val) return
    const isNode =
      property === 'skos:related' || replacements.includes(property) || mappingRelations.has(property)
    const language = languageOf(meta) ?? ownLanguage ?? ''
    statements.add({
      subject: node,
      property,
      ...(isNode ? { value: iriOf(val) } : { value: val, language }),
    })
  }
  statements.add({ subject: node, property: 'rdf:type', value: type })
  add('rdfs:label', { val: label })
  if (!meta) return
  add('skos:definition', meta.definition ?? {})
  for (const val of meta.comments ?? []) add('rdfs:comment', { val })
  for (const synonym of meta.synonyms ?? []) add(synonymProperty(synonym.pred), synonym)
  for (const value of meta.basicPropertyValues ?? []) add(abbreviate(value.pred ?? ''), value)
  if (meta.deprecated) add('owl:deprecated', { val: 'true' })
  statements.notes.skip('xref', meta.xrefs?.length ?? 0)
  statements.notes.skip('subset', meta.subsets?.length ?? 0)
}

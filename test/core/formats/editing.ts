import fc from 'fast-check'
import type { ExportFormat } from '@core/formats/catalogue'
import { textsOf } from '@core/formats/export/texts'
import { writeTaxonomy, type WriteOptions } from '@core/formats/write'
import { InputError } from '@core/input-error'
import type { Edit } from '@core/taxonomy/edit'
import { Hierarchy } from '@core/taxonomy/hierarchy'
import type { Taxonomy } from '@core/taxonomy/model'
import { planEdit } from '@core/taxonomy/plan-edit'
import { bytesOf } from '../../support/sources'
import { read } from './reading'

/** A file opened as the window opens it, to edit and write back. */
export async function open(name: string, content: string | Uint8Array) {
  const { taxonomy, source } = await read(name, content, { keepSource: true })
  const hierarchy = new Hierarchy(taxonomy)
  return {
    hierarchy,
    id: (label: string) => [...hierarchy.concepts.values()].find((concept) => concept.label === label)!.id,
    edit: (edit: Edit) => hierarchy.apply(planEdit(hierarchy, edit).changes),
    async write(format: ExportFormat = source!.format!, options?: WriteOptions) {
      const written = await writeTaxonomy(hierarchy.toTaxonomy(), format, { source, ...options })
      return { ...written, text: Buffer.from(bytesOf(written.content)).toString() }
    },
  }
}

/** The lines that only one of two texts has, each after its sign. */
export function diff(before: string, after: string) {
  const added = after.split(/\r?\n/)
  const removed = before.split(/\r?\n/).filter((line) => {
    const at = added.indexOf(line)
    return at < 0 || !added.splice(at, 1)
  })
  return [...removed.map((line) => `-${line}`), ...added.map((line) => `+${line}`)]
}

const words = ['sea "kayak"', 'Zürich <&> 白', 'a\\b {c=1} ! d', "it's #1; ok.", 'raft', 'x, y]', '😀 $& $1']
export const steps = fc.array(
  fc.record({ kind: fc.nat(14), a: fc.nat(), b: fc.nat(), word: fc.constantFrom(...words) }),
  { minLength: 1, maxLength: 8 },
)
type Step = typeof steps extends fc.Arbitrary<(infer Each)[]> ? Each : never

/** Applies the edits that the taxonomy allows. */
export function applySteps({ hierarchy, edit }: Awaited<ReturnType<typeof open>>, list: Step[]) {
  for (const [index, { kind, a, b, word }] of list.entries()) {
    const concepts = [...hierarchy.concepts.values()]
    if (concepts.length < 3) return
    const [own, { id: other }] = [concepts[a % concepts.length], concepts[b % concepts.length]]
    const [concept, text] = [own.id, `${word} ${index}`]
    const parent = hierarchy.parentLinks(concept)[0]?.parent
    if (kind === 14) {
      const before = hierarchy.parentLinks(concept)[0]
      const scored = { status: 'proposed', decided: undefined, confidence: 0.4, entropy: 1e-7 } as const
      if (before) hierarchy.apply([{ table: 'links', before, after: { ...before, ...scored } }])
      continue
    }
    const edits: Edit[] = [
      { type: 'add', label: text, parent: other },
      { type: 'add', label: text },
      { type: 'move', child: concept, from: parent, to: other },
      { type: 'move', child: concept, from: parent, to: other, relation: b % 2 ? 'part' : 'topic' },
      { type: 'accept', child: concept, parent: other },
      { type: 'makeTop', concept },
      { type: 'merge', concept, into: other },
      { type: 'delete', concept },
      { type: 'addAbove', label: text, child: concept, from: parent },
      { type: 'relate', concept, other },
      { type: 'describe', concept, text: { label: text } },
      { type: 'describe', concept, text: { synonyms: [...own.synonyms.slice(1), text] } },
      {
        type: 'describe',
        concept,
        text: { definition: b % 3 ? `${text}\nAnd more.` : '', note: b % 2 ? text : '' },
      },
      { type: 'describe', concept, text: { notation: text, translations: { fr: { label: text } } } },
    ]
    try {
      edit(edits[kind])
    } catch (error) {
      if (!(error instanceof InputError)) throw error
    }
  }
}

/** What a file must show of a taxonomy, by IRI. `iris` are those that an export gave out. */
export function shown(
  { metadata, concepts, links }: Taxonomy,
  format: ExportFormat,
  iris: Record<string, string> = {},
) {
  const iriOf = new Map(concepts.map(({ id, iri }) => [id, iri ?? iris[id]]))
  const texts = concepts.flatMap((concept) =>
    textsOf(format === 'obo' ? { ...concept, translations: {} } : concept, metadata.language).flatMap(
      ({ role, value }) =>
        (role === 'note' ? value.split('\n\n') : [value]).map(
          (part) => `${iriOf.get(concept.id)} ${role} ${part}`,
        ),
    ),
  )
  const described = concepts.map(
    ({ id, notation, related = [] }) =>
      `${iriOf.get(id)} ${notation} ${related.map((other) => iriOf.get(other)).sort()}`,
  )
  const placed = links
    .filter(({ status }) => status !== 'rejected')
    .map(({ child, parent, status, relation = 'kind' }) =>
      [iriOf.get(child), iriOf.get(parent), status, format.startsWith('skos') ? '' : relation].join(' '),
    )
  return [...new Set([...texts, ...described, ...placed])].sort()
}

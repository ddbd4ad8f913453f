import { InputError, messageOf } from '../input-error'
import { peek, type PeekedSource } from '../io/bytes'
import type { ByteSource } from '../io/file'
import { hasExtension } from '../io/file-name'
import { parseLooseJson } from '../io/json'
import { readText } from '../io/text'
import type { ConceptId, Taxonomy } from '../taxonomy/model'
import { assemble } from './import/assemble'
import { fileFault } from './import/fault'
import { LimitError } from './import/limits'
import { Outline } from './import/outline'
import { repair } from './import/repair'
import { syntaxOf } from './import/syntax'
import { Notes } from './notes'
import { withEstimatesInline } from '../taxonomy/estimates'
import { exportFormats } from './catalogue'
import { largestSource, Recording, type Source } from './source'
import { megabytes } from '../io/limits'
import { decodedAs } from '../io/encoding'
import type { TableChoice } from './table/choice'

export interface ReadOptions {
  /** The language whose labels become the concepts' own. By default, the one that has the most. */
  language?: string
  onRead?: (storedBytes: number) => void
  /** How to read a table or a text whose content leaves that open. */
  table?: TableChoice
  /** Also gives the file itself, for writing back. */
  keepSource?: boolean
  /** Takes the taxonomy out of a project file, which is no format of this floor. */
  readProject?: (source: ByteSource) => Promise<Taxonomy>
}

export interface ImportedTaxonomy {
  taxonomy: Taxonomy
  /** What could not be kept, in sentences. */
  notes: string[]
  /** The cycles that were broken. Each concept is a child of the next, and the last of the first. */
  cycles: ConceptId[][]
  /** The concepts that had no label, and are named after their identifier. */
  unlabelled: ConceptId[]
  source?: Source & { digest: string }
}

/** Tells the format by the content, and fetches nothing that the file refers to. */
export async function readTaxonomy(source: ByteSource, options: ReadOptions = {}): Promise<ImportedTaxonomy> {
  const decoded = decodedAs(source, options.table?.encoding)
  const recording = options.keepSource ? new Recording(decoded) : undefined
  const peeked = await peek(recording ?? decoded, options.onRead)
  const ownNotes = new Notes()
  const found = await read(peeked, ownNotes, options).catch((error: unknown) => {
    throw error instanceof LimitError ? fileFault(source.name, error.message) : error
  })
  const isOutline = found instanceof Outline
  const { taxonomy, unlabelled } = isOutline
    ? assemble(found, options.language)
    : { taxonomy: found, unlabelled: [] }
  if (isOutline && taxonomy.concepts.length + taxonomy.retired.length === 0) {
    throw new InputError(`${source.name} declares no class, concept or term.`)
  }
  const { notes, format } = isOutline ? found : { notes: ownNotes, format: 'json' as const }
  const repaired = repair(taxonomy, notes)
  if (!recording) return { ...repaired, notes: notes.sentences(), unlabelled }
  const canBeKept = format && exportFormats[format].syntax
  const content = canBeKept && recording.content
  if (canBeKept && !content)
    notes.add(`Files over ${megabytes(largestSource)}, which cannot be written back`, source.name)
  return {
    ...repaired,
    notes: notes.sentences(content && 'Kept for writing back, but not shown'),
    unlabelled,
    source: { name: source.name, format, content, notes: notes.sentences(), digest: recording.digest },
  }
}

async function read(
  source: PeekedSource,
  notes: Notes,
  { readProject, table }: ReadOptions,
): Promise<Outline | Taxonomy> {
  const syntax = syntaxOf(source)
  switch (syntax) {
    case 'project':
      if (!readProject) throw new InputError(`${source.name} is a project file, and not a taxonomy.`)
      return withEstimatesInline(await readProject(source))
    case 'json':
      return readAnyJson(source, notes)
    case 'yaml':
      return (await import('./table/read-yaml')).readYaml(source)
    case 'xml':
      return (await import('./xml/read-xml')).readXml(source)
    case 'turtle':
    case 'functional':
    case 'obo':
      return (await import('./read-statements')).readStatements(source, syntax)
    case 'table':
      return (await import('./table/read-table')).readTable(source, table)
  }
}

async function readAnyJson(source: PeekedSource, notes: Notes): Promise<Outline | Taxonomy> {
  const file = source.name
  const text = await readText(source)
  let content: Record<string, unknown> | null
  try {
    content = parseLooseJson(
      hasExtension(file, 'jsonl', 'ndjson') ? `[${text.trim().replace(/\}\s*\n(?=\s*\{)/g, '},\n')}]` : text,
    ) as typeof content
  } catch (error) {
    const position = /position (\d+)/.exec(messageOf(error))?.[1]
    const line = position ? text.slice(0, Number(position)).split('\n').length : undefined
    throw fileFault(file, `the JSON is damaged or cut short: ${messageOf(error)}.`, line)
  }
  if (content?.graphs) return (await import('./obographs/read-obographs')).readObographs(content, file)
  if (content?.format === 'espalier' || (content?.concepts && (content.links ?? content.formatVersion))) {
    return (await import('./read-json')).readJson(content, file, notes)
  }
  if (/"@(context|graph|id)"\s*:/.test(text))
    return (await import('./read-statements')).readJsonLd(content, file)
  const tree = (await import('./table/json-tree')).readJsonTree(content, file)
  if (tree) return tree
  throw new InputError(
    `${file} is neither Espalier JSON, OBO Graphs JSON, JSON-LD nor a tree: it has no "format": "espalier", no "graphs", no "@context" and no "name" with "children".`,
  )
}

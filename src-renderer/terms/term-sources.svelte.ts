import type { TableChoice } from '@core/formats/table/choice'
import type { FileRef } from '@core/io/file'
import type { TermsRead } from '@core/project/read-terms'
import { defaultMetadata } from '@core/taxonomy/defaults'
import type { TermEdit } from '@core/taxonomy/edit'
import { Gate } from '@core/taxonomy/gate'
import type { ConceptId } from '@core/taxonomy/model'
import { likelySynonymsOf } from '../curate/likely-synonyms.svelte'
import { app } from '../state/app.svelte'
import { applyEdit, travel } from '../state/editing'
import { importInto } from '../state/files'
import { runInForeground } from '../state/foreground'
import { notices, notify } from '../state/notices.svelte'
import { perSession } from '../state/per-session.svelte'
import type { Session } from '../state/session.svelte'
import { askReading, chooseReading } from '../tables/choose-reading'
import { languageName } from './languages'
import { matchLanguageOf } from '@core/project/languages'

/** Beyond the terms that are suggested, the finder lists more for the curator to pick from. */
const mostFound = 1000
const foundPerSuggested = 3

interface ReadFile {
  file: FileRef
  table: TableChoice
}

/** What the gate made of the last terms to arrive. */
export interface Arrival {
  added: Set<ConceptId>
  /** How many joined the list without a tick. */
  suggested: number
  /** The project had no terms before, so none needs marking as new. */
  isFirst: boolean
  /** Each incoming label, and the concept that it already stood for. */
  present: { label: string; id: ConceptId }[]
  deleted: string[]
  /** What the reader left out or changed. */
  notes: string[]
  source?: ReadFile
  /** The ID of its undo step. */
  step?: string
}

/** The ways in which terms join a project. */
class TermSources {
  /** A taxonomy whose links the curator may keep, or leave. */
  offered = $state.raw<ReadFile & { read: TermsRead }>()
  arrival = $state.raw<Arrival>()

  constructor(private readonly session: Session) {
    session.onCommit(({ log }) => {
      if (log?.how === 'draft' || log?.how === 'undo') this.arrival = undefined
    })
  }

  /** By new term, the concept from before that it probably means. */
  readonly likelySynonyms = $derived.by(() => {
    const added = this.arrival?.added ?? new Set()
    const pairs = likelySynonymsOf(this.session).sets.flatMap((set) => {
      const older = set.find((id) => !added.has(id))
      return older === undefined ? [] : set.filter((id) => added.has(id)).map((id) => [id, older] as const)
    })
    return new Map(pairs)
  })

  private get isEmpty(): boolean {
    const { concepts, suggestions, retired } = this.session.hierarchy
    return concepts.size + suggestions.size + retired.size === 0
  }

  async find(from: 'text' | 'tags'): Promise<void> {
    const { session } = this
    const { corpus, metadata } = session.project
    const { concepts, suggestions } = session.hierarchy
    // In a new project, the documents say what its language is.
    const isNew = this.isEmpty && matchLanguageOf(session.project) === defaultMetadata.language
    const found = await runInForeground('Finding terms', 'findTerms', {
      corpus,
      language: isNew ? undefined : matchLanguageOf(session.project),
      from,
      top: mostFound,
      known: [...concepts.values(), ...suggestions.values()].map(({ label, synonyms }) => ({
        label,
        synonyms,
      })),
    })
    if (!found) return
    const terms = found.terms
      .slice(0, from === 'tags' ? mostFound : found.suggested * foundPerSuggested)
      .map(({ label, synonyms }, rank) => ({ label, synonyms, suggested: rank >= found.suggested }))
    const isOther = isNew && found.language !== metadata.language
    if (isOther) await session.update({ metadata: { ...metadata, language: found.language } })
    if (this.isEmpty) await session.update({ settings: { ...session.project.settings, topics: true } })
    await this.admit({ type: 'addTerms', terms, found: true })
    if (isOther)
      notify(`The documents are in ${languageName(found.language)}, so that is now the project's language.`)
  }

  async addFile(file: FileRef, chosen?: TableChoice): Promise<void> {
    const table = chosen ?? (await chooseReading({ file, as: 'terms' }))
    const read = table && (await runInForeground(`Reading ${file.name}`, 'readTerms', { file, table }))
    if (read?.fromTaxonomy && this.isEmpty) this.offered = { file, table: table!, read }
    else if (read) await this.addRead(read, { file, table: table! })
  }

  addRead({ terms, ignored, isThesaurus, notes }: TermsRead, source?: ReadFile): Promise<void> {
    const edit = isThesaurus
      ? ({ type: 'applyThesaurus', terms, ignored } as const)
      : ({ type: 'addTerms', terms } as const)
    return this.admit(edit, notes, source)
  }

  /** Takes back the terms of the last file, and reads it as the curator now says. */
  async readAgain({ source, step }: Arrival): Promise<void> {
    const { session } = this
    const table = await askReading({ file: source!.file, as: 'terms' }, source!.table)
    if (!table) return
    if (step && session.history.next('undo')?.id === step) await travel(session, 'undo')
    await this.addFile(source!.file, table)
  }

  async takeOffered(withLinks: boolean): Promise<void> {
    const { file, table, read } = this.offered!
    this.offered = undefined
    if (!withLinks) return this.addRead(read, { file, table })
    const report = await importInto(this.session, file, table)
    if (!report) return
    app.report = report
    notify(`${report.title}, with their links.`)
  }

  private async admit(
    edit: Extract<TermEdit, { terms: unknown }>,
    notes: string[] = [],
    source?: ReadFile,
  ): Promise<void> {
    const { session } = this
    const isFirst = this.isEmpty
    const arrival: Arrival = {
      isFirst,
      added: new Set(),
      suggested: 0,
      present: [],
      deleted: [],
      notes,
      source,
    }
    await applyEdit(
      session,
      () => {
        const labels = edit.terms.filter(({ suggested }) => !suggested).map(({ label }) => label)
        new Gate(session.hierarchy).admitAll(labels).forEach((admission, at) => {
          if (admission.status === 'present') arrival.present.push({ label: labels[at], id: admission.id })
          else if (admission.status === 'deleted') arrival.deleted.push(labels[at])
        })
        return edit
      },
      ({ changes }) => {
        arrival.step = session.history.next('undo')?.id
        for (const { table, before, after } of changes)
          if (table === 'concepts' && !before) arrival.added.add(after!.id)
          else if (table === 'suggestions' && !before) arrival.suggested++
      },
    )
    arrival.present = arrival.present.filter(({ id }) => !arrival.added.has(id))
    notices.show()
    this.arrival = isFirst && !source && notes.length === 0 ? undefined : arrival
    if (!isFirst && arrival.added.size > 0) likelySynonymsOf(session).find(true)
  }
}

export const termSourcesOf = perSession((session) => new TermSources(session))

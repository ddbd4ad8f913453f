import type { FileRef } from '@core/io/file'
import type { TermsRead } from '@core/jobs/corpus/read-terms'
import type { Term } from '@core/matching/term'
import { defaultMetadata } from '@core/taxonomy/defaults'
import type { TermEdit } from '@core/taxonomy/edit'
import { Gate } from '@core/taxonomy/gate'
import type { ConceptId } from '@core/taxonomy/model'
import { changesBetween } from '@core/taxonomy/changes-between'
import { counted } from '@core/wording'
import { app } from '../state/app.svelte'
import { applyEdit } from '../state/editing'
import { runInForeground } from '../state/foreground'
import { notify } from '../state/notices.svelte'
import { perSession } from '../state/per-session.svelte'
import type { Session } from '../state/session.svelte'
import { languageName } from './languages'
import { matchLanguageOf } from '@core/project/languages'

/** Beyond the terms that are suggested, the finder lists more for the curator to pick from. */
const mostFound = 1000
const foundPerSuggested = 3

/** What the gate made of the last terms to arrive. */
export interface Arrival {
  added: Set<ConceptId>
  /** Each incoming label, and the concept that it already stood for. */
  present: { label: string; id: ConceptId }[]
  deleted: string[]
}

/** The ways in which terms join a project. */
class TermSources {
  /** A taxonomy whose links the curator may keep, or leave. */
  offered = $state.raw<{ file: FileRef; terms: Term[] }>()
  arrival = $state.raw<Arrival>()

  constructor(private readonly session: Session) {
    session.onCommit(({ log }) => {
      if (log?.how === 'draft' || log?.how === 'undo') this.arrival = undefined
    })
  }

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
    await this.admit({ type: 'addTerms', terms, found: true })
    if (isOther)
      notify(`The documents are in ${languageName(found.language)}, so that is now the project's language.`)
  }

  async addFile(file: FileRef): Promise<void> {
    const read = await runInForeground(`Reading ${file.name}`, 'readTerms', { file })
    if (read?.fromTaxonomy && this.isEmpty) this.offered = { file, terms: read.terms }
    else if (read) await this.addRead(read)
  }

  addRead({ terms, ignored, isThesaurus }: TermsRead): Promise<void> {
    return this.admit(isThesaurus ? { type: 'applyThesaurus', terms, ignored } : { type: 'addTerms', terms })
  }

  async takeOffered(withLinks: boolean): Promise<void> {
    const { session } = this
    const { file, terms } = this.offered!
    this.offered = undefined
    if (!withLinks) return this.admit({ type: 'addTerms', terms })
    const imported = await runInForeground(`Opening ${file.name}`, 'importTaxonomy', { file })
    if (!imported) return
    const summary = `Imported ${counted(terms.length, 'concept')} from ${file.name}`
    await session.commit(() => ({
      changes: changesBetween(session.taxonomy(), imported.taxonomy),
      project: { metadata: { ...imported.taxonomy.metadata, title: session.project.metadata.title } },
      log: { how: 'import', summary },
    }))
    app.report = { title: summary, lines: imported.notes }
    notify(`${summary}, with their links.`)
  }

  private async admit(edit: Extract<TermEdit, { terms: unknown }>): Promise<void> {
    const { session } = this
    const arrival: Arrival = { added: new Set(), present: [], deleted: [] }
    const isFirst = this.isEmpty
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
        for (const { table, before, after } of changes)
          if (table === 'concepts' && !before) arrival.added.add(after!.id)
      },
    )
    arrival.present = arrival.present.filter(({ id }) => !arrival.added.has(id))
    this.arrival = isFirst ? undefined : arrival
  }
}

export const termSourcesOf = perSession((session) => new TermSources(session))

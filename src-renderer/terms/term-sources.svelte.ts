import type { FileRef } from '@core/io/file'
import { limits } from '@core/io/limits'
import type { TermsRead } from '@core/jobs/corpus/read-terms'
import { changesBetween } from '@core/taxonomy/changes-between'
import { defaultMetadata } from '@core/taxonomy/defaults'
import type { ListedTerm, Term } from '@core/terms/term'
import { withTerms, withThesaurus } from '@core/terms/term-edits'
import { counted, grouped } from '@core/wording'
import { app } from '../state/app.svelte'
import { runInForeground } from '../state/foreground'
import { notify } from '../state/notices.svelte'
import { perSession } from '../state/per-session.svelte'
import type { Session } from '../state/session.svelte'
import { editTerms } from './edit-terms'
import { languageName } from './languages'

/** Beyond the terms that are suggested, the finder lists more for the curator to pick from. */
const mostFound = 1000
const foundPerSuggested = 3

/** The ways in which terms join a project's list. */
class TermSources {
  /** A taxonomy whose links the curator may keep, or leave. */
  offered = $state.raw<{ file: FileRef; terms: Term[] }>()

  constructor(private readonly session: Session) {}

  async find(from: 'text' | 'tags'): Promise<void> {
    const { session } = this
    const { corpus, metadata } = session.project
    // In a new project, the documents say what its language is.
    const isNew =
      session.terms.length + session.hierarchy.concepts.size === 0 &&
      metadata.language === defaultMetadata.language
    const language = isNew ? undefined : metadata.language
    const found = await runInForeground('Finding terms', 'findTerms', {
      corpus,
      language,
      from,
      top: mostFound,
      known: [...session.hierarchy.concepts.values(), ...session.terms].map(({ label, synonyms }) => ({
        label,
        synonyms,
      })),
    })
    if (!found) return
    const terms = found.terms
      .slice(0, from === 'tags' ? mostFound : found.suggested * foundPerSuggested)
      .map((term, rank) => ({ ...term, included: rank < found.suggested }))
    const isOther = found.language !== metadata.language
    if (isOther) await session.update({ metadata: { ...metadata, language: found.language } })
    await this.add((list) => withTerms(list, terms))
    if (isOther)
      notify(`The documents are in ${languageName(found.language)}, so that is now the project's language.`)
  }

  async addFile(file: FileRef): Promise<void> {
    const read = await runInForeground(`Reading ${file.name}`, 'readTerms', { file })
    if (
      read?.fromTaxonomy &&
      this.session.hierarchy.concepts.size + this.session.hierarchy.retired.size === 0
    ) {
      this.offered = { file, terms: read.terms }
    } else if (read) await this.addRead(read)
  }

  addRead({ terms, ignored, isThesaurus }: TermsRead): Promise<void> {
    return this.add((list) =>
      isThesaurus ? withThesaurus(list, terms, ignored) : withTerms(list, included(terms)),
    )
  }

  async takeOffered(withLinks: boolean): Promise<void> {
    const { session } = this
    const { file, terms } = this.offered!
    this.offered = undefined
    if (!withLinks) return this.add((list) => withTerms(list, included(terms)))
    const imported = await runInForeground(`Opening ${file.name}`, 'importTaxonomy', { file })
    if (!imported) return
    const summary = `Imported ${counted(terms.length, 'concept')} from ${file.name}`
    await session.commit(() => ({
      changes: changesBetween(session.taxonomy(), imported.taxonomy),
      terms: withTerms(session.terms, included(terms)),
      project: { metadata: { ...imported.taxonomy.metadata, title: session.project.metadata.title } },
      log: { how: 'import', summary },
    }))
    app.report = { title: summary, lines: imported.notes }
    notify(`${summary}, with their links.`)
  }

  private add(edit: (list: ListedTerm[]) => ListedTerm[]): Promise<void> {
    const checked = (list: ListedTerm[]): ListedTerm[] => {
      const longer = edit(list)
      if (longer.length <= limits.terms) return longer
      throw new Error(`A project may have ${grouped(limits.terms)} terms at most. Nothing was added.`)
    }
    const describe = (before: ListedTerm[], after: ListedTerm[]): string => {
      const known = new Set(before.map(({ label }) => label))
      const added = after.filter(({ label }) => !known.has(label))
      const excluded = added.filter((term) => !term.included).length
      if (added.length === 0) return 'There were no new terms.'
      return `Added ${counted(added.length - excluded, 'term')}${excluded > 0 ? `, and ${grouped(excluded)} more to pick from` : ''}.`
    }
    return editTerms(this.session, { change: checked, describe })
  }
}

function included(terms: Term[]): ListedTerm[] {
  return terms.map((term) => ({ ...term, included: true }))
}

export const termSourcesOf = perSession((session) => new TermSources(session))

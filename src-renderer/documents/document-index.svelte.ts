import { untrack } from 'svelte'
import { hasDocuments } from '@core/corpus/has-documents'
import { isInCapitals } from '@core/matching/phrases'
import type { Term } from '@core/matching/term'
import { matchLanguageOf } from '@core/project/languages'
import type { Catalogue } from '@core/tagging/inverted-index'
import { RollUp } from '@core/tagging/roll-up'
import type { Tagging } from '@core/tagging/tagger'
import type { Concept, ConceptId } from '@core/taxonomy/model'
import { termOf } from '@core/terms/term-of'
import { JobRun } from '../state/job-run.svelte'
import { perSession } from '../state/per-session.svelte'
import type { Session } from '../state/session.svelte'

interface Postings {
  /** The row whose names were looked for. */
  concept: Concept
  documents: Int32Array
}

interface Indexed {
  setting: string
  catalogue: Catalogue
  inCapitals: boolean
  postings: Map<ConceptId, Postings>
}

/**
 * Which documents mention which concept. From its first use it follows the project: a move changes the counts at
 * once, and only a concept that is new or has other names is looked for again. It holds no text.
 */
export class DocumentIndex {
  readonly run = new JobRun()
  /** Undefined until the documents have been read. It is a new object after each edit. */
  readonly rollUp: RollUp | undefined
  readonly catalogue: Catalogue | undefined
  private indexed = $state.raw<Indexed>()
  private readonly setting: string
  /** Counts the commits that add a concept or change its names. */
  private renamings = $state(0)
  /** The setting of the last run, and whether that ended well. A failure or Cancel is not retried unasked. */
  private last = { setting: '', isDone: true }

  constructor(private readonly session: Session) {
    this.setting = $derived(
      JSON.stringify([
        session.project.corpus,
        session.project.settings.match,
        matchLanguageOf(session.project),
      ]),
    )
    const current = $derived(this.indexed?.setting === this.setting ? this.indexed : undefined)
    this.catalogue = $derived(current?.catalogue)
    this.rollUp = $derived(
      current &&
        new RollUp(
          session.hierarchy,
          current.catalogue.years.length,
          (id) => current.postings.get(id)?.documents,
        ),
    )
    session.onCommit(({ changes = [] }) => {
      const isRenamed = changes.some(
        ({ table, before, after }) =>
          table === 'concepts' && after && !(before && this.hasSameNames(before, after)),
      )
      if (isRenamed) this.renamings++
    })
    $effect(() => {
      void [this.setting, this.renamings]
      untrack(() => {
        if (this.last.isDone || this.last.setting !== this.setting) void this.update()
      })
    })
  }

  /** The documents that mention the concept or anything below it, each once. Undefined while that is unknown. */
  count(id: ConceptId): number | undefined {
    return this.indexed?.postings.has(id) ? this.rollUp?.count(id) : undefined
  }

  /** How to look for these concepts, or suggestions, in the project's documents. */
  tagging(concepts: Concept[]): Tagging {
    const { project } = this.session
    return {
      terms: concepts.map((concept) => this.termOf(concept)),
      match: project.settings.match,
      language: matchLanguageOf(project),
      inCapitals: this.indexed?.inCapitals,
    }
  }

  /** Reads the files again, as after one has changed. */
  reload(): Promise<void> {
    return this.update(true)
  }

  /** Takes in any change to the files. Where there is none, the cache answers. */
  refresh(): void {
    if (this.last.isDone && this.catalogue) void this.update(false, true)
  }

  private termOf(concept: Concept): Term {
    const { project } = this.session
    const { label, synonyms } = termOf(concept, matchLanguageOf(project), project.metadata)
    return { label, synonyms }
  }

  private hasSameNames(a: Concept, b: Concept | undefined): boolean {
    return a === b || (b !== undefined && JSON.stringify(this.termOf(a)) === JSON.stringify(this.termOf(b)))
  }

  private async update(afresh = false, checksFiles = false): Promise<void> {
    const { setting, session } = this
    const { corpus } = session.project
    if (!hasDocuments(corpus)) return this.run.cancel()
    const earlier = !afresh && this.indexed?.setting === setting ? this.indexed : undefined
    const all = [...session.hierarchy.concepts.values()]
    let wanted = all.filter(
      (concept) => !this.hasSameNames(concept, earlier?.postings.get(concept.id)?.concept),
    )
    if (earlier && wanted.length === 0 && !checksFiles) return
    const inCapitals = isInCapitals(all)
    if (inCapitals !== earlier?.inCapitals) wanted = all

    this.last = { setting, isDone: false }
    const index = await this.run.run('indexDocuments', {
      corpus,
      tagging: { ...this.tagging(wanted), inCapitals },
      afresh,
    })
    if (!index) return
    const { postings: lists, postingStarts, ...catalogue } = index
    // If a file has changed, the documents have other numbers.
    const kept = earlier?.catalogue.store.key === catalogue.store.key ? earlier : undefined
    const found = wanted.map((concept, at): [ConceptId, Postings] => [
      concept.id,
      { concept, documents: lists.subarray(postingStarts[at], postingStarts[at + 1]) },
    ])
    if (!kept || found.length > 0)
      this.indexed = {
        setting,
        inCapitals,
        catalogue: kept?.catalogue ?? catalogue,
        postings: new Map([...(kept?.postings ?? []), ...found]),
      }
    this.last.isDone = true
    await this.update()
  }
}

export const documentIndexOf = perSession((session) => new DocumentIndex(session))

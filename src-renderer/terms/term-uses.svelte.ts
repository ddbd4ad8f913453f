import { hasDocuments } from '@core/corpus/has-documents'
import type { TermUse } from '@core/jobs/corpus/count-terms'
import type { Term } from '@core/matching/term'
import { JobRun } from '../state/job-run.svelte'
import { perSession } from '../state/per-session.svelte'
import type { Session } from '../state/session.svelte'

// Every edit looks at every term, and most of them are the same objects as before.
const keys = new WeakMap<Term, string>()

function keyOf(term: Term): string {
  if (!keys.has(term)) keys.set(term, [term.label, ...term.synonyms].join('\n'))
  return keys.get(term)!
}

/** How many documents use each term, with examples. Only a term that is new or changed is counted again. */
class TermUses {
  readonly run = new JobRun()
  private counted = $state.raw({ setting: '', uses: new Map<string, TermUse>() })
  /** The terms of the running count, so that ticking a box does not start it afresh. */
  private awaited = ''
  private readonly setting: string

  constructor(private readonly session: Session) {
    this.setting = $derived.by(() => {
      const { corpus, settings, metadata } = session.project
      return JSON.stringify([corpus, settings.match, metadata.language])
    })
  }

  get hasDocuments(): boolean {
    return hasDocuments(this.session.project.corpus)
  }

  of(term: Term): TermUse | undefined {
    return this.counted.setting === this.setting ? this.counted.uses.get(keyOf(term)) : undefined
  }

  async count(): Promise<void> {
    const { setting } = this
    const { concepts, suggestions } = this.session.hierarchy
    const terms = [...concepts.values(), ...suggestions.values()]
      .filter((term) => !term.heading && !this.of(term))
      .map(({ label, synonyms }) => ({ label, synonyms }))
    const wanted = setting + terms.map(keyOf).join('\0')
    if (!this.hasDocuments || terms.length === 0) return this.run.cancel()
    if (this.run.running && wanted === this.awaited) return
    this.awaited = wanted
    const { corpus, settings, metadata } = this.session.project
    const uses = await this.run.run('countTerms', {
      corpus,
      terms,
      match: settings.match,
      language: metadata.language,
    })
    if (!uses) return
    const earlier = this.counted.setting === setting ? this.counted.uses : []
    this.counted = {
      setting,
      uses: new Map([...earlier, ...terms.map((term, at) => [keyOf(term), uses[at]] as const)]),
    }
  }
}

export const termUsesOf = perSession((session) => new TermUses(session))

import { hasDocuments } from '@core/corpus/has-documents'
import type { TermUse } from '@core/jobs/corpus/count-terms'
import { matchLanguageOf } from '@core/project/languages'
import type { Concept } from '@core/taxonomy/model'
import { termOf } from '@core/terms/term-of'
import { JobRun } from '../state/job-run.svelte'
import { perSession } from '../state/per-session.svelte'
import type { Session } from '../state/session.svelte'

// Every edit looks at every term, and most of them are the same objects as before.
const keys = new WeakMap<Concept, string>()

function keyOf(term: Concept): string {
  if (!keys.has(term))
    keys.set(term, JSON.stringify([term.label, term.synonyms, term.formerLabels, term.translations]))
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
      const { project } = session
      return JSON.stringify([project.corpus, project.settings.match, matchLanguageOf(project)])
    })
  }

  get hasDocuments(): boolean {
    return hasDocuments(this.session.project.corpus)
  }

  of(term: Concept): TermUse | undefined {
    return this.counted.setting === this.setting ? this.counted.uses.get(keyOf(term)) : undefined
  }

  async count(): Promise<void> {
    const { setting } = this
    const { concepts, suggestions } = this.session.hierarchy
    const terms = [...concepts.values(), ...suggestions.values()].filter(
      (term) => !term.heading && !this.of(term),
    )
    const wanted = setting + terms.map(keyOf).join('\0')
    if (!this.hasDocuments || terms.length === 0) return this.run.cancel()
    if (this.run.running && wanted === this.awaited) return
    this.awaited = wanted
    const { corpus, settings, metadata } = this.session.project
    const language = matchLanguageOf(this.session.project)
    const uses = await this.run.run('countTerms', {
      corpus,
      terms: terms.map((term) => termOf(term, language, metadata)),
      match: settings.match,
      language,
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

import type { DraftSettings } from '@core/drafting/settings'
import type { Comparison } from '@core/evaluation/gold/comparison'
import { bestOverall } from '@core/evaluation/gold/comparison-report'
import type { Evaluation } from '@core/evaluation/gold/evaluate'
import { defaultGrid } from '@core/evaluation/gold/sweep-defaults'
import type { FileRef } from '@core/io/file'
import { matchLanguageOf } from '@core/project/languages'
import type { Project, Version } from '@core/project/model'
import type { Taxonomy } from '@core/taxonomy/model'
import { JobRun } from '../state/job-run.svelte'
import { perSession } from '../state/per-session.svelte'
import type { Session } from '../state/session.svelte'

export interface Gold {
  /** `sample`, `file`, or a version's ID. */
  source: string
  name: string
  taxonomy: Taxonomy
  /** What could not be read of its file. */
  notes?: string[]
}

export type View = 'scores' | 'graph' | 'wrong' | 'missing' | 'oneSided' | 'compare'

/** Above this many concepts, reranking would make the comparison take minutes. */
const quickReranking = 400

export class EvaluationState {
  gold = $state.raw<Gold>()
  sharedOnly = $state(false)
  acceptedOnly = $state(false)
  view = $state<View>('scores')
  evaluation = $state.raw<Evaluation>()
  readonly loading = new JobRun()
  readonly scoring = new JobRun()

  rerank: boolean
  comparison = $state.raw<Comparison>()
  /** The setting that Redraft would use. */
  chosen = $state.raw<Partial<DraftSettings>>()
  readonly comparing = new JobRun()
  private comparedOn = $state('')

  constructor(private readonly session: Session) {
    this.rerank = $state(session.hierarchy.concepts.size <= quickReranking)
  }

  /** The gold standard that was last chosen for this project. A file is read as it is now. */
  async useRemembered(): Promise<void> {
    if (this.gold) return
    const { gold, corpus } = this.session.project
    const version = this.session.versions.find(({ id }) => id === gold)
    if (version) await this.useVersion(version)
    else if (typeof gold === 'object') await this.readFile(gold)
    else if (corpus.sample) await this.useSample()
  }

  async useSample(): Promise<void> {
    const sample = await this.loading.run('sample', {})
    if (sample) await this.use({ source: 'sample', name: 'WordNet', taxonomy: sample.gold }, undefined)
  }

  async useFile(): Promise<void> {
    const [file] = await window.espalier.chooseFiles('taxonomy')
    if (file) await this.readFile(file)
  }

  async useVersion(version: Version): Promise<void> {
    const taxonomy = await this.session.versionTaxonomy(version)
    await this.use({ source: version.id, name: version.name, taxonomy }, version.id)
  }

  /** Whether the documents, the concepts' names or the way of matching have changed since the comparison. */
  get comparisonIsStale(): boolean {
    return this.comparison !== undefined && this.comparedOn !== this.basis()
  }

  setOption(name: 'sharedOnly' | 'acceptedOnly', value: boolean): void {
    this[name] = value
    this.forgetComparison()
  }

  /** Scores the taxonomy as it stands. Call it in an effect, to follow the taxonomy and the gold standard. */
  async score(): Promise<void> {
    const input = this.jobInput()
    if (!input) return
    const evaluation = await this.scoring.run('evaluate', input)
    // A run that gave way to a later one has nothing to say.
    if (!this.scoring.running) this.evaluation = evaluation
  }

  async compare(): Promise<void> {
    const { corpus, settings } = this.session.project
    const basis = this.basis()
    const comparison = await this.comparing.run('sweep', {
      ...this.jobInput()!,
      ...defaultGrid,
      corpus,
      matching: { match: settings.match, dictionary: settings.dictionary },
      rerank: this.rerank,
    })
    if (!comparison) return
    this.comparedOn = basis
    this.comparison = comparison
    this.chosen = bestOverall(comparison)
  }

  private jobInput():
    { taxonomy: Taxonomy; gold: Taxonomy; sharedOnly: boolean; acceptedOnly: boolean } | undefined {
    const { gold, sharedOnly, acceptedOnly } = this
    return (
      gold && {
        taxonomy: namesAndLinks(this.session.taxonomy()),
        gold: namesAndLinks(gold.taxonomy),
        sharedOnly,
        acceptedOnly,
      }
    )
  }

  /** All that a comparison of methods depends on, but the gold standard. It drafts without the decisions. */
  private basis(): string {
    const { project, hierarchy } = this.session
    const names = Array.from(hierarchy.concepts.values(), ({ label, synonyms }) =>
      [label, ...synonyms].join('\t'),
    )
    const { match, dictionary } = project.settings
    return JSON.stringify([project.corpus, matchLanguageOf(project), match, dictionary, names.sort()])
  }

  private async readFile(file: FileRef): Promise<void> {
    const { language } = this.session.project.metadata
    const read = await this.loading.run('importTaxonomy', { file, language })
    if (read)
      await this.use({ source: 'file', name: file.name, taxonomy: read.taxonomy, notes: read.notes }, file)
  }

  private async use(gold: Gold, remembered: Project['gold']): Promise<void> {
    this.gold = gold
    this.evaluation = undefined
    this.sharedOnly = this.acceptedOnly = false
    this.forgetComparison()
    if (remembered !== this.session.project.gold) await this.session.update({ gold: remembered })
  }

  private forgetComparison(): void {
    this.comparing.cancel()
    this.comparison = this.chosen = undefined
  }
}

/** Candidates are most of a draft's size, and the page stands still while they are posted. */
function namesAndLinks(taxonomy: Taxonomy): Taxonomy {
  return { ...taxonomy, estimates: undefined }
}

export const evaluationOf = perSession((session) => new EvaluationState(session))

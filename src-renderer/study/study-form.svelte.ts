import { defaultStudySettings as defaults } from '@core/evaluation/study/defaults'
import type { StudySettings } from '@core/evaluation/study/settings'
import type { StudyResult } from '@core/evaluation/study/study'
import { studyCaption, type StudySection } from '@core/evaluation/study/study-report'
import { JobRun } from '../state/job-run.svelte'
import { perSession } from '../state/per-session.svelte'
import type { Session } from '../state/session.svelte'
import { sliceHierarchy } from '../state/sliced-taxonomy'

/** The Study screen's form and its last results. */
export class StudyForm {
  part = $state<'taxonomy' | 'study'>('taxonomy')
  section = $state<StudySection>('perturbed')
  subject = $state<'random' | 'regular' | 'own'>('random')
  pit = $state({ ...defaults.pit })
  percent = $state(defaults.share * 100)
  /** Floor numbers, as typed. */
  depths = $state('')
  trials = $state(defaults.trials)
  seed = $state(defaults.seed)
  shortcut = $state(defaults.shortcut)
  outcome = $state.raw<{ caption: string; result: StudyResult }>()
  readonly job = new JobRun()
  /** Apart from `job`, so that an estimate leaves a study running. */
  readonly estimating = new JobRun()

  constructor(readonly session?: Session) {}

  get hasTaxonomy(): boolean {
    return Boolean(this.session?.hierarchy.concepts.size)
  }

  async estimate(from: 'wordnet' | 'own'): Promise<void> {
    const taxonomy =
      from === 'own' ? this.session && (await sliceHierarchy(this.session.hierarchy)) : undefined
    this.pit = (await this.estimating.run('estimatePit', { taxonomy })) ?? this.pit
  }

  async run(): Promise<void> {
    const { floors, leastChildren } = this.pit
    const pits = {
      random: { ...this.pit },
      regular: { floors, leastChildren, mostChildren: leastChildren, exponent: 0 },
      own: defaults.pit,
    }
    const settings: StudySettings = {
      pit: pits[this.subject],
      share: this.percent / 100,
      depths: this.depths.match(/\d+/g)?.map(Number) ?? [],
      trials: this.trials,
      seed: this.seed,
      shortcut: this.shortcut,
      curves: true,
    }
    const taxonomy =
      this.subject === 'own' ? this.session && (await sliceHierarchy(this.session.hierarchy)) : undefined
    const result = await this.job.run('study', { settings, taxonomy })
    if (result) this.outcome = { caption: studyCaption(settings, result, taxonomy?.metadata.title), result }
  }
}

const withoutProject = new StudyForm()
const ofProject = perSession((session) => new StudyForm(session))

export function studyFormOf(session?: Session): StudyForm {
  return session ? ofProject(session) : withoutProject
}

import type { Corpus, CorpusFile } from '@core/corpus/document'
import type { FileRef } from '@core/io/file'
import type { FileFailure, FileOutcome } from '@core/jobs/corpus/survey-corpus'
import { defaultMetadata } from '@core/taxonomy/defaults'
import { counted } from '@core/wording'
import { runInForeground } from '../state/foreground'
import { JobRun } from '../state/job-run.svelte'
import { notify } from '../state/notices.svelte'
import { perSession } from '../state/per-session.svelte'
import type { Session } from '../state/session.svelte'

export interface RefusedFile extends FileFailure {
  source: CorpusFile
}

/** What the project's files hold. A file joins the project only once it has been read. */
export class CorpusReading {
  readonly run = new JobRun()
  /** The files of the last addition that were left out. */
  refused = $state.raw<RefusedFile[]>([])
  /** The files whose columns are being chosen. The first stands for them all. */
  picking = $state.raw<CorpusFile[]>()
  private survey = $state.raw<{ corpus: Corpus; outcomes: FileOutcome[] }>()

  constructor(private readonly session: Session) {}

  /** One for each of the project's files, or `undefined` until they have been read as they now stand. */
  get outcomes(): FileOutcome[] | undefined {
    return this.survey?.corpus === this.session.project.corpus ? this.survey.outcomes : undefined
  }

  async refresh(): Promise<void> {
    const { corpus } = this.session.project
    const outcomes = corpus.files.length > 0 ? await this.run.run('surveyCorpus', corpus) : []
    if (outcomes) this.survey = { corpus, outcomes }
  }

  /** Adds files, or reads some of the project's in another way. Answers with those refused, unless it is cancelled. */
  async add(sources: CorpusFile[]): Promise<RefusedFile[] | undefined> {
    const { corpus: before, metadata } = this.session.project
    const added = new Map(sources.map((source) => [source.file.token, source]))
    const known = new Map(before.files.map((source) => [source.file.token, source]))
    const files = [...new Map([...known, ...added]).values()]
    const outcomes = await runInForeground('Reading', 'surveyCorpus', { ...before, files })
    if (!outcomes) return undefined

    const refused: RefusedFile[] = []
    const addedNames = new Set<string>()
    files.forEach((source, at) => {
      const { failure } = outcomes[at]
      if (!added.has(source.file.token)) return
      if (failure) refused.push({ source, ...failure })
      else addedNames.add(source.file.name)
    })
    this.refused = refused
    if (addedNames.size === 0) return refused

    // A file that has moved gives way to the one of the same name that is added from its new place.
    const stays = ({ file }: CorpusFile, at: number): boolean =>
      !outcomes[at].failure || !(added.has(file.token) || addedNames.has(file.name))
    const unchanged = refused.flatMap(({ source }) => known.get(source.file.token) ?? [])
    const corpus = { ...before, files: [...files.filter(stays), ...unchanged] }
    const title = metadata.title === defaultMetadata.title ? titleFrom(corpus.files[0].file) : metadata.title
    const survey = { corpus, outcomes: outcomes.filter((_, at) => stays(files[at], at)) }
    await this.session.commit(() => ({
      project: { corpus, metadata: { ...metadata, title } },
      onStored: () => (this.survey = unchanged.length === 0 ? survey : undefined),
    }))
    return refused
  }

  async remove(sources: CorpusFile[]): Promise<void> {
    const { corpus } = this.session.project
    const removed = new Set(sources)
    await this.session.update({
      corpus: { ...corpus, files: corpus.files.filter((source) => !removed.has(source)) },
    })
    notify(`Removed ${counted(sources.length, 'file')} from the project.`, {
      label: 'Undo',
      run: () => this.add(sources),
    })
  }
}

function titleFrom({ name }: FileRef): string {
  return name.replace(/\/.*|(\.\w+)?(\.gz)?$/i, '') || defaultMetadata.title
}

export const corpusReadingOf = perSession((session) => new CorpusReading(session))

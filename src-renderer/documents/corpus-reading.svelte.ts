import type { Corpus, CorpusFile } from '@core/corpus/document'
import type { FileFailure } from '@core/corpus/preview'
import type { FileRef } from '@core/io/file'
import { folderOf, withoutExtension } from '@core/io/file-name'
import type { FileOutcome } from '@core/jobs/corpus/scan-corpus'
import { defaultMetadata } from '@core/taxonomy/defaults'
import { counted } from '@core/wording'
import { runInForeground } from '../state/foreground'
import { JobRun } from '../state/job-run.svelte'
import { notify } from '../state/notices.svelte'
import { perSession } from '../state/per-session.svelte'
import type { Session } from '../state/session.svelte'
import { fileRows, type FileRow } from './file-rows'

export interface RefusedFile extends FileFailure {
  source: CorpusFile
}

/** In milliseconds. Files that were only just added are not read again for the screen that then opens. */
const freshFor = 500

/** What the project's files hold. A file joins the project only once it has been read. */
export class CorpusReading {
  readonly run = new JobRun()
  /** The files that were left out, until they are added after all or dismissed. */
  refused = $state.raw<RefusedFile[]>([])
  /** The file that is being previewed, and others that may be read alike. */
  picking = $state.raw<CorpusFile[]>()
  private scan = $state.raw<{ corpus: Corpus; outcomes: FileOutcome[]; at: number }>()

  constructor(private readonly session: Session) {}

  /** One for each of the project's files, or `undefined` until they have been read as they now stand. */
  get outcomes(): FileOutcome[] | undefined {
    return this.scan?.corpus === this.session.project.corpus ? this.scan.outcomes : undefined
  }

  get rows(): FileRow[] {
    return fileRows(this.session.project.corpus.files, this.outcomes)
  }

  /** Opens the preview on a refused file, and on those that were refused for the same reason. */
  pickFor(refusal: RefusedFile): void {
    const alike = this.refused.filter((other) => other !== refusal && other.remedy === refusal.remedy)
    this.picking = [refusal, ...alike].map(({ source }) => source)
  }

  /** Records the files as they are now. */
  acceptChanges(): Promise<void> {
    const { corpus } = this.session.project
    const files = corpus.files.map((source, at) => ({
      ...source,
      file: this.outcomes?.[at].file ?? source.file,
    }))
    return this.session.update({ corpus: { ...corpus, files } })
  }

  async refresh(): Promise<void> {
    const { corpus } = this.session.project
    if (this.outcomes && performance.now() - this.scan!.at < freshFor) return
    const outcomes = corpus.files.length > 0 ? await this.run.run('scanCorpus', corpus) : []
    if (outcomes) this.scan = { corpus, outcomes, at: performance.now() }
  }

  /** Adds files, or reads some of the project's in another way. Answers with those refused, unless it is cancelled. */
  async add(sources: CorpusFile[]): Promise<RefusedFile[] | undefined> {
    const { corpus: before, metadata } = this.session.project
    const added = new Map(sources.map((source) => [source.file.token, source]))
    const known = new Map(before.files.map((source) => [source.file.token, source]))
    const files = [...new Map([...known, ...added]).values()]
    const outcomes = await runInForeground('Reading', 'scanCorpus', { ...before, files })
    if (!outcomes) return undefined

    const refused: RefusedFile[] = []
    const addedNames = new Set<string>()
    files.forEach((source, at) => {
      const { failure } = outcomes[at]
      if (!added.has(source.file.token)) return
      if (failure) refused.push({ source, ...failure })
      else addedNames.add(source.file.name)
    })
    this.refused = [...this.refused.filter(({ source }) => !added.has(source.file.token)), ...refused]
    if (addedNames.size === 0) return refused

    // A file that has moved gives way to the one of the same name that is added from its new place.
    const stays = ({ file }: CorpusFile, at: number): boolean =>
      !outcomes[at].failure || !(added.has(file.token) || addedNames.has(file.name))
    const unchanged = refused.flatMap(({ source }) => known.get(source.file.token) ?? [])
    const read = files.map((source, at) =>
      added.has(source.file.token) ? { ...source, file: outcomes[at].file ?? source.file } : source,
    )
    const corpus = { ...before, files: [...read.filter(stays), ...unchanged] }
    const title = metadata.title === defaultMetadata.title ? titleFrom(corpus.files[0].file) : metadata.title
    const scan = { corpus, outcomes: outcomes.filter((_, at) => stays(files[at], at)) }
    await this.session.commit(() => ({
      project: { corpus, metadata: { ...metadata, title } },
      onStored: () => (this.scan = unchanged.length === 0 ? { ...scan, at: performance.now() } : undefined),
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
  return (folderOf(name) ?? withoutExtension(name)) || defaultMetadata.title
}

export const corpusReadingOf = perSession((session) => new CorpusReading(session))

import type { SlicedTaxonomy } from '@core/jobs/sent-taxonomy'
import type { Version } from '@core/project/model'
import { runInForeground } from '../state/foreground'
import { perSession } from '../state/per-session.svelte'
import type { Session } from '../state/session.svelte'
import { sliceHierarchy, sliceTaxonomy } from '../state/sliced-taxonomy'

/** A taxonomy from outside the project. It is listed with the versions, as the earliest. */
export interface ComparedFile {
  id: string
  name: string
  taxonomy: SlicedTaxonomy
  /** What could not be read of it. */
  notes: string[]
}

type Side = Version | ComparedFile

/** What the Versions screen shows, kept so that the curator can jump to a concept and come back. */
class VersionsView {
  part = $state<'versions' | 'log'>('versions')
  way = $state<'words' | 'graph' | 'ranks'>('words')
  chosenId = $state<string>()
  /** Empty for the present state. */
  otherId = $state('')
  file = $state.raw<ComparedFile>()
  /** Two versions at most, so that another way of showing the same pair starts at once. */
  private lastRead: [Version, SlicedTaxonomy][] = []

  constructor(private readonly session: Session) {}

  /** Earliest first. */
  get sides(): Side[] {
    return this.file ? [this.file, ...this.session.versions] : this.session.versions
  }

  /** The newest, until the curator picks another. */
  get chosen(): Side | undefined {
    return this.sides.find(({ id }) => id === this.chosenId) ?? this.sides.at(-1)
  }

  /** The two that are compared, in order of time. Without a later one, it is the present state. */
  get pair(): [earlier: Side, later?: Side] {
    const [earlier, later] = this.sides.filter((each) => each === this.chosen || each.id === this.otherId)
    return [earlier, later]
  }

  async chooseFile(): Promise<void> {
    const [file] = await window.espalier.chooseFiles('project')
    const { language } = this.session.project.metadata
    const read = file && (await runInForeground(`Reading ${file.name}`, 'importTaxonomy', { file, language }))
    if (!read) return
    const taxonomy = await sliceTaxonomy(read.taxonomy)
    this.file = { id: crypto.randomUUID(), name: file.name, taxonomy, notes: read.notes }
    this.chosenId = this.file.id
    this.otherId = ''
    this.part = 'versions'
  }

  /** Calling it subscribes to all that the comparison depends on; the function that it gives does the work. */
  comparison<Result>(
    run: (sides: Record<'before' | 'after', SlicedTaxonomy>) => Promise<Result>,
  ): () => Promise<Result> {
    const { session } = this
    const [earlier, later] = this.pair
    if (!later) void [session.revision, session.project.metadata]
    return async () => {
      const before = await this.read(earlier)
      return run({
        before,
        after: await (later ? this.read(later) : sliceHierarchy(session.hierarchy)),
      })
    }
  }

  private async read(side: Side): Promise<SlicedTaxonomy> {
    if ('taxonomy' in side) return side.taxonomy
    const known = this.lastRead.find(([each]) => each === side)
    const taxonomy = known?.[1] ?? (await sliceTaxonomy(await this.session.versionTaxonomy(side)))
    this.lastRead = [[side, taxonomy], ...this.lastRead.filter((each) => each !== known).slice(0, 1)]
    return taxonomy
  }
}

export const versionsViewOf = perSession((session) => new VersionsView(session))

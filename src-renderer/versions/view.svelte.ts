import type { SlicedTaxonomy } from '@core/jobs/sent-taxonomy'
import type { Version } from '@core/project/model'
import { perSession } from '../state/per-session.svelte'
import type { Session } from '../state/session.svelte'
import { sliceHierarchy, sliceTaxonomy } from '../state/sliced-taxonomy'
import { versionTaxonomy } from '../state/versions'

/** What the Versions screen shows, kept so that the curator can jump to a concept and come back. */
class VersionsView {
  part = $state<'versions' | 'log'>('versions')
  way = $state<'words' | 'graph' | 'ranks'>('words')
  chosenId = $state<string>()
  /** Empty for the present state. */
  otherId = $state('')
  /** Two versions at most, so that another way of showing the same pair starts at once. */
  private lastRead: [Version, SlicedTaxonomy][] = []

  constructor(private readonly session: Session) {}

  /** The newest, until the curator picks another. */
  get chosen(): Version | undefined {
    const { versions } = this.session
    return versions.find(({ id }) => id === this.chosenId) ?? versions.at(-1)
  }

  /** The two that are compared, in order of time. Without a later version, it is the present state. */
  get pair(): [earlier: Version, later?: Version] {
    const [earlier, later] = this.session.versions.filter(
      (each) => each === this.chosen || each.id === this.otherId,
    )
    return [earlier, later]
  }

  /** Calling it subscribes to all that the comparison depends on; the function that it gives does the work. */
  comparison<Result>(
    run: (sides: Record<'before' | 'after', SlicedTaxonomy>) => Promise<Result>,
  ): () => Promise<Result> {
    const { session } = this
    const [earlier, later] = this.pair
    if (!later) void session.revision
    return async () => {
      const before = await this.read(earlier)
      return run({
        before,
        after: await (later ? this.read(later) : sliceHierarchy(session.hierarchy)),
      })
    }
  }

  private async read(version: Version): Promise<SlicedTaxonomy> {
    const known = this.lastRead.find(([each]) => each === version)
    const taxonomy = known?.[1] ?? (await sliceTaxonomy(await versionTaxonomy(this.session, version)))
    this.lastRead = [[version, taxonomy], ...this.lastRead.filter((each) => each !== known).slice(0, 1)]
    return taxonomy
  }
}

export const versionsViewOf = perSession((session) => new VersionsView(session))

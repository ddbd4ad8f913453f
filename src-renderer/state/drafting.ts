import type { DraftSettings } from '@core/drafting/settings'
import type { Project } from '@core/project/model'
import { changesBetween } from '@core/taxonomy/changes-between'
import { Hierarchy } from '@core/taxonomy/hierarchy'
import type { Taxonomy } from '@core/taxonomy/model'
import { counted } from '@core/wording'
import { app } from './app.svelte'
import { runInForeground } from './foreground'
import { attempt, notices } from './notices.svelte'
import { newSession, showSession } from './projects'
import type { Session } from './session.svelte'
import { versionBeforeRedraft } from './versions'
import type { Term } from '@core/matching/term'

/** What a draft may change in the project along with the taxonomy. None of it is stored if the draft fails. */
export type DraftInputs = { terms?: Term[] } & Partial<Pick<Project, 'corpus' | 'settings'>>

/** Drafts, or redrafts with every decision kept, and shows the result. Answers whether it did. */
export async function draft(session: Session, inputs: DraftInputs = {}): Promise<boolean> {
  // The draft replaces the taxonomy, so it must start from every decision made so far.
  await session.settled()
  const { corpus = session.project.corpus, settings = session.project.settings, terms = [] } = inputs
  const keep = session.hierarchy.isArranged ? session.taxonomy() : undefined
  const result = await runInForeground(keep ? 'Redrafting' : 'Drafting', 'draft', {
    corpus,
    terms,
    settings,
    keep: session.taxonomy(),
    metadata: session.project.metadata,
  })
  if (!result) return false

  const { taxonomy, evidence, report } = result
  const evidenceId = evidence && crypto.randomUUID()
  const redrafted = keep && whatIsNew(keep, taxonomy)
  const keepsThreshold = keep && settings.method === session.project.settings.method
  const summary = redrafted
    ? `Redrafted: ${counted(redrafted.added.length, 'new concept')}, ${redrafted.moved.length} with another parent`
    : `Drafted ${counted(taxonomy.concepts.length, 'concept')}`

  app.foreground.progress = { stage: 'Saving the draft' }
  const stored = await attempt(async () => {
    await session.commit(() => {
      const present = session.taxonomy()
      return {
        ...(keep && versionBeforeRedraft(session, present)),
        changes: changesBetween(present, taxonomy),
        evidence: evidence ? { [evidenceId!]: evidence } : {},
        project: {
          corpus,
          settings,
          evidenceId,
          redrafted,
          entropyThreshold: keepsThreshold ? session.project.entropyThreshold : result.entropyThreshold,
        },
        log: { how: 'draft', summary: `${summary} (${methodNames[settings.method]})` },
        onStored: () => session.history.clear(),
      }
    })
    return true
  })
  app.foreground.progress = undefined
  if (!stored) return false
  showSession(session, 'curate')
  app.selection = undefined
  notices.show()
  app.report = {
    title: redrafted ? summary : 'The draft is ready. Start with the question on the right.',
    lines: report.lines,
  }
  return true
}

export const methodNames: Record<DraftSettings['method'], string> = {
  evidence: 'evidence drafter',
  heymann: 'Heymann',
  consensus: 'consensus',
}

export async function draftSample(): Promise<void> {
  const sample = await runInForeground('Drafting', 'sample', {})
  if (!sample) return
  const session = await newSession({ title: sample.title })
  await draft(session, {
    corpus: { files: [], sample: true },
    terms: sample.terms,
  })
  if (app.session === session && app.report)
    app.report = { ...app.report, lines: [...app.report.lines, sample.credit] }
}

function whatIsNew(before: Taxonomy, after: Taxonomy): Project['redrafted'] {
  const earlier = new Hierarchy(before)
  return {
    added: after.concepts.map(({ id }) => id).filter((id) => !earlier.concepts.has(id)),
    moved: after.links
      .filter(({ child, parent }) => earlier.concepts.has(child) && !earlier.link(child, parent))
      .map(({ child }) => child),
  }
}

import type { DraftSettings } from '@core/drafting/settings'
import type { Term } from '@core/matching/term'
import { asRedraft } from '@core/project/commits'
import { matchLanguageOf } from '@core/project/languages'
import type { Project } from '@core/project/model'
import { changesBetween } from '@core/taxonomy/changes-between'
import { Hierarchy } from '@core/taxonomy/hierarchy'
import type { Taxonomy } from '@core/taxonomy/model'
import { isVocabulary, undraftedTerms } from '@core/taxonomy/vocabulary'
import { counted, withoutFlags } from '@core/wording'
import { app } from './app.svelte'
import { runInForeground } from './foreground'
import { attempt, notices } from './notices.svelte'
import { newSession, showSession } from './projects'
import type { Session } from './session.svelte'

/** What a draft may change in the project along with the taxonomy. None of it is stored if the draft fails. */
export interface DraftInputs extends Partial<Pick<Project, 'corpus' | 'settings'>> {
  terms?: Term[]
  /** Also scores the imported links. */
  audit?: boolean
}

/** Drafts, or redrafts with every decision kept, and shows the result. Answers whether it did. */
export async function draft(session: Session, inputs: DraftInputs = {}): Promise<boolean> {
  // The draft replaces the taxonomy, so it must start from every decision made so far.
  await session.settled()
  const { corpus = session.project.corpus, settings = session.project.settings, terms = [], audit } = inputs
  const isExtension = isVocabulary(session.hierarchy)
  const isRedraft = isExtension || session.hierarchy.estimates.size > 0
  const keep = session.taxonomy()
  const title = audit
    ? 'Auditing'
    : isExtension
      ? 'Placing the new terms'
      : isRedraft
        ? 'Redrafting'
        : 'Drafting'
  const result = await runInForeground(title, 'draft', {
    corpus,
    terms,
    settings,
    keep,
    audit,
    metadata: session.project.metadata,
    matchLanguage: matchLanguageOf(session.project),
  })
  if (!result) return false

  const { taxonomy, evidence, report } = result
  const evidenceId = evidence && crypto.randomUUID()
  const redrafted = isRedraft ? whatIsNew(keep, taxonomy) : undefined
  const keepsThreshold = isRedraft && settings.method === session.project.settings.method
  const summary = audit ? 'Audited the imported links' : summaryOf(taxonomy, redrafted, isExtension)

  app.foreground.progress = { stage: 'Saving the draft' }
  const stored = await attempt(async () => {
    await session.commit(() => {
      const present = session.taxonomy()
      return {
        ...(session.hierarchy.isArranged && asRedraft(session)),
        changes: changesBetween(present, taxonomy),
        attachments: evidence ? { [evidenceId!]: evidence } : {},
        project: {
          corpus,
          settings,
          evidenceId,
          redrafted,
          entropyThreshold: keepsThreshold ? session.project.entropyThreshold : result.entropyThreshold,
        },
        log: { how: 'draft', summary: `${summary} (${methodNames[settings.method]})` },
      }
    })
    return true
  })
  app.foreground.progress = undefined
  if (!stored) return false
  showSession(session, 'curate')
  app.selection = undefined
  notices.show()
  const lines = report.lines.map((line) => withoutFlags(line.replace(`${summary}, `, '')))
  if (isRedraft && !audit) lines.unshift('To go back, restore “Before the last redraft” in Versions.')
  app.report = { title: summary, lines }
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

function summaryOf({ concepts }: Taxonomy, redrafted: Project['redrafted'], isExtension: boolean): string {
  if (!redrafted) return `Drafted ${counted(concepts.length, 'concept')}`
  const { added, moved } = redrafted
  return isExtension
    ? `Placed ${counted(added.length + moved.length, 'term')}`
    : `Redrafted: ${counted(added.length, 'new concept')}, ${moved.length} with another parent`
}

function whatIsNew(before: Taxonomy, after: Taxonomy): Project['redrafted'] {
  const earlier = new Hierarchy(before)
  const added = new Set([
    ...undraftedTerms(earlier),
    ...after.concepts.flatMap(({ id }) => (earlier.concepts.has(id) ? [] : id)),
  ])
  const moved = after.links.filter(({ child, parent }) => !added.has(child) && !earlier.link(child, parent))
  return { added: [...added], moved: moved.map(({ child }) => child) }
}

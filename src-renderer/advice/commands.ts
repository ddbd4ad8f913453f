import type { Scope } from '@core/drafting/advice/scope'
import type { Command } from '../commands/command'
import { app } from '../state/app.svelte'
import { choicesOf } from './choices.svelte'

/** Advice is weighed with the default drafter's evidence, so it needs a draft of that kind. */
const canAsk = (): boolean => Boolean(app.session?.project.evidenceId)

function command(id: string, label: string, scope: Scope['type'], enabled = canAsk): Command {
  async function run(): Promise<void> {
    choicesOf(app.session!).scope = scope
    app.dialog = (await import('./AdviserDialog.svelte')).default
  }
  return { id, label, menu: 'Review', group: 'Advice', enabled, run }
}

export const adviceCommands: Command[] = [
  command('askAdviser', 'Ask a chat model…', 'all'),
  command(
    'askAboutBranch',
    'Ask about this branch…',
    'branch',
    () => canAsk() && Boolean(app.selection && app.session!.hierarchy.hasChildren(app.selection.concept)),
  ),
  command('askAboutUnsorted', 'Ask about the unsorted…', 'unsorted'),
]

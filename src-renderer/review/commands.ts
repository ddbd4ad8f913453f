import type { Command } from '../commands/command'
import { app } from '../state/app.svelte'
import { colleaguesOf } from './review-state.svelte'
import SheetDialog from './SheetDialog.svelte'

const colleagues = {
  menu: 'File',
  group: 'Colleagues',
  enabled: () => Boolean(app.session?.hierarchy.isArranged),
} as const

export const reviewCommands: Command[] = [
  { ...colleagues, id: 'writeSheet', label: 'Write a review sheet…', run: () => (app.dialog = SheetDialog) },
  {
    ...colleagues,
    id: 'takeInReviews',
    label: 'Take in colleagues’ files…',
    run: () => colleaguesOf(app.session!).chooseFiles(),
  },
]

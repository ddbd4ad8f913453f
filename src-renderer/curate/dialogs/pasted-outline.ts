import { app } from '../../state/app.svelte'

/** The text with which the next outline dialog opens. */
export const pasted = { text: '' }

export function pasteOutline(text: string, asHeadings: boolean): void {
  pasted.text = text
  app.dialog = asHeadings ? 'headings' : 'outline'
}

import type { Notes } from '../notes'

/* eslint-disable no-control-regex */
const unwritable = /[\u0000-\u0008\u000b\u000c\u000e-\u001f\ufffe\uffff]/g

/** XML 1.0 has no way to write most control characters, not even as references. */
export function xmlText(text: string, notes: Notes): string {
  const writable = text.replace(unwritable, ' ')
  if (writable !== text) notes.add('Texts in which a control character became a space', writable.slice(0, 60))
  return writable
}

const entities: Record<string, string> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  '\r': '&#13;',
}

export function escapedXml(text: string): string {
  return text.replace(/[&<>"\r]/g, (mark) => entities[mark])
}

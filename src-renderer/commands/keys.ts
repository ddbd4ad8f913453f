const isMac = navigator.userAgent.includes('Macintosh')
const namedKeys: Record<string, string> = { Space: ' ' }

export function matchesKey(event: KeyboardEvent, shortcut: string): boolean {
  const parts = shortcut.split('+')
  const key = parts.pop()!
  // Which digits and marks need Shift depends on the keyboard.
  const shiftMatters = /^[A-Z]/.test(key)
  return (
    typedKey(event).toLowerCase() === (namedKeys[key] ?? key).toLowerCase() &&
    (isMac ? event.metaKey : event.ctrlKey) === parts.includes('CmdOrCtrl') &&
    !(isMac ? event.ctrlKey : event.metaKey) &&
    !event.altKey &&
    (!shiftMatters || event.shiftKey === parts.includes('Shift'))
  )
}

/** On a Cyrillic or Greek keyboard, a letter counts as the Latin one on the same key. */
function typedKey({ key, code }: KeyboardEvent): string {
  return /^\p{L}$/u.test(key) && !/^[a-z]$/i.test(key) && code.startsWith('Key') ? code.slice(3) : key
}

export function keyName(shortcut: string): string {
  return shortcut.replace('CmdOrCtrl+', isMac ? '⌘' : 'Ctrl+').replace('Shift+', isMac ? '⇧' : 'Shift+')
}

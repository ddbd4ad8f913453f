const isMac = navigator.userAgent.includes('Macintosh')
const namedKeys: Record<string, string> = { Space: ' ', Up: 'ArrowUp', Down: 'ArrowDown' }

export function matchesKey(event: KeyboardEvent, shortcut: string): boolean {
  const parts = shortcut.split('+')
  const key = parts.pop()!
  // Which marks need Shift depends on the keyboard.
  const shiftMatters = /^[A-Z\d]/.test(key)
  return (
    typedKey(event, key).toLowerCase() === (namedKeys[key] ?? key).toLowerCase() &&
    (isMac ? event.metaKey : event.ctrlKey) === parts.includes('CmdOrCtrl') &&
    !(isMac ? event.ctrlKey : event.metaKey) &&
    !event.altKey &&
    (!shiftMatters || event.shiftKey === parts.includes('Shift'))
  )
}

/** A digit, or a letter on a Cyrillic or Greek keyboard, counts by its place. */
function typedKey({ key, code }: KeyboardEvent, wanted: string): string {
  if (/^\d$/.test(wanted) && code.startsWith('Digit')) return code.slice(5)
  return /^\p{L}$/u.test(key) && !/^[a-z]$/i.test(key) && code.startsWith('Key') ? code.slice(3) : key
}

export function keyName(shortcut: string): string {
  return shortcut.replace('CmdOrCtrl+', isMac ? '⌘' : 'Ctrl+').replace('Shift+', isMac ? '⇧' : 'Shift+')
}

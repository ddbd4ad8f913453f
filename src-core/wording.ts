/** "1 link", "1,204 links". */
export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${grouped(count)} ${count === 1 ? singular : plural}`
}

// toLocaleString would load ICU's number data, which slows a short command noticeably.
export function grouped(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',')
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`
}

/** "a; b; and 3 more". */
export function firstOf(items: string[], limit = 5, separator = '; '): string {
  const more = items.length > limit ? [`and ${grouped(items.length - limit)} more`] : []
  return [...items.slice(0, limit), ...more].join(separator)
}

/** A label's line breaks and control characters must not act on the terminal. */
export function oneLine(text: string): string {
  return text.replace(/\p{Cc}/gu, (character) => (/\s/.test(character) ? ' ' : '�'))
}

/** A message as the window shows it. Those that both show name a flag so: "(--read-as on the command line)". */
export function withoutFlags(message: string): string {
  return message.replace(/ \(--[^()]+ on the command line\)/g, '')
}

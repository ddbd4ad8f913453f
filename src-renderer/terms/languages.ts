const names = new Intl.DisplayNames('en', { type: 'language' })

const offered =
  'ar ca cs da de el en es eu fi fr ga hi hu hy id it ja ko nb nl pl pt ro ru sl sv ta tr uk zh'.split(' ')

export function languageName(tag: string): string {
  try {
    return names.of(tag) ?? tag
  } catch {
    // An imported file may give a tag that is not well formed.
    return tag
  }
}

/** By name. The project's own is always among them. */
export function languageChoices(present: string): { tag: string; name: string }[] {
  return [...new Set([...offered, present])]
    .map((tag) => ({ tag, name: languageName(tag) }))
    .sort((a, b) => a.name.localeCompare(b.name))
}

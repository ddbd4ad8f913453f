import type { PageConcept, PageData, PageText } from '@core/formats/html/page-data'

export const data: PageData = JSON.parse(document.getElementById('taxonomy')!.textContent!)
export const { concepts } = data
export const shown = { language: data.languages[0] }

type Child = Node | string | false | undefined

/** Strings become text, never markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties)
  made.append(...children.filter((child): child is Node | string => Boolean(child)))
  return made
}

/** In the language that is shown, or else in the concept's own. */
export function textOf<Field extends keyof PageText>({ texts }: PageConcept, field: Field): PageText[Field] {
  return texts[shown.language]?.[field] ?? Object.values(texts)[0][field]
}

export function labelOf(at: number): string {
  return textOf(concepts[at], 'label')!
}

export function linkTo(at: number): HTMLAnchorElement {
  return element('a', { href: `#${encodeURIComponent(concepts[at].id)}`, dir: 'auto' }, labelOf(at))
}

/** From a top concept down to this one's parent, along first parents. */
export function ancestorsOf(at: number): number[] {
  const path: number[] = []
  for (let link = concepts[at].parents?.[0]; link; link = concepts[link.at].parents?.[0]) path.push(link.at)
  return path.reverse()
}

/** Says what is not settled about a concept in its place under a parent. */
export function markOf(at: number, parent?: number): HTMLElement | undefined {
  const { status, parents } = concepts[at]
  const isUnreviewed = parents?.find((link) => link.at === parent)?.unreviewed
  const words = status === 'proposed' ? 'proposed group' : (status ?? (isUnreviewed && 'unreviewed'))
  return words ? element('small', { className: 'unreviewed', lang: 'en' }, words) : undefined
}

export function languageName(tag: string): string {
  try {
    return tag === 'und' ? 'No language' : new Intl.DisplayNames('en', { type: 'language' }).of(tag)!
  } catch {
    return tag
  }
}

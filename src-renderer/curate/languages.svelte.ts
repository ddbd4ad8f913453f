import { SvelteSet } from 'svelte/reactivity'
import type { Concept } from '@core/taxonomy/model'
import { perSession } from '../state/per-session.svelte'

/** The languages in which the project has had texts since it was opened, its own first. */
export const languagesOf = perSession((session) => {
  const found = new SvelteSet<string>()
  const note = ({ language, translations }: Concept): void => {
    if (language && language !== 'und') found.add(language)
    for (const tag in translations) if (tag !== 'und') found.add(tag)
  }
  session.hierarchy.concepts.forEach(note)
  session.onCommit(({ changes = [] }) => {
    for (const { table, after } of changes) if (table === 'concepts' && after) note(after)
  })
  return {
    get tags(): string[] {
      return [...new Set([session.project.metadata.language, ...[...found].sort()])]
    },
  }
})

import type { Metadata, Taxonomy } from './model'

export const defaultMetadata: Metadata = {
  title: 'Untitled taxonomy',
  baseIri: 'https://example.org/taxonomy/',
  language: 'en',
}

export function emptyTaxonomy(metadata: Partial<Metadata> = {}): Taxonomy {
  return { metadata: { ...defaultMetadata, ...metadata }, concepts: [], links: [], retired: [] }
}

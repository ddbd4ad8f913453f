import type { Document } from '@core/corpus/document'

/** "Lee, A. et al. · 2020 · Zoo Biology". */
export function shortCitation({
  authors,
  year,
  source,
}: Pick<Document, 'authors' | 'year' | 'source'>): string {
  // Scopus separates authors by commas, after their initials.
  const [first, ...others] = authors?.split(/;|(?<=\.),/) ?? []
  return [first && (others.length > 0 ? `${first} et al.` : first), year, source].filter(Boolean).join(' · ')
}

import type { Corpus } from './document'

export function hasDocuments({ files, sample }: Corpus): boolean {
  return files.length > 0 || sample === true
}

import { readTaxonomy, type ImportedTaxonomy, type ReadOptions } from '../formats/read'
import type { ByteSource } from '../io/file'

/** Reads a taxonomy in any format, or that of a project file. */
export function readTaxonomyOrProject(
  source: ByteSource,
  options: ReadOptions = {},
): Promise<ImportedTaxonomy> {
  return readTaxonomy(source, {
    ...options,
    readProject: async (file) => (await (await import('./project-file')).readProjectFile(file)).taxonomy,
  })
}

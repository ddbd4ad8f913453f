import { readTaxonomy, type ImportedTaxonomy, type ReadOptions } from '../formats/read'
import type { ByteSource } from '../io/file'
import { taxonomyOf } from './archive'

/** Reads a taxonomy in any format, or that of a project file. */
export function readTaxonomyOrProject(
  source: ByteSource,
  options: ReadOptions = {},
): Promise<ImportedTaxonomy> {
  return readTaxonomy(source, {
    ...options,
    readProject: async (file) => taxonomyOf(await (await import('./project-file')).readProjectFile(file)),
  })
}

// Format 1 kept a term list beside the concepts, the drafter's figures on the concepts and links, a whole
// taxonomy for each version, and a log of words alone. Its database, project file and backups all come here.
import * as z from 'zod'
import { defaultEntropyThreshold } from '../drafting/defaults'
import { changesBetween } from '../taxonomy/changes-between'
import { emptyTaxonomy } from '../taxonomy/defaults'
import { withEstimatesApart, type InlineTaxonomy } from '../taxonomy/estimates'
import { conceptSchema, estimateSchema, taxonomySchema, type Taxonomy } from '../taxonomy/model'
import { listedTermSchema, withTermList } from './format-1-terms'
import { layerOf, pushAndMerge } from './layers'
import {
  logEntrySchema,
  projectSchema,
  versionSchema,
  type Layer,
  type ProjectArchive,
  type Version,
} from './model'

const oldTaxonomySchema = taxonomySchema.pick({ metadata: true, links: true, retired: true }).extend({
  concepts: z.array(
    conceptSchema.extend({
      ...estimateSchema.pick({ documentCount: true, candidates: true }).shape,
      edited: z.boolean().optional(),
    }),
  ),
})
type OldTaxonomy = z.infer<typeof oldTaxonomySchema>

export const format1ContentsSchema = z.object({
  project: projectSchema.omit({ layers: true }),
  terms: z.array(listedTermSchema),
  taxonomy: oldTaxonomySchema,
  log: z.array(logEntrySchema.pick({ at: true, by: true, how: true, summary: true, concept: true })),
})

export const format1VersionSchema = versionSchema
  .omit({ layers: true, metadata: true, entropyThreshold: true })
  .extend({ taxonomy: oldTaxonomySchema })
type OldVersion = z.infer<typeof format1VersionSchema>

/** The versions come oldest first, and one at a time, since each is as large as the taxonomy. */
export async function migrateProject(
  { project, terms, taxonomy, log }: z.infer<typeof format1ContentsSchema>,
  oldVersions: Iterable<OldVersion> | AsyncIterable<OldVersion>,
): Promise<Omit<ProjectArchive, 'attachments'>> {
  const edited = new Set(taxonomy.concepts.filter(({ edited }) => edited).map(({ id }) => id))
  const present = withTermList(migrated(taxonomy), terms, edited)

  const layers = new Set<Layer>()
  let stack: Layer[] = []
  let below = emptyTaxonomy()
  const stackUp = (next: Taxonomy): string[] => {
    stack = pushAndMerge(stack, layerOf(changesBetween(below, next)), () => true)
    below = next
    for (const layer of stack) layers.add(layer)
    return stack.map(({ id }) => id)
  }
  const versions: Version[] = []
  for await (const { taxonomy: old, ...version } of oldVersions) {
    const { method } = version.settings
    const earlier = migrated(old)
    const used = new Set([...earlier.concepts, ...earlier.retired].map(({ id }) => id))
    // The term list was no part of a version, so restoring one must not take the suggestions away.
    const suggestions = present.suggestions?.filter(({ id }) => !used.has(id))
    versions.push({
      ...version,
      metadata: old.metadata,
      layers: stackUp({ ...earlier, suggestions }),
      entropyThreshold:
        method === project.settings.method ? project.entropyThreshold : defaultEntropyThreshold[method],
    })
  }
  return {
    project: { ...project, layers: stackUp(present) },
    versions,
    layers: [...layers],
    // Two copies of one project must give their common entries the same IDs.
    log: log.map((entry, number) => ({ id: `${number}-${Math.trunc(entry.at)}`, ...entry })),
  }
}

function migrated(taxonomy: OldTaxonomy): Taxonomy {
  const concepts: InlineTaxonomy['concepts'] = taxonomy.concepts.map(({ edited, ...concept }) => concept)
  return withEstimatesApart({ ...taxonomy, concepts })
}

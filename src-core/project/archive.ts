import type { Taxonomy } from '../taxonomy/model'
import { taxonomyOfLayers } from './layers'
import type { Project, ProjectArchive, Version } from './model'

/** The archive's present taxonomy, or that of one of its versions. */
export function taxonomyOf(archive: ProjectArchive, state: Project | Version = archive.project): Taxonomy {
  const byId = new Map(archive.layers.map((layer) => [layer.id, layer]))
  return taxonomyOfLayers(
    state.layers.map((id) => byId.get(id)!),
    state.metadata,
  )
}

/** The IDs of what a project and its versions refer to. All else may be deleted. */
export function partsInUse(
  project: Project,
  versions: Version[],
): Record<'layers' | 'attachments', Set<string>> {
  const states = [project, ...versions]
  const attachments = [project.source?.attachment, ...states.map(({ evidenceId }) => evidenceId)]
  return {
    layers: new Set(states.flatMap(({ layers }) => layers)),
    attachments: new Set(attachments.filter((id) => id !== undefined)),
  }
}

export function hasAllLayers({ project, versions, layers }: ProjectArchive): boolean {
  const present = new Set(layers.map(({ id }) => id))
  return [...partsInUse(project, versions).layers].every((id) => present.has(id))
}

import { defaultDraftSettings, defaultEntropyThreshold } from '../drafting/defaults'
import { emptyTaxonomy } from '../taxonomy/defaults'
import type { Metadata } from '../taxonomy/model'
import type { StoredProject } from './open-project'

export function newProject(metadata: Partial<Metadata>, now: number): StoredProject {
  const project = {
    id: crypto.randomUUID(),
    metadata: emptyTaxonomy(metadata).metadata,
    layers: [],
    createdAt: now,
    updatedAt: now,
    corpus: { files: [] },
    settings: defaultDraftSettings,
    entropyThreshold: defaultEntropyThreshold[defaultDraftSettings.method],
  }
  return { project, layers: [], recent: [], versions: [], log: [] }
}

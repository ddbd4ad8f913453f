import type { Project } from './model'

export function projectName({ metadata, copyNote }: Pick<Project, 'metadata' | 'copyNote'>): string {
  return copyNote ? `${metadata.title} (${copyNote})` : metadata.title
}

import { listProjects } from '../storage/project-store'
import { findBackupOfDamaged, type LostProject } from './lost-projects'

/** The project that could not be read, for as long as the offer to restore it shows. */
export const damage = new (class {
  lost = $state.raw<LostProject>()

  /** Answers whether the project is still in the database, and so is damaged rather than deleted. */
  async report(id: string): Promise<boolean> {
    const stored = (await listProjects()).find((project) => project.id === id)
    if (stored) this.lost = await findBackupOfDamaged(stored)
    return stored !== undefined
  }
})()

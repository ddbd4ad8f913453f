import { expect } from '@playwright/test'
import type { Taxonomy } from '@core/taxonomy/model'
import type { App } from './app'
import { asJson, linesOf } from './sketch'
import { openProjectFile, storedProject } from './stored-work'

export const question = (app: App) =>
  app.page.getByRole('region', { name: 'Review' }).getByRole('heading', { level: 2 })

/** Opens a taxonomy on the Curate screen, as a JSON file. */
export async function curate(app: App, taxonomy: Taxonomy) {
  await openProjectFile(app, app.file('blood.json', asJson(taxonomy)))
  await question(app).waitFor()
}

/** Presses a key, and waits until the panel shows the text. */
export async function press(app: App, key: string, nextQuestion: string | RegExp) {
  await app.page.keyboard.press(key)
  await expect(question(app)).toHaveText(nextQuestion)
}

/** Opens a type-ahead dialog by its key, and takes the first match. */
export async function pick(app: App, key: string, text: string, confirm = 'Enter') {
  await app.page.getByRole('heading', { name: 'Curate' }).waitFor({ state: 'attached' })
  await expect(app.page.getByRole('dialog')).toBeHidden()
  await app.page.keyboard.press(key)
  await app.page.getByRole('combobox', { name: 'Label or synonym' }).fill(text)
  await app.page.keyboard.press(confirm)
}

export async function find(app: App, label: string) {
  await pick(app, 'Control+f', label)
  await expect(question(app)).toContainText(label)
}

/** The rows in IndexedDB, of a database with one small project. */
export async function stored(app: App) {
  const project = await storedProject(app)
  return { ...project, lines: linesOf(project) }
}

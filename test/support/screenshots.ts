// Retakes the pictures in docs/images: `test/support/electron-runtime npx tsx test/support/screenshots.ts`.
import { join } from 'node:path'
import { projectRoot, withApp } from './app'
import { find, question } from './workbench'

void withApp(async (app) => {
  const { page } = app
  const shoot = async (name: string) => {
    await page.waitForTimeout(1500)
    await page.screenshot({ path: join(projectRoot, 'docs/images', `${name}.png`) })
  }
  await page.mouse.move(0, 0)
  await shoot('start')
  await app.menu('sample')
  await question(app).waitFor()
  for (const label of [
    'musical instrument',
    'wind instrument',
    'stringed instrument',
    'percussion instrument',
    'woodwind',
  ]) {
    await find(app, label)
    await page.keyboard.press('a')
    await page.waitForTimeout(500)
  }
  await page.getByRole('listbox', { name: 'Queue' }).getByRole('option').nth(1).click()
  await page.mouse.move(0, 0)
  await shoot('curate')
  await page.keyboard.press('o')
  await find(app, 'woodwind')
  await page.keyboard.press('ArrowRight')
  await shoot('outline')
  await app.menu('export')
  await shoot('export')
})

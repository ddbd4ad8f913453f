// Retakes the pictures in docs/images: `test/support/electron-runtime npx tsx test/support/screenshots.ts`.
import { join } from 'node:path'
import { projectRoot, withApp } from './app'
import { find } from './workbench'

const pantry = `apple, pear, plum, cherry, peach, lemon, lime, grapefruit, strawberry, raspberry, blueberry, carrot, leek, onion,
  spinach, cabbage, red cabbage, broccoli, potato, sweet potato, courgette, cheese, goat cheese, cheddar, brie, butter, yoghurt, cream,
  sour cream, milk, salmon, smoked salmon, cod, tuna, mackerel, prawn, mussel, beef, pork, lamb, bacon, sausage, chicken, basil, thyme,
  rosemary, parsley, cinnamon, cumin, nutmeg, paprika, bread, rye bread, baguette, bagel, croissant, muffin, coffee, espresso, tea,
  green tea, wine, red wine, white wine, beer, cider, lemonade`

void withApp(async (app) => {
  const { page } = app
  const press = async (...keys: string[]) => {
    for (const key of keys) {
      await page.keyboard.press(key)
      await page.waitForTimeout(500)
      await page.getByText('Re-sorting…').waitFor({ state: 'hidden' })
    }
  }
  const shoot = async (name: string) => {
    await page.mouse.move(0, 0)
    await page.waitForTimeout(1500)
    await page.screenshot({ path: join(projectRoot, 'docs/images', `${name}.png`) })
  }
  const drafted = async () => {
    await page.getByRole('button', { name: 'Dismiss the report' }).click({ timeout: 120_000 })
  }
  await shoot('start')

  await app.menu('newFromList')
  await page.getByLabel('Terms, one a line').fill(pantry.split(/,\s+/).join('\n'))
  await page.getByLabel('Name of the project').fill('Groceries')
  await page.getByRole('button', { name: 'Sort the list' }).click()
  await drafted()
  await press('a', 'a')
  await shoot('top-level')
  await press('Enter')
  await shoot('board')

  await app.menu('sample')
  await drafted()
  await press('a', 'f')
  await page.getByRole('option', { name: /^keyboard instrument/ }).click()
  await shoot('family')
  await press('q', 'Home', 'ArrowDown')
  await shoot('curate')
  await press('o')
  await find(app, 'oboe')
  await press('Shift+ArrowUp')
  await shoot('outline')
  await find(app, 'cello')
  await press('e')
  await page.getByLabel('Add a language').selectOption('de')
  await page.getByLabel('Label', { exact: true }).fill('Violoncello')
  await page.getByLabel('Synonyms', { exact: true }).fill('Cello')
  await page.getByLabel('Notation').fill('321.322')
  await shoot('editor')
  await press('Escape')
  await app.menu('export')
  await shoot('export')
})

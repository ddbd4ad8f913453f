import { existsSync, readFileSync } from 'node:fs'
import { asJson, sketch } from '../support/sketch'
import { openProjectFile } from '../support/stored-work'
import { expect, test } from '../support/window-test'

test('the study runs, can be cancelled and is saved, on PITs and on the curator’s taxonomy', async ({
  app,
}) => {
  const { page } = app
  const button = (name: string) => page.getByRole('button', { name, exact: true })
  const trials = page.getByRole('spinbutton', { name: 'Trials' })

  await test.step('without a project', async () => {
    await app.menu('show-study')
    await trials.fill('100000')
    await trials.press('Enter')
    await expect(page.getByRole('progressbar', { name: 'Running trials' })).toBeVisible()
    await button('Estimate from WordNet').click()
    await expect(page.getByRole('spinbutton', { name: 'Floors' })).not.toHaveValue('7')
    await expect(page.getByRole('progressbar', { name: 'Running trials' })).toBeVisible()
    await button('Cancel').click()
    await page.reload()
    await page.getByRole('region', { name: 'Projects' }).waitFor()
    await app.menu('show-study')
    await trials.fill('5')
    await trials.press('Enter')
    const firstRow = page.getByRole('table', { name: 'Table I:' }).getByRole('row', { name: 'HP/50/4' })
    await expect(firstRow.getByRole('cell').nth(1)).toHaveText(/^0\.[78]\d\d$/)
    await expect(firstRow.getByRole('cell').nth(6)).toHaveText('0.96')
    await app.expectAccessible()

    await button('Sensitivity').click()
    await expect(
      page.getByRole('table', { name: 'most sensitive first' }).getByRole('row').nth(1),
    ).toContainText('FloorRank')
    for (const [format, content] of [
      ['CSV', 'Share,"FloorRank, horizontal"'],
      ['SVG', '>PageRank, vertical<'],
    ]) {
      const path = await app.willSave(`curves.${format}`)
      await page.getByRole('button', { name: `Save as ${format}: Correlation as more` }).click()
      await expect.poll(() => existsSync(path) && readFileSync(path, 'utf8')).toContain(content)
    }
  })

  await test.step('with one', async () => {
    const lines = [
      'Cells < Blood',
      'Plasma < Blood',
      'Red < Cells',
      'White < Cells',
      'Serum < Plasma',
      'Fibrin < Plasma',
    ]
    await openProjectFile(
      app,
      app.file('blood.json', asJson(sketch(lines, { Fibrin: { documentCount: 70 } }))),
    )
    await app.menu('show-study')
    await expect(
      page.getByRole('table', { name: 'Shape' }).getByRole('row', { name: 'Leaves' }),
    ).toContainText('4')
    const ranks = page.getByRole('table', { name: 'Information Content from the documents' })
    await ranks.getByRole('button', { name: 'Information Content' }).click()
    await expect(ranks.getByRole('row')).toContainText(['Concept', 'Blood', 'Plasma', 'Fibrin', 'Cells'])
    await app.expectAccessible()

    await button('Monte Carlo study').click()
    await button('Estimate from this taxonomy').click()
    await expect(page.getByRole('spinbutton', { name: 'Floors' })).toHaveValue('3')
    await page.getByRole('combobox', { name: 'Taxonomy' }).selectOption('own')
    await page.getByRole('textbox', { name: 'Down to floors' }).fill('9')
    await button('Run the study').click()
    await expect(page.getByRole('alert')).toContainText('the last is floor 3')
    await page.getByRole('textbox', { name: 'Down to floors' }).fill('3')
    await button('Run the study').click()
    await expect(page.getByText('100 trials on blood, 7 concepts on 3 floors')).toBeVisible()
  })
})

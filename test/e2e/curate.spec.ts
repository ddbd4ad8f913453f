import { existsSync, readFileSync } from 'node:fs'
import { chain, fan, sketch } from '../support/sketch'
import { expect, test } from '../support/window-test'
import { curate, find, pick, press, question, stored } from '../support/workbench'

/** Ten proposed links, in the order of their doubt. */
function blood() {
  const candidates = (...parents) => ({
    candidates: parents.map((parent, at) => ({ parent, probability: 0.4 / (at + 1) })),
  })
  const taxonomy = sketch(
    [
      'Cells <? Blood',
      'Plasma <? Blood',
      'Neutrophils <? Plasma',
      'Leukocytes <? Neutrophils',
      'Serum <? Cells',
      'Platelets <? Blood',
      'Thrombocytes <? Platelets',
      'Anaemia <? Blood',
      'Lymph <? Blood',
      'Monocytes <? Leukocytes',
    ],
    {
      Neutrophils: candidates('Plasma', 'Cells'),
      Serum: candidates('Cells', 'Blood', 'Plasma'),
      Leukocytes: { synonyms: ['white cells'] },
    },
  )
  taxonomy.links = taxonomy.links.map((link, at) => ({
    ...link,
    confidence: (at + 0.5) / 10,
    entropy: 1 - (at + 0.5) / 10,
  }))
  return taxonomy
}

test('every verdict is one key, is stored before it shows, and undoes', async ({ app }) => {
  await curate(app, blood())
  const before = await stored(app)
  await expect(question(app)).toHaveText('Is Blood a top concept?')
  await app.expectAccessible()
  await press(app, 'a', 'Does Cells belong under Blood?')
  await press(app, 'p', 'Does Plasma belong under Blood?')
  await press(app, 'a', 'Does Neutrophils belong under Plasma?')
  await press(app, 'r', 'Does Neutrophils belong under Cells?')
  await press(app, 'a', 'Does Leukocytes belong under Neutrophils?')
  await press(app, 'x', 'Does Serum belong under Cells?')
  await app.expectAccessible()
  await press(app, '2', 'Does Platelets belong under Blood?')
  await pick(app, 'm', 'cells')
  await expect(question(app)).toHaveText('Does Thrombocytes belong under Platelets?')
  await press(app, 's', 'Does Anaemia belong under Blood?')
  await press(app, 'l', 'Where does Anaemia belong?')
  await press(app, 't', 'Does Lymph belong under Blood?')
  await press(app, 'j', 'Does Monocytes belong under Leukocytes?')
  await press(app, 'k', 'Does Lymph belong under Blood?')
  await press(app, 'Space', 'Does Monocytes belong under Leukocytes?')
  await app.page.getByRole('button', { name: 'Accept A' }).click()
  await expect(question(app)).toHaveText('Does Lymph belong under Blood?')
  await app.menu('acceptPart')
  await expect(question(app)).toHaveText('Every link is decided')

  const { lines, concepts, log } = await stored(app)
  expect(lines.filter((line) => !line.includes('<x'))).toEqual([
    'Cells <p Blood',
    'Leukocytes < Cells',
    'Lymph <p Blood',
    'Monocytes < Leukocytes',
    'Neutrophils < Leukocytes',
    'Plasma < Blood',
    'Platelets < Cells',
    'Serum < Plasma',
  ])
  expect(concepts.find(({ id }) => id === 'Platelets').synonyms).toEqual(['Thrombocytes'])
  expect(concepts.find(({ id }) => id === 'Anaemia')).toMatchObject({ top: true, related: ['Blood'] })
  expect(log.at(-1)).toMatchObject({ how: 'single', summary: 'Accepted “Lymph” as a part of “Blood”' })

  for (let step = 1; step < log.length; step++) await app.page.keyboard.press('Control+z')
  await expect(question(app)).toHaveText('Is Blood a top concept?')
  expect(await stored(app)).toMatchObject({ concepts: before.concepts, links: before.links })
  await press(app, 'Control+Shift+z', 'Blood is a top concept')
})

test('keys pressed faster than the disk each decide a link of their own', async ({ app }) => {
  await curate(app, blood())
  await app.page.evaluate(() => {
    for (const key of 'aaaa')
      document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }))
  })
  await expect(app.page.getByText('4 of 11 reviewed')).toBeVisible()
})

test('a double-click decides one link, and Space after a click on Undo skips', async ({ app }) => {
  const { page } = app
  await curate(app, blood())
  await press(app, 'a', 'Does Cells belong under Blood?')
  await page.getByRole('button', { name: 'Accept A' }).dblclick()
  await expect(question(app)).toHaveText('Does Plasma belong under Blood?')
  await page.getByRole('button', { name: 'Undo' }).click()
  await expect(question(app)).toHaveText('Does Cells belong under Blood?')
  await press(app, 'Space', 'Does Plasma belong under Blood?')
  await expect(page.getByText('1 of 11 reviewed')).toBeVisible()
})

test('concepts are added, described, given parents, merged and deleted', async ({ app }) => {
  const { page } = app
  await curate(app, blood())
  await pick(app, '/', 'white')
  await expect(question(app)).toContainText('Does Leukocytes')

  await page.keyboard.press('n')
  await page.getByLabel('Label').fill('β-cells')
  await app.expectAccessible()
  await press(app, 'Enter', 'β-cells is a kind of Leukocytes')

  await page.keyboard.press('e')
  await page.keyboard.type('B lymphocytes')
  await page.getByLabel('Synonyms').fill('B cells\n\n B-cells ')
  await page.getByLabel('Definition').fill('They make antibodies.')
  await page.getByLabel('Note').fill('Ask Ada.')
  await press(app, 'Control+Enter', 'B lymphocytes is a kind of Leukocytes')
  expect((await stored(app)).concepts.find(({ label }) => label === 'B lymphocytes')).toMatchObject({
    synonyms: ['B cells', 'B-cells'],
    definition: 'They make antibodies.',
    note: 'Ask Ada.',
  })

  await pick(app, 'Shift+M', 'Lymph', 'Shift+Enter')
  await expect(question(app)).toHaveText('B lymphocytes is a part of Lymph')
  await find(app, 'Monocytes')
  await pick(app, 'm', 'Phagocytes')
  await expect(page.getByRole('dialog')).toBeHidden()
  await find(app, 'Serum')
  await pick(app, 'Shift+S', 'Plasma')
  await expect(page.getByText('Merged “Serum” into “Plasma”')).toBeVisible()
  await find(app, 'Platelets')
  await page.keyboard.press('Delete')
  await expect(page.getByRole('dialog')).toContainText(
    '“Thrombocytes” goes under “Blood”, still to be reviewed.',
  )
  await page.keyboard.press('Enter')
  await expect(page.getByText('Deleted “Platelets”')).toBeVisible()

  const { lines } = await stored(app)
  expect(lines).toEqual(
    expect.arrayContaining([
      'B lymphocytes < Leukocytes',
      'B lymphocytes <p Lymph',
      'Monocytes < Phagocytes',
      'Phagocytes <? Leukocytes',
      'Thrombocytes <? Blood',
    ]),
  )
  expect(lines.join()).not.toMatch(/Serum|Platelets/)

  await find(app, 'Plasma')
  await pick(app, 'm', 'Leukocytes')
  await expect(page.getByRole('alert')).toContainText('Plasma → Leukocytes → Neutrophils → Plasma')
  await app.expectAccessible()
  await page.keyboard.press('Enter')
  await expect(page.getByText('Moved “Plasma” from “Blood” to “Leukocytes”')).toBeVisible()
})

test('the threshold flags links, filters narrow the queue, and links are accepted in bulk', async ({
  app,
}) => {
  const { page } = app
  await curate(app, blood())
  const queue = page.getByRole('listbox', { name: 'Queue' })
  await page.getByLabel('Entropy threshold').fill('0.8')
  await expect(queue.getByRole('img', { name: 'Flagged' })).toHaveCount(2)
  await page.getByLabel('Filter the queue').selectOption('flagged')
  await expect(queue.getByRole('option')).toHaveText([/Cells/, /Plasma/])
  await expect(page.getByText('about 5 wrong links left')).toBeVisible()

  await find(app, 'Neutrophils')
  await page.keyboard.press('b')
  await expect(queue.getByRole('option')).toHaveText([/Neutrophils/, /Leukocytes/, /Monocytes/])
  await page.keyboard.press('Shift+A')
  await expect(queue.getByRole('option')).toHaveText([/Neutrophils/])

  const acceptAbove = async (percentage: string) => {
    await page.keyboard.press('c')
    await page.getByRole('dialog').getByRole('slider').fill(percentage)
  }
  await acceptAbove('20')
  await expect(page.getByRole('button', { name: 'Accept 1 link' })).toBeVisible()
  await page.keyboard.press('Escape')
  await expect(page.getByRole('dialog')).toBeHidden()
  await page.keyboard.press('Shift+B')
  await acceptAbove('75')
  await page.getByRole('button', { name: 'Accept 2 links' }).click()
  await expect(page.getByText('4 of 11 reviewed')).toBeVisible()
  const { links, log } = await stored(app)
  expect(links.filter(({ decided }) => decided === 'bulk').map(({ child }) => child)).toEqual([
    'Anaemia',
    'Leukocytes',
    'Lymph',
    'Monocytes',
  ])
  expect(log.at(-1).how).toBe('bulk')

  await page.keyboard.press('?')
  await expect(page.getByRole('dialog')).toContainText('Swap child and parent')
  await app.expectAccessible()
})

test('the outline shows both parents, previews a drop, and refuses a cycle', async ({ app }) => {
  const { page } = app
  await curate(
    app,
    sketch([
      'Cells < Blood',
      'Plasma < Blood',
      'Platelets < Cells',
      'Platelets < Plasma',
      'Granules <p Platelets',
      'Serum',
    ]),
  )
  await page.keyboard.press('o')
  const rows = page.getByRole('treeitem')
  const row = (name: string) => rows.filter({ hasText: name }).first()
  await page.getByRole('button', { name: 'Fold all', exact: true }).click()
  await expect(rows).toHaveCount(2)
  const keys = [
    'Home',
    'ArrowRight',
    'ArrowRight',
    'ArrowRight',
    'ArrowRight',
    'ArrowRight',
    'ArrowDown',
    'ArrowDown',
  ]
  for (const key of [...keys, 'ArrowRight', 'ArrowRight', 'ArrowRight']) await page.keyboard.press(key)
  await expect(rows).toContainText([
    'Blood',
    'Cells',
    'Platelets',
    'Granules',
    'Plasma',
    'Platelets',
    'Granules',
    'Serum',
  ])
  await app.expectAccessible()

  const drag = async (from: string, to: string, y: number, preview: string) => {
    await row(from).hover()
    await page.mouse.down()
    for (const x of [90, 100, 110]) await row(to).hover({ position: { x, y } })
    await expect(page.getByText(preview)).toBeVisible()
    await page.mouse.up()
  }
  await drag('Cells', 'Granules', 13, 'Cells → Granules → Platelets → Cells')
  await expect(page.getByRole('alert')).toContainText('cannot go under')
  await drag('Serum', 'Cells', 2, 'Move “Serum” under “Blood”')
  await expect(question(app)).toHaveText('Serum is a kind of Blood')
  await drag('Serum', 'Cells', 13, 'Move “Serum” under “Cells”')
  await expect(question(app)).toHaveText('Serum is a kind of Cells')
  await press(app, 'Control+[', 'Serum is a kind of Blood')
  await press(app, 'Control+]', 'Serum is a kind of Plasma')
  expect((await stored(app)).lines.filter((line) => line.startsWith('Serum <'))).toEqual(['Serum < Plasma'])
  await drag('Plasma', 'Cells', 2, 'Put “Plasma” before “Cells”')
  await expect(rows.nth(1)).toContainText('Plasma')

  await row('Cells').click({ button: 'right' })
  await page.getByRole('menuitem', { name: 'Accept as a part' }).click()
  await expect(question(app)).toHaveText('Cells is a part of Blood')
})

test('the graph shares the selection, and saves as PNG and SVG', async ({ app }) => {
  const { page } = app
  await curate(app, blood())
  const placeOf = (label: string) =>
    page
      .getByRole('img', { name: /as a tree/ })
      .evaluate((canvas, text) => canvas._cyreg.cy.nodes(`[text = "${text}"]`)[0]?.renderedPosition(), label)
  await expect.poll(() => placeOf('Lymph')).toBeDefined()
  await page.getByRole('img', { name: /as a tree/ }).click({ position: await placeOf('Lymph') })
  await expect(page.getByRole('option', { selected: true, name: /Lymph/ })).toBeVisible()
  await page.keyboard.press('o')
  await expect(page.getByRole('treeitem', { selected: true })).toContainText('Lymph')
  await page.keyboard.press('Shift+G')
  await expect.poll(() => placeOf('Plasma')).toBeDefined()

  const before = await placeOf('Plasma')
  await press(app, 'a', 'Lymph is a kind of Blood')
  for (const format of ['PNG', 'SVG']) {
    const path = await app.willSave(`tree.${format.toLowerCase()}`)
    await page.getByRole('button', { name: 'Save the picture' }).click()
    await page.getByRole('menuitem', { name: format }).click()
    await expect.poll(() => existsSync(path)).toBe(true)
    expect(readFileSync(path, 'latin1')).toMatch(format === 'PNG' ? /^.PNG/ : /^<svg.*>Thrombocytes<\/text>/)
  }
  expect(await placeOf('Plasma')).toEqual(before)
})

test('a scroll that is reported after the outline has gone does no harm', async ({ app }) => {
  const { page } = app
  await curate(app, blood())
  await page.keyboard.press('o')
  const outline = await page.getByRole('tree').elementHandle()
  await page.keyboard.press('Shift+G')
  await expect(page.getByRole('tree')).toBeHidden()
  await outline.evaluate((element) => element.dispatchEvent(new Event('scroll')))
  await page.keyboard.press('o')
  await expect(page.getByRole('tree')).toBeVisible()
  expect(app.problems).toEqual([])
})

for (const [shape, lines, last, parent] of [
  ['a chain 10,000 deep', chain(10_000), 'n10000', 'n9999'],
  ['40,000 children', fan(40_000), 'n40000', 'n0'],
] as const) {
  test(`${shape} can be searched, shown and edited`, async ({ app }) => {
    await curate(app, sketch(lines))
    await app.page.keyboard.press('o')
    await find(app, last)
    await expect(app.page.getByRole('treeitem', { selected: true })).toContainText(last)
    await press(app, 'p', `${last} is a part of ${parent}`)
  })
}

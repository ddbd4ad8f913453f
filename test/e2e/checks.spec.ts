import { asJson, sketch } from '../support/sketch'
import { openProjectFile, savedArchive } from '../support/stored-work'
import { expect, test } from '../support/window-test'

const faulty = sketch(
  [
    ...['Cells < Blood', 'Plasma < Blood', 'Leukocytes < Cells', 'Monocytes < Leukocytes', 'Serum < Plasma'],
    ...[
      'Monocytes < Cells',
      'Monocytes < Blood',
      'Leukocytes < Blood',
      'Clot',
      'twin < Blood',
      'blank < Cells',
    ],
    ...['Tissue <? Serum', 'Hen < Egg', 'Egg < Hen'],
  ],
  {
    blank: { label: '', synonyms: ['Platelets'] },
    twin: { label: 'Plasma' },
    Serum: { related: ['Blood'], documentCount: 10 },
    Cells: { label: 'Blood  cells ' },
    Leukocytes: { synonyms: ['Monocytes'] },
    Tissue: { documentCount: 900 },
  },
)

test('each check is shown, jumps to its concept, and is fixed by one click', async ({ app }) => {
  const { page } = app
  const button = (name: string | RegExp) => page.getByRole('main').getByRole('button', { name })
  await openProjectFile(app, app.file('blood.json', asJson(faulty)))
  await expect(page.getByText(/Cycles.*(Egg → Hen → Egg|Hen → Egg → Hen)/)).toBeVisible()
  await expect(page.getByTitle('3 errors and 7 warnings')).toHaveText('3')

  await app.menu('show-checks')
  await expect(button('passed Cycles')).toBeVisible()
  await button('Redundant links').click()
  await app.expectAccessible()

  await test.step('a jump', async () => {
    await page.getByRole('listitem').filter({ hasText: '“Monocytes” to “Blood”' }).getByText('Show').click()
    await expect(
      page.getByRole('region', { name: 'Review' }).getByRole('heading', { level: 2 }),
    ).toContainText('Monocytes')
    await app.menu('show-checks')
  })

  await test.step('by keyboard, singly and all at once, and undone', async () => {
    await button('Remove link').first().press('Enter')
    await expect(page.getByRole('listitem')).toHaveCount(2)
    await expect(button('Remove link').first()).toBeFocused()
    await button('Remove all (2)').press('Enter')
    await expect(page.getByRole('heading', { name: 'Redundant links' })).toBeFocused()
    await app.menu('undo')
    await button('Remove all (2)').click()
    await expect(button('passed Redundant links')).toBeVisible()
  })

  for (const [check, message, fix] of [
    ['Empty labels', 'has an empty label', 'Name it “Platelets”'],
    ['Duplicate labels', 'the duplicate label “Plasma”', 'Merge'],
    ['Related and above', '“Blood” is both related to and above “Serum”', 'Unrelate'],
    ['Unplaced terms', '“Clot” is unplaced', 'Make top'],
    ['Clashing labels', 'has the synonym “Monocytes”', 'Remove synonym'],
    ['Stray white space', 'Blood␣␣cells␣', 'Tidy'],
    ['Too general', 'occurs in 900 documents', 'Accept link'],
  ]) {
    await button(check).click()
    await page.getByRole('listitem').filter({ hasText: message }).getByRole('button', { name: fix }).click()
    await expect(button(`passed ${check}`)).toBeVisible()
  }
  await expect(page.getByText('No problems in 11 concepts.')).toBeVisible()

  const { taxonomy } = await savedArchive(app)
  expect(taxonomy.concepts.map(({ label }) => label)).toEqual(
    expect.arrayContaining(['Blood cells', 'Platelets']),
  )
  expect(taxonomy.links.filter(({ child }) => child === 'Monocytes')).toMatchObject([
    { parent: 'Leukocytes' },
  ])
})

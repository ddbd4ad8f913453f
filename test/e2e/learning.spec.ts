import { expect, test } from '../support/window-test'
import { find, pick, question, stored } from '../support/workbench'

test('a new parent keeps its place through re-ranking, and a redraft keeps one version of what came before', async ({
  app,
}) => {
  const { page } = app
  await app.menu('sample')
  await question(app).waitFor({ timeout: 60_000 })
  await find(app, 'oboe')
  const before = await stored(app)
  const parent = before.lines
    .find((line) => line.startsWith('oboe '))!
    .split(' ')
    .slice(2)
    .join(' ')
  await pick(app, 'm', 'Zzyzx pipes')
  const confidences = ({ links }) =>
    links.filter(({ status }) => status === 'proposed').map((link) => link.confidence)
  const isReranked = async () =>
    confidences(await stored(app)).some((each) => each && !confidences(before).includes(each))
  await expect.poll(isReranked).toBe(true)
  expect((await stored(app)).lines.filter((line) => line.startsWith('Zzyzx pipes '))).toEqual([
    expect.stringContaining(parent),
  ])

  await find(app, 'oboe')
  await page.keyboard.press('e')
  await page.keyboard.type('hautbois')
  await page.keyboard.press('Control+Enter')
  await expect(page.getByRole('dialog')).toBeHidden()
  for (let redraft = 0; redraft < 2; redraft++) {
    await app.menu('show-terms')
    await page.getByRole('searchbox').fill('oboe')
    await expect(page.getByRole('listbox', { name: 'Terms' })).toContainText('hautbois')
    await page.getByRole('button', { name: 'Redraft' }).click()
    await question(app).waitFor()
  }
  await app.menu('show-versions')
  await expect(page.getByRole('option', { name: /^Before the last redraft/ })).toHaveCount(1)
})

import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { answerLongList, kitchenAnswer, kitchenTerms, longList, termsAsked } from '../support/advice'
import type { App } from '../support/app'
import { chatServer } from '../support/chat-server'
import { expect, test } from '../support/window-test'

async function draftList(app: App, terms: string[]) {
  await app.page.getByRole('button', { name: /^New from a list/ }).click()
  await app.page.getByLabel('Terms, one a line').fill(terms.join('\n'))
  await app.page.getByRole('button', { name: 'Sort the list' }).click()
  await expect(app.page.getByRole('region', { name: 'Review' })).toBeVisible({ timeout: 60_000 })
}

const button = (app: App, name: string | RegExp) =>
  app.page.getByRole('dialog').getByRole('button', { name, exact: true })

test('by hand: an answer arranges the draft, a useless one is refused, and one undo takes it back', async ({
  app,
}) => {
  const { page } = app
  await draftList(app, kitchenTerms)
  const topLevel = page.getByRole('button', { name: /^Top level \d/ })
  const drafted = (await topLevel.textContent())!
  await app.menu('askAdviser')
  await button(app, 'Copy the question').click()
  const question = await app.electron.evaluate(({ clipboard }) => clipboard.readText())
  expect(termsAsked(question)).toEqual(kitchenTerms)

  const paste = async (text: string) => {
    await page.getByLabel('The answer').fill(text)
    await button(app, 'Use the answer').click()
  }
  await paste('I am sorry, I cannot help with that.')
  await expect(page.getByText('The answer is of no use: it places none of the terms.')).toBeVisible()
  await paste(
    `${kitchenAnswer.replace('  kettle', '  <b>toaster</b>').replace('  poaching', '# Not concepts\n  poaching')}`,
  )
  await expect(page.getByText('Made up, and left out (1): <b>toaster</b>.')).toBeVisible()
  await expect(page.getByLabel('“poaching” is not a concept')).toBeChecked()
  expect(termsAsked(await page.getByLabel('The question').inputValue())).toEqual(['kettle'])
  await app.expectAccessible()
  await button(app, 'See the draft').click()

  const heading = page.getByText('Things to eat').first()
  await expect(heading).toBeVisible()
  await page.keyboard.press('q')
  await page.getByRole('option', { name: /^Flagged wok/ }).click()
  await expect(page.getByText(/^The adviser \(your chat\) puts it under/).first()).toBeVisible()
  await app.menu('undo')
  await expect(heading).toBeHidden()
  await expect(topLevel).toHaveText(drafted)
  await app.menu('redo')
  await expect(heading).toBeVisible()
})

test('by address: nothing goes unasked, a crash keeps the answers, and the key stays with its address', async ({
  app,
}) => {
  const key = 'secret-key-of-this-test'
  const server = await chatServer(({ question }, _, count) =>
    count === 3 ? undefined : answerLongList(question),
  )
  const other = await chatServer(() => '')
  const openServerForm = async () => {
    await app.menu('askAdviser')
    await button(app, 'Chat server').click()
  }
  await draftList(app, longList(300))
  await openServerForm()
  await app.page.getByLabel('Address').fill(server.url)
  await app.page.getByLabel('Key', { exact: true }).fill(key)
  await expect(app.page.getByText(/labels of 300 terms .* go to 127\S+, on this computer/)).toBeVisible()
  expect(server.requests).toEqual([])
  await button(app, 'Connect').click()
  await app.page.getByRole('combobox', { name: 'Model' }).selectOption('small')
  await button(app, 'Send 3 questions').click()
  await expect(app.page.getByText('150 of 300 terms · 200 tokens used')).toBeVisible()
  await expect.poll(() => server.questions().length).toBe(3)
  expect(server.requests.at(-1)!.body.model).toBe('small')
  await button(app, 'Stop').click()
  await expect(button(app, 'Send 1 question')).toBeVisible()
  await expect(app.page.getByRole('dialog').getByRole('alert')).toHaveCount(0)
  expect(new Set(server.requests.map(({ authorization }) => authorization))).toEqual(
    new Set([`Bearer ${key}`]),
  )

  await app.page.getByLabel('Address').fill(other.url)
  await button(app, 'Connect').click()
  await expect(app.page.getByText('Connected.')).toBeVisible()
  expect(other.requests).toMatchObject([{ path: '/v1/models', authorization: undefined }])
  await app.page.getByLabel('Address').fill(server.url)
  await app.page.getByLabel('Key', { exact: true }).fill(key)
  await button(app, 'Connect').click()
  await expect(app.page.getByLabel('Key', { exact: true })).toHaveValue('')

  await app.kill()
  const sentBefore = server.requests.length
  const files = readdirSync(app.profile, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  )
  expect(files.map(({ name }) => name)).toContain('adviser.json')
  expect(files.filter(({ parentPath, name }) => readFileSync(join(parentPath, name)).includes(key))).toEqual(
    [],
  )
  await app.start()
  await app.page
    .getByRole('button', { name: /^A list of 300 terms/ })
    .first()
    .click()
  await openServerForm()
  await expect(app.page.getByLabel('Address')).toHaveValue(server.url)
  expect(server.requests).toHaveLength(sentBefore)
  await button(app, 'Send 1 question').click()
  await button(app, 'Done').waitFor()
  await button(app, 'Done').click()
  expect(server.questions().slice(1).map(termsAsked).toSpliced(1, 1).flat().sort()).toEqual(
    longList(300).sort(),
  )
  await expect(app.page.getByText('Grown things').first()).toBeVisible()
})

test('synonyms and non-concepts wait for the curator, and Withdraw takes back all but their decisions', async ({
  app,
}) => {
  const { page } = app
  await draftList(app, [...kitchenTerms, 'skillet', 'results', 'overview'])
  const labels = async () => {
    await app.menu('askAdviser')
    return termsAsked(await page.getByLabel('The question').inputValue())
  }
  expect(await labels()).toHaveLength(kitchenTerms.length + 3)
  await page.getByLabel('Also ask for synonyms').check()
  await expect(page.getByLabel('The question')).toHaveValue(/# Not concepts/)
  await page
    .getByLabel('The answer')
    .fill(
      `${kitchenAnswer.replace('frying pan', 'frying pan = skillet')}# Not concepts\n  results\n  overview\n`,
    )
  await page.keyboard.press('Control+Enter')

  const proposals = page.getByRole('region', { name: 'Proposals for terms' })
  await expect(proposals.getByLabel('Merge “skillet” into “frying pan”')).toBeChecked()
  await proposals.getByLabel('“overview” is not a concept').uncheck()
  await button(app, 'Apply 2 proposals').click()
  await expect(proposals.getByRole('checkbox')).toHaveCount(1)
  await button(app, 'Undo').click()
  await expect(proposals.getByRole('checkbox')).toHaveCount(3)
  await button(app, 'Apply 2 proposals').click()
  await button(app, 'Done').click()
  const heading = page.getByText('Things to eat').first()
  await expect(heading).toBeVisible()

  await app.menu('askAdviser')
  await button(app, 'Withdraw it').click()
  await expect(proposals).toBeHidden()
  await expect(heading).toBeHidden()
  await button(app, 'Undo').click()
  await expect(heading).toBeVisible()
  await button(app, 'Withdraw it').click()
  await button(app, 'Chat server').click()
  await page.getByLabel('Address').fill('http://127.0.0.1:8080/v1')
  await expect(page.getByText(/go to 127\S+, on this computer/)).toBeVisible()
  await button(app, 'Close').click()
  await expect(heading).toBeHidden()
  expect(await labels()).toEqual([...kitchenTerms, 'overview'].sort())
  await button(app, 'Close').click()

  await app.menu('search')
  await page.keyboard.type('skillet')
  await expect(page.getByRole('dialog').getByRole('option', { name: /frying pan/ })).toBeVisible()
})

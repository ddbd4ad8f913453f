import { draftFromFiles } from '../support/drafting'
import { expect, test } from '../support/window-test'

const markup = '<img src=x class=injected>'

test('markup in labels, abstracts and names stays text on every screen', async ({ app }) => {
  const { page } = app
  await page.evaluate(() => {
    const report = () =>
      document.querySelector('.injected') && reportError(new Error('Markup became an element.'))
    new MutationObserver(report).observe(document, { childList: true, subtree: true })
  })
  const showsMarkup = (within = page.getByRole('main')) => expect(within).toContainText(markup)

  const pets = ['dog', 'cat', 'hare']
  const documents = pets.map((pet) => ({ title: markup, text: `Animals such as the ${pet} ${markup} eat.` }))
  const corpus = app.file(`${markup}.jsonl`, documents.map((each) => JSON.stringify(each)).join('\n'))
  const rows = ['animal', ...pets].map((name) => `${name} ${markup}\t${name}|creature`)
  await draftFromFiles(app, corpus, app.file('terms.tsv', ['label\tsynonyms', ...rows].join('\n')))
  await showsMarkup(page.getByRole('listbox', { name: 'Queue' }))
  await showsMarkup(page.getByRole('region', { name: 'Review' }))
  for (const [mode, role, name] of [
    ['top', 'region', 'Top level'],
    ['families', 'region', 'Family'],
    ['board', 'listbox', 'Board'],
    ['outline', 'tree', 'Outline'],
  ] as const) {
    await app.menu(`mode-${mode}`)
    await showsMarkup(page.getByRole(role, { name }))
  }

  for (const [command, text] of [
    ['search', 'dog'],
    ['move', 'animal'],
  ]) {
    await app.menu(command)
    await page.getByRole('dialog').getByRole('combobox').fill(text)
    await showsMarkup(page.getByRole('dialog'))
    await page.keyboard.press('Escape')
  }
  for (const command of ['renameProject', 'saveVersion', 'addConcept']) {
    await app.menu(command)
    await page.getByRole('dialog').getByRole('textbox').first().fill(markup)
    await page.keyboard.press('Enter')
    await page.getByRole('dialog').waitFor({ state: 'detached' })
  }
  await app.menu('show-terms')
  await page.getByRole('main').getByText(`dog ${markup}`).first().click()
  await expect(page.getByRole('main')).toContainText('Animals such as the dog')
  for (const command of [
    'show-documents',
    'show-versions',
    'show-checks',
    'show-evaluate',
    'show-study',
    'close',
  ]) {
    await app.menu(command)
    await page
      .getByRole('heading', { level: 1, name: command.replace('show-', '').replace('close', 'Espalier') })
      .waitFor()
    await showsMarkup(command === 'show-study' ? page.locator('body') : undefined)
  }
})

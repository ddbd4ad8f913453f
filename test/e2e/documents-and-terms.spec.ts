import type { App } from '../support/app'
import { animalFiles } from '../support/animals'
import { expect, test } from '../support/window-test'
import { question, stored } from '../support/workbench'

const subjects = ['solar energy', 'wind energy', 'tidal energy', 'wind turbine', 'solar panel']
const scopusCsv = [
  'Authors,Title,Year,Source title,Abstract,Author Keywords',
  ...[...subjects, ...subjects].map(
    (subject, at) =>
      `"Lee A.",On ${subject} (${at}),2020,Power,"We study ${subject}. The <b>${subject}</b> is a source of energy. © 2020 IEEE.",${subject}; Grids`,
  ),
].join('\n')

const button = (app: App, name: string) => app.page.getByRole('button', { name, exact: true })
const terms = (app: App) => app.page.getByRole('listbox', { name: 'Terms' }).getByRole('option')
const term = (app: App, label: string) =>
  terms(app).filter({ has: app.page.getByText(label, { exact: true }) })
const files = (app: App) => app.page.getByRole('table', { name: 'Files' })
const drop = (app: App, ...paths: string[]) => app.drop(app.page.locator('main'), ...paths)

test('an export dropped on the window is two clicks from a draft', async ({ app }) => {
  await drop(app, app.file('energy.csv', scopusCsv))
  await expect(files(app)).toContainText('Scopus table')
  await button(app, 'Find terms').click()

  await term(app, 'wind turbine').click()
  const details = app.page.getByRole('complementary', { name: 'Selected terms' })
  await expect(details).toContainText('In 2 documents')
  await expect(details.locator('mark').first()).toHaveText('wind turbine')
  await expect(term(app, 'IEEE')).toHaveCount(0)
  await app.expectAccessible()

  await button(app, 'Draft').click()
  await expect(app.page.getByRole('listbox', { name: 'Queue' })).toContainText('solar energy')
})

test('files are read, merged, skipped or refused, and a refusal changes nothing', async ({ app }) => {
  await app.menu('new')
  app.file('notes/a.txt', 'Wind blows.\nSun shines.\n')
  app.file('notes/photo.png', '\0\0')
  await app.willOpen(`${app.folder}/notes`)
  await button(app, 'Add a folder…').click()
  await expect(app.page.getByRole('table', { name: 'Skipped records' })).toContainText('notes/photo.png')

  await drop(app, app.file('a.csv', scopusCsv), app.file('b.csv', scopusCsv))
  const figures = app.page.getByRole('definition')
  await expect(figures).toHaveText(['11', '21', '10', '1'])

  await drop(app, app.file('paper.pdf', 'not one'))
  await expect(app.page.getByRole('alert')).toContainText('paper.pdf is not a PDF')
  await expect(files(app)).not.toContainText('paper.pdf')
  await app.expectAccessible()

  await drop(app, app.file('odd.csv', 'nr,blurb\n1,Tides turn twice a day.\n'))
  await expect(app.page.getByLabel('Read blurb as')).toHaveValue('text')
  await button(app, 'Read the file').click()
  await expect(figures).toHaveText(['12', '22', '10', '1'])

  await button(app, 'Remove b.csv').click()
  await expect(figures).toHaveText(['12', '12', '0', '1'])
})

test('terms are pasted, merged, excluded and redrafted', async ({ app }) => {
  await drop(app, app.file('corpus.jsonl', animalFiles['corpus.jsonl']))
  await expect(files(app)).toBeVisible()
  await app.menu('show-terms')
  await button(app, 'Paste…').click()
  await app.page.getByLabel('Terms, one a line').fill('animal\nmammal\ndog\nhound\nowl\n<img src=x>')
  await button(app, 'Add terms').click()
  await expect(term(app, 'dog')).toContainText('3')

  await term(app, 'dog').click()
  await term(app, 'hound').click({ modifiers: ['Shift'] })
  await button(app, 'Merge').click()
  await expect(term(app, 'dog')).toContainText(/hound\s*4/)

  await button(app, 'Not found').click()
  await expect(terms(app)).toHaveText([/<img src=x>/])
  await terms(app).click()
  await app.page.keyboard.press('Delete')
  await button(app, 'All').click()
  await expect(terms(app)).toHaveCount(4)
  await button(app, 'Undo').click()
  await expect(terms(app)).toHaveCount(5)
  await term(app, 'owl').click()
  await app.page.keyboard.press('Shift+ArrowDown')
  await app.page.keyboard.press('Space')
  await expect(app.page.getByText('3 of 5 terms included')).toBeVisible()

  await button(app, 'Advanced…').click()
  await app.page.getByLabel('Method').selectOption('heymann')
  await app.page.getByRole('dialog').getByRole('button', { name: 'Draft' }).click()
  await expect(app.page.getByRole('listbox', { name: 'Queue' }).getByRole('option')).toHaveCount(3)

  await app.menu('show-terms')
  await drop(app, app.file('more.tsv', 'label\tsynonyms\nbird\tfowl\n'))
  await expect(term(app, 'bird')).toContainText('fowl')
  await button(app, 'Redraft').click()
  await expect(app.page.getByText(/^Redrafted: 1 new concept/).first()).toBeVisible()
})

test('a project starts from a taxonomy, whose doubtful links are offered, and which follows its terms', async ({
  app,
}) => {
  await app.menu('new')
  await app.menu('show-terms')
  await app.willOpen(app.file('gold.tsv', animalFiles['gold.tsv'].replace('owl\tbird', 'owl\tcat')))
  await button(app, 'Open a file…').click()
  await button(app, 'Keep its links').click()
  await expect(terms(app)).toHaveCount(7)
  await expect(app.page.getByText('Imported 7 concepts from gold.tsv, with their links.')).toBeVisible()
  await expect(button(app, 'Redraft')).toBeDisabled()

  await app.menu('show-documents')
  await drop(app, app.file('corpus.jsonl', animalFiles['corpus.jsonl']))
  await button(app, 'Redraft').click()
  await app.page.getByLabel('Filter the queue').selectOption('contradicted')
  await expect(question(app)).toContainText(/owl.*cat/)

  await app.menu('show-terms')
  await term(app, 'dog').click()
  await term(app, 'cat').click({ modifiers: ['ControlOrMeta'] })
  await app.page.getByLabel('Merge them under the label').selectOption('dog')
  await button(app, 'Merge').click()
  await expect.poll(async () => (await stored(app)).lines).toContain('owl < dog')
  await button(app, 'Undo').click()
  await expect.poll(async () => (await stored(app)).lines).toContain('owl < cat')
  await expect(terms(app)).toHaveCount(7)
  for (const [command, line, count] of [
    ['redo', 'owl < dog', 6],
    ['undo', 'owl < cat', 7],
  ] as const) {
    await app.menu('show-curate')
    await app.menu(command)
    await expect.poll(async () => (await stored(app)).lines).toContain(line)
    await app.menu('show-terms')
    await expect(terms(app)).toHaveCount(count)
  }

  await term(app, 'owl').click()
  await button(app, 'Exclude').click()
  await expect(app.page.getByRole('complementary')).toContainText('“owl” stays in the taxonomy')
  await button(app, 'Delete from the taxonomy').click()
  await expect.poll(async () => (await stored(app)).lines).not.toContain('owl < cat')
})

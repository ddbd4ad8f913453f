import writeWorkbook from 'write-excel-file/node'
import type { App } from '../support/app'
import { expect, test } from '../support/window-test'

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
  await expect(details).toContainText('2 documents')
  await expect(details.locator('mark').first()).toHaveText('wind turbine')
  await expect(term(app, 'IEEE')).toHaveCount(0)
  await app.expectAccessible()

  await button(app, 'Draft').click()
  await expect(app.page.getByText('Top level').first()).toBeVisible()
  await app.page.keyboard.press('q')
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
  await expect(figures).toHaveText(['11', '22', '10', '1'])

  await drop(app, app.file('paper.pdf', 'not one'))
  await expect(app.page.getByRole('alert')).toContainText('paper.pdf is not a PDF')
  await expect(files(app)).not.toContainText('paper.pdf')
  await app.expectAccessible()

  await drop(app, app.file('odd.csv', 'nr,blurb\n1,Tides turn twice a day.\n'))
  await expect(app.page.getByLabel('Read blurb as')).toHaveValue('text')
  await button(app, 'Read the file').click()
  await expect(figures).toHaveText(['12', '23', '10', '1'])

  await button(app, 'Remove b.csv').click()
  await expect(figures).toHaveText(['12', '13', '0', '1'])
})

test('a choice of columns holds for the sheets that are alike, and spares the others', async ({ app }) => {
  const workbook = await writeWorkbook([
    {
      sheet: 'Sea',
      data: [
        ['Title', 'Abstract'],
        ['Otters', 'They swim.'],
      ],
    },
    {
      sheet: 'Air',
      data: [
        ['Animal', 'Habit'],
        ['Bats', 'They fly.'],
      ],
    },
    {
      sheet: 'Land',
      data: [
        ['Animal', 'Habit'],
        ['Badgers', 'They dig.'],
      ],
    },
  ]).toBuffer()
  await drop(app, app.file('animals.xlsx', workbook))
  await button(app, 'Preview animals.xlsx').click()
  await app.page.getByRole('combobox', { name: 'Sheet' }).selectOption('Air')
  await app.page.getByLabel('Read Habit as').selectOption('text')
  await expect(app.page.getByRole('region', { name: 'First records' })).toContainText('They fly.')
  await expect(app.page.getByText('Read alike: Air, Land')).toBeVisible()
  await app.expectAccessible()
  await button(app, 'Read the file').click()
  await expect(app.page.getByText('Read the sheets "Sea", "Air", "Land".')).toBeVisible()
})

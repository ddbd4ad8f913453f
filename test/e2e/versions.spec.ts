import { existsSync, readFileSync } from 'node:fs'
import { userInfo } from 'node:os'
import { asJson } from '../support/sketch'
import { savedArchive } from '../support/stored-work'
import { expect, test } from '../support/window-test'

test('versions are saved, compared, restored and deleted, and the log tells who did it', async ({ app }) => {
  const { page } = app
  const button = (name: string) => page.getByRole('button', { name, exact: true })
  const changes = page.getByRole('list', { name: 'Changes' }).getByRole('listitem')
  const versions = page.getByRole('listbox', { name: 'Saved versions' })
  const details = page.getByRole('region', { name: 'The chosen version' })
  const question = page.getByRole('region', { name: 'Review' }).getByRole('heading', { level: 2 })
  const save = async (name: string, note = '') => {
    await app.menu('saveVersion')
    await page.getByRole('textbox', { name: 'Name' }).fill(name)
    await page.getByRole('textbox', { name: 'Note' }).fill(note)
    await page.getByRole('textbox', { name: 'Name' }).press('Enter')
    await expect(page.getByRole('dialog')).toBeHidden()
  }
  const saved = async (name: string, start: () => Promise<void>) => {
    const path = await app.willSave(name)
    await start()
    await expect.poll(() => existsSync(path)).toBe(true)
    return readFileSync(path, 'utf8')
  }

  await app.menu('sample')
  await expect(question).toBeVisible()
  await save('Draft', 'Nothing <b>reviewed</b>')
  const draft = (await savedArchive(app)).versions[0].taxonomy
  await app.menu('addConcept')
  await page.getByRole('dialog').getByRole('textbox').first().fill('Hydraulophone')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('dialog')).toBeHidden()
  await save('Enlarged')
  await app.menu('show-versions')

  await test.step('compare with the present, and with another version', async () => {
    await versions.press('ArrowDown')
    await expect(details).toContainText('Nothing <b>reviewed</b>')
    await expect(details).toContainText(/Settings: (Heymann|evidence)/)
    await expect(page.getByRole('heading', { name: 'From “Draft” to the present' })).toBeVisible()
    await expect(changes.first()).toContainText('added Hydraulophone')
    await app.expectAccessible()
    await page.getByRole('combobox', { name: 'Compare with' }).selectOption({ index: 1 })
    await expect(page.getByRole('heading', { name: 'From “Draft” to “Enlarged”' })).toBeVisible()
    await changes.first().getByRole('button', { name: 'Show' }).click()
    await expect(question).toContainText('Hydraulophone')
    await app.menu('show-versions')
  })

  await test.step('on the graph, and by ranks', async () => {
    await button('On the graph').click()
    const picture = await saved('changes.svg', async () => {
      await page.getByRole('button', { name: /Save.*picture/i }).click()
      await page.getByRole('menuitem', { name: /SVG/ }).click()
    })
    expect(picture).toContain('+ Hydraulophone')
    await button('Ranks').click()
    await expect(page.getByRole('table', { name: 'How alike the ranks stayed' })).toContainText(
      /FloorRank\s*[01]\.\d{3}/,
    )
    await button('In words').click()
  })

  await test.step('restoring saves the present state first', async () => {
    await button('Restore').click()
    await expect(versions.getByRole('option')).toHaveText([/Before restoring “Draft”/, /Enlarged/, /Draft/])
    const archive = await savedArchive(app)
    expect(archive.taxonomy.concepts).toHaveLength(draft.concepts.length)
    expect(archive.versions[2].taxonomy.concepts.map(({ label }) => label)).toContain('Hydraulophone')
    await page.getByRole('combobox', { name: 'Compare with' }).selectOption('')
    await expect(page.getByRole('heading', { name: 'No changes' })).toBeVisible()
  })

  await test.step('deleting asks first', async () => {
    await versions.getByRole('option', { name: 'Enlarged' }).click()
    await button('Delete this version').click()
    await button('Delete').click()
    await expect(versions.getByRole('option')).toHaveCount(2)
  })

  await test.step('compare with a file', async () => {
    const concepts = draft.concepts.with(0, { ...draft.concepts[0], label: 'Instrumentarium' })
    await app.willOpen(app.file('theirs.json', asJson({ ...draft, concepts })))
    await button('Compare with a file…').click()
    await expect(page.getByRole('heading', { name: 'From “theirs.json” to the present' })).toBeVisible()
    await expect(changes).toHaveText([/renamed Instrumentarium to/])
  })

  await test.step('the log', async () => {
    await button('Decision log').click()
    const entries = page.getByRole('list', { name: 'Decision log' }).getByRole('listitem')
    await expect(entries).toContainText([
      'Deleted the version',
      'Restored the version',
      'Saved the version “Enlarged”',
    ])
    await app.expectAccessible()
    await page.getByRole('searchbox', { name: 'Filter the log' }).fill('hydraul')
    await expect(entries).toHaveCount(1)
    const [, row] = (await saved('log.csv', () => button('Save the log as CSV').click())).split('\n')
    const [when, who, how] = row.split(',')
    expect([who, how]).toEqual([userInfo().username, 'One edit'])
    expect(Date.parse(when)).toBeGreaterThan(Date.now() - 600_000)

    await page.getByRole('button', { name: /^Signing as/ }).click()
    await page.getByRole('textbox', { name: 'Name' }).fill('Ada Lovelace')
    await page.keyboard.press('Enter')
    await save('Signed')
    await page.getByRole('searchbox', { name: 'Filter the log' }).fill('lovelace')
    await expect(entries).toHaveText([/Ada Lovelace.*Saved the version “Signed”/s])
  })
})

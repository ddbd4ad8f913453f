import { sketch } from '../support/sketch'
import { writeHtml } from '@core/formats/html/write-html'
import { openInBrowser } from '../support/published'
import { expect, test } from '../support/window-test'

const markup = '</script><img src=x onerror="document.title=1">'
const taxonomy = sketch(['boat < craft', 'canoe < boat', 'kayak <? canoe', 'odd < craft'], {
  kayak: {
    synonyms: ['qajaq'],
    definition: 'A decked canoe.',
    note: 'Private.',
    translations: { de: { label: 'Kajak' } },
    documentCount: 12,
  },
  odd: { label: markup, mappings: [{ relation: 'exact', iri: 'javascript:alert(1)' }] },
})

test('a published page is browsed, searched, linked to and printed, and keeps markup as text', async ({
  app,
}) => {
  const html = writeHtml(taxonomy)
  expect(html).not.toContain('Private.')
  const page = await openInBrowser(app, app.file('page.html', html), '#kayak')
  const [tree, article] = [page.getByRole('navigation'), page.getByRole('article')]
  await expect(article).toContainText(
    /craft › boat › canoe › kayak.*12 documents.*A decked canoe.*qajaq.*canoeunreviewed.*Kajak/s,
  )
  await expect(tree.locator('[aria-current]')).toHaveText('kayak')

  await tree.getByRole('link', { name: markup }).click()
  await expect(article.getByRole('heading', { level: 2 })).toHaveText(markup)
  await expect(page.locator('img, a[href^="javascript"]')).toHaveCount(0)

  await page.getByLabel('Language').selectOption('de')
  await page.getByLabel('Search').fill('QAJAQS')
  await expect(tree.getByRole('link')).toHaveText(['Kajak'])

  await page.setViewportSize({ width: 375, height: 667 })
  await expect(article).toBeHidden()
  await tree.getByRole('link').click()
  await expect(article).toContainText('A decked canoe.')
  await expect(tree).toBeHidden()
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(375)

  await page.emulateMedia({ media: 'print' })
  await page.evaluate(() => dispatchEvent(new Event('beforeprint')))
  await expect(page.locator('.printout p:visible')).toHaveCount(5)
})

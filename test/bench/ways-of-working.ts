import { labelsInSight, type Curator } from './curator'

/** One link at a time: accept it, take a numbered candidate, or move it. */
export async function workThroughQueue(curator: Curator) {
  const { page } = curator
  const panel = page.getByRole('region', { name: 'Review' })
  if (
    (await page
      .getByRole('button', { name: /^Queue/ })
      .getByRole('img', { name: 'done' })
      .count()) > 0
  )
    return
  await curator.press('q')
  for (;;) {
    await curator.think()
    const [child, parent] = await panel.getByRole('heading', { level: 2 }).locator('strong').allTextContents()
    if (child === undefined) return
    const wanted = curator.parentsOf(child)
    const rivals = await panel.locator('.rival .take .truncate').allTextContents()
    const rival = rivals.findIndex((label) => wanted.includes(label))
    await curator.editing(async () => {
      if (!curator.isTerm(child)) await curator.press('Shift+D')
      else if (wanted.length === 0) await curator.press('t')
      else if (wanted.includes(parent!)) await curator.press('a')
      else if (rival >= 0) await curator.press(String(rival + 1))
      else {
        await curator.press('m')
        await curator.chooseParent(wanted)
      }
    })
  }
}

/** Family by family. Whatever that leaves, such as the top concepts, is done in the queue. */
export async function workThroughFamilies(curator: Curator) {
  const sheet = curator.page.getByRole('region', { name: 'Family' })
  await curator.press('f')
  for (;;) {
    await curator.think()
    const title = sheet.getByRole('heading', { level: 2 })
    const question = (await title.textContent())!.trim()
    if (!/^(Which|Where)/.test(question)) return workThroughQueue(curator)
    const parent = question.includes(' under ') ? (await title.locator('strong').textContent())! : undefined
    if (!(await sendStrangersAway(curator, parent, question))) continue
    if (question.startsWith('Where')) return workThroughQueue(curator)

    const outsiders = sheet.locator('.outsiders label:has(input:enabled) .label')
    for (const [at, label] of (await labelsInSight(outsiders, '.outsiders')).entries()) {
      if (label && curator.parentsOf(label).includes(parent)) await curator.click(outsiders.nth(at))
    }
    const decides = (await sheet.getByRole('button', { name: /^Next family/ }).count()) === 0
    await (decides ? curator.editing(() => curator.press('Enter')) : curator.press('Enter'))
  }
}

/** The rows in sight, as the screen has them: a row's parent is the nearest one above it that is less indented. */
function readRows({ page }: Curator) {
  return page.getByRole('grid', { name: 'Children' }).evaluate((grid) => {
    const frame = grid.getBoundingClientRect()
    const rows = [...grid.querySelectorAll<HTMLElement>('[role="row"]')].map((row) => {
      const box = row.getBoundingClientRect()
      const chips = [...row.querySelectorAll('.chip .label')]
      return {
        index: Number(row.ariaRowIndex) - 1,
        label: row.querySelector('.name .label')!.textContent!,
        indent: parseFloat(row.querySelector<HTMLElement>('.name')!.style.paddingLeft),
        isOpen: row.querySelector('.rivals') !== null,
        isSelected: row.ariaSelected === 'true',
        isGone: !row.draggable,
        inSight: box.top >= frame.top - 8 && box.bottom <= frame.bottom + 8,
        chips: chips
          .filter((chip) => chip.getBoundingClientRect().bottom < box.bottom)
          .map((chip) => chip.textContent!),
      }
    })
    return { rows, height: frame.height, isAtEnd: grid.scrollTop + frame.height >= grid.scrollHeight - 8 }
  })
}

/** Answers whether the family is still on screen: it moves on by itself once no row is open. */
async function sendStrangersAway(curator: Curator, parent: string | undefined, question: string) {
  const { page } = curator
  const grid = page.getByRole('grid', { name: 'Children' })
  const title = page.getByRole('region', { name: 'Family' }).getByRole('heading', { level: 2 })
  const seen: Awaited<ReturnType<typeof readRows>>['rows'] = []
  const rowAt = (index: number) => page.locator(`#member-${index}`)
  const parentOf = ({ index, indent }) =>
    seen.findLast((row, at) => at < index && row?.indent < indent)?.label ?? parent
  while ((await title.textContent())!.trim() === question) {
    const { rows, height, isAtEnd } = await readRows(curator)
    // The same parent may come straight back, with the children that re-ranking has sent it.
    if (rows.some(({ index, label }) => seen[index] && seen[index].label !== label)) return false
    for (const row of rows) seen[row.index] = row
    const inSight = rows.filter((row) => row.inSight)
    const isStranger = (row) => row.isOpen && !curator.parentsOf(row.label).includes(parentOf(row)!)
    const strangers = inSight.filter(isStranger)
    const [row] = strangers
    if (!row && seen.some((each) => each.index < inSight[0].index && isStranger(each))) {
      await curator.scroll(grid, 56 - height)
      continue
    }
    if (!row) {
      // The accepted children come last, and need no reading.
      if (isAtEnd || !rows.some((each) => each.isOpen || each.indent > 0)) return true
      await curator.scroll(grid, height - 56)
      continue
    }

    const wanted = curator.parentsOf(row.label)
    const name = rowAt(row.index).locator('.name .label')
    const chip = row.chips.findIndex((label) => wanted.includes(label))
    const besideIt = inSight.find(({ label, isGone }) => !isGone && wanted.includes(label))
    const elsewhere = page.locator('[aria-label="Parents, top down"] .label, .trail button')
    const listed = (await labelsInSight(elsewhere, '.viewport, .trail')).findIndex((label) =>
      wanted.includes(label!),
    )
    await curator.editing(async () => {
      if (wanted.length === 0) {
        if (!row.isSelected) await curator.click(name)
        await curator.press(curator.isTerm(row.label) ? 't' : 'Shift+D')
      } else if (chip >= 0) await curator.click(rowAt(row.index).locator('.chip').nth(chip))
      else if (besideIt) await curator.drag(name, rowAt(besideIt.index).locator('.name .label'))
      else if (wanted.includes(parent!)) await curator.drag(name, title)
      else if (listed >= 0) await curator.drag(name, elsewhere.nth(listed))
      else {
        const alike = strangers.slice(1).filter(({ label }) => curator.parentsOf(label).includes(wanted[0]))
        if (alike.length > 0 && !row.isSelected) await curator.click(name)
        for (const { index } of alike)
          await curator.click(rowAt(index).locator('.name .label'), ['ControlOrMeta'])
        if (alike.length > 0) await curator.press('m')
        else await curator.click(rowAt(row.index).getByRole('button', { name: 'Other…' }))
        await curator.chooseParent(alike.length > 0 ? wanted.slice(0, 1) : wanted)
      }
    })
    // A list scrolls when something is dragged near its edge, so a drop can miss.
    const landed = /^(?:Moved “.*” from .* to|Placed .* under) “(.*)”$/.exec(await curator.lastReport())?.[1]
    if (landed && !wanted.includes(landed)) await curator.editing(() => curator.press('ControlOrMeta+z'))
  }
  return false
}

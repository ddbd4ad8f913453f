import { grouped } from '@core/wording'
import { ancestorsOf, concepts, data, element, labelOf, linkTo, markOf } from './concepts'

/** Rows are made when their parent is opened, and no more than this at a time. */
const pageSize = 300

interface Row {
  item: HTMLLIElement
  link: HTMLAnchorElement
  open(): Branch
}

class Branch {
  readonly list = element('ul')
  private readonly rows = new Map<number, Row>()
  private readonly more = element('li')

  constructor(
    private readonly members: number[],
    private readonly parent?: number,
  ) {
    this.showUpTo(pageSize)
  }

  rowOf(at: number): Row {
    if (!this.rows.has(at)) this.showUpTo(this.members.indexOf(at) + 20)
    return this.rows.get(at)!
  }

  private showUpTo(count: number): void {
    this.more.remove()
    for (const at of this.members.slice(this.rows.size, count)) {
      this.rows.set(at, rowFor(at, this.parent))
      this.list.append(this.rows.get(at)!.item)
    }
    const left = this.members.length - this.rows.size
    if (left === 0) return
    const onclick = (): void => this.showUpTo(this.rows.size + pageSize)
    this.more.replaceChildren(
      element('button', { className: 'more', onclick }, `Show more (${grouped(left)} left)`),
    )
    this.list.append(this.more)
  }
}

function rowFor(at: number, parent?: number): Row {
  const { children, below, documents, notation } = concepts[at]
  const link = linkTo(at)
  const toggle =
    children &&
    element('button', { className: 'toggle', onclick: () => setOpen(!branch || Boolean(branch.list.hidden)) })
  toggle?.setAttribute('aria-label', `Narrower concepts of ${labelOf(at)}`)
  toggle?.setAttribute('aria-expanded', 'false')
  const line = element(
    'div',
    { className: 'line' },
    toggle,
    notation && element('span', { className: 'muted' }, notation),
    link,
    below !== undefined &&
      element('small', { className: 'muted', title: 'Narrower concepts' }, grouped(below)),
    markOf(at, parent),
    documents !== undefined &&
      element('small', { className: 'muted documents', lang: 'en' }, `${grouped(documents)} doc.`),
  )
  const item = element('li', {}, line)
  let branch: Branch | undefined

  function setOpen(isOpen: boolean): Branch {
    if (!branch) item.append((branch = new Branch(children!, at)).list)
    branch.list.hidden = !isOpen
    toggle!.setAttribute('aria-expanded', String(isOpen))
    return branch
  }
  return { item, link, open: () => setOpen(true) }
}

export class Tree {
  private readonly tops = new Branch(data.tops)
  readonly list = this.tops.list

  constructor() {
    const branches = data.tops.filter((at) => concepts[at].children)
    if (branches.length <= 3) for (const at of branches) this.tops.rowOf(at).open()
  }

  /** A concept with several parents stays at the place where the reader chose it. */
  reveal(at: number): void {
    for (const link of this.list.querySelectorAll('[aria-current]')) link.removeAttribute('aria-current')
    const chosen = document.activeElement
    const link =
      this.list.contains(chosen) && (chosen as HTMLAnchorElement).hash === location.hash
        ? chosen!
        : ancestorsOf(at)
            .reduce((branch, ancestor) => branch.rowOf(ancestor).open(), this.tops)
            .rowOf(at).link
    link.setAttribute('aria-current', 'true')
    link.scrollIntoView({ block: 'nearest' })
  }
}

// The script of a published page. It runs in the reader's browser, and not in the app.
import { concepts, data, element, languageName, shown } from './concepts'
import { detailsOf } from './details'
import { printout } from './printout'
import { prepareSearch, resultsFor } from './search'
import { Tree } from './tree'

const places = new Map(concepts.map(({ id }, at) => [`#${encodeURIComponent(id)}`, at]))
const search = element('input', {
  type: 'search',
  placeholder: 'Search',
  ariaLabel: 'Search',
  oninput: showList,
})
const languages = element(
  'select',
  { ariaLabel: 'Language', hidden: data.languages.length < 2, onchange: changeLanguage },
  ...data.languages.map((value) => element('option', { value }, languageName(value))),
)
const list = element('nav', { ariaLabel: 'Concepts' })
const details = element('div', { className: 'details', ariaLive: 'polite' })
const back = element('a', { className: 'back', href: '#', lang: 'en' }, '‹ All concepts')
let tree = new Tree()

function showList(): void {
  list.replaceChildren(search.value.trim() ? resultsFor(search.value) : tree.list)
  list.scrollTop = 0
  list.querySelector('[aria-current]')?.scrollIntoView({ block: 'center' })
  // On a phone, the list and the details take turns.
  document.body.classList.remove('reading')
}

function showConcept(): void {
  const at = places.get(location.hash)
  document.body.classList.toggle('reading', at !== undefined)
  const hint = element(
    'p',
    { className: 'muted hint', lang: 'en' },
    'Choose a concept to see its definition, synonyms and links.',
  )
  details.replaceChildren(...(at === undefined ? [hint] : [back, detailsOf(at)]))
  details.scrollTop = 0
  if (at !== undefined) tree.reveal(at)
}

function changeLanguage(): void {
  document.documentElement.lang = shown.language = languages.value
  tree = new Tree()
  showList()
  showConcept()
}

document.querySelector('header')!.append(search, languages)
document.body.append(element('main', {}, list, details))
showList()
showConcept()

addEventListener('hashchange', showConcept)
list.onclick = ({ target }) => void ((target as HTMLAnchorElement).hash === location.hash && showConcept())
search.onkeydown = ({ key }) => void (key === 'Enter' && list.querySelector('a')?.click())
addEventListener('beforeprint', () => document.body.append(printout()))
addEventListener('afterprint', () => document.querySelector('.printout')?.remove())
requestAnimationFrame(() => setTimeout(prepareSearch))

import { counted, grouped } from '@core/wording'
import {
  ancestorsOf,
  concepts,
  data,
  element,
  labelOf,
  languageName,
  linkTo,
  markOf,
  shown,
  textOf,
} from './concepts'

const mostListed = 200
const relationWords = { kind: '', part: 'as a part', topic: '' }

function section(
  title: string,
  items: (Node | string | undefined | false)[][] = [],
): HTMLElement | undefined {
  if (items.length === 0) return undefined
  const rows = items.slice(0, mostListed).map((parts) => element('li', {}, ...parts))
  const more =
    items.length > mostListed &&
    element('li', { className: 'muted' }, `and ${grouped(items.length - mostListed)} more`)
  return element('section', {}, element('h3', { lang: 'en' }, title), element('ul', {}, ...rows, more))
}

/** Only a web address is a link: any other scheme might run something. */
function address(iri: string): Node | string {
  return /^https?:\/\//i.test(iri) ? element('a', { href: iri, rel: 'noreferrer' }, iri) : iri
}

export function detailsOf(at: number): HTMLElement {
  const concept = concepts[at]
  const { texts, notation, iri, documents, below, parents, children, related, mappings } = concept
  const definition = textOf(concept, 'definition')
  const aside = (words: string): HTMLElement | false =>
    words !== '' && element('small', { className: 'muted' }, words)
  const facts = [
    notation && `Notation ${notation}`,
    below !== undefined && counted(below, 'narrower concept'),
    documents !== undefined &&
      `In ${counted(documents, 'document')}${data.rolledUp && below ? ', with its narrower concepts' : ''}`,
  ]
  const own = texts[shown.language]?.label ? shown.language : Object.keys(texts)[0]
  const others = Object.entries(texts).filter(([language]) => language !== own)
  return element(
    'article',
    {},
    element(
      'p',
      { className: 'path' },
      ...ancestorsOf(at)
        .slice(-12)
        .flatMap((ancestor) => [linkTo(ancestor), ' › ']),
    ),
    element('h2', { dir: 'auto' }, labelOf(at), markOf(at)),
    element('p', { className: 'muted', lang: 'en' }, facts.filter(Boolean).join(' · ')),
    definition && element('p', { className: 'definition', dir: 'auto' }, definition),
    section('Synonyms', texts[own].synonyms && [[texts[own].synonyms.join(' · ')]]),
    section(
      'Broader',
      parents?.map(({ at: parent, relation = 'kind' }) => [
        linkTo(parent),
        aside(relationWords[relation]),
        concept.status ? undefined : markOf(at, parent),
      ]),
    ),
    section(
      'Narrower',
      children?.map((child) => [linkTo(child), markOf(child, at)]),
    ),
    section(
      'Related',
      related?.map((other) => [linkTo(other)]),
    ),
    section(
      'In other languages',
      others.map(([lang, { label, synonyms = [], definition }]) => [
        element('span', { lang, dir: 'auto' }, [label, ...synonyms].filter(Boolean).join(' · ')),
        aside(languageName(lang)),
        definition && element('p', { lang, dir: 'auto', className: 'muted' }, definition),
      ]),
    ),
    section(
      'Matches',
      mappings?.map((mapping) => [address(mapping.iri), aside(mapping.relation)]),
    ),
    section('IRI', iri ? [[address(iri)]] : []),
  )
}

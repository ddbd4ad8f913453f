import { escapedXml } from '../export/xml-text'
import { nested, type Property } from '../rdf/nodes'
import { isBlank, isText, reified, type Triple, type Value } from '../rdf/triple'
import { RdfXmlPrinter } from '../rdf/write-rdf-xml'
import { expand } from '../vocabulary'
import { BlockPlaces, commonest, isUsual, sampleOf } from './layout'
import type { Patch } from './patch'
import { attributeSpan, rdfXmlSyntax, type Element, type RdfXmlSyntax } from './rdf-xml-syntax'
import type { SourceDocument } from './source-document'
import { Splices } from './splices'

const comment = /^\s*<!--.*-->\s*$/

export function rdfXmlDocument(text: string, file: string): SourceDocument {
  const syntax = rdfXmlSyntax(text, file)
  return { ...syntax, edit: (patch) => new RdfXmlEditor(text, syntax, patch).edit() }
}

class RdfXmlEditor {
  private readonly splices: Splices
  private readonly printer: RdfXmlPrinter
  private readonly indent: string
  private readonly gone = new Set<Element>()
  /** Named nodes that were described inside an element that is gone. They move to the top level. */
  private readonly lifted = new Set<Element>()

  constructor(
    private readonly text: string,
    private readonly syntax: RdfXmlSyntax,
    private readonly patch: Patch,
  ) {
    const splices = (this.splices = new Splices(text))
    const blocks = sampleOf(syntax.root.children).filter(({ children }) => children.length > 0)
    const steps = blocks.map(({ start, children }) =>
      splices.margin(children[0].start).slice(splices.margin(start).length),
    )
    this.indent = commonest(steps) ?? '  '
    this.printer = new RdfXmlPrinter(new Map(syntax.prefixes), syntax.spelling, {
      indent: this.indent,
      typedNodes: isUsual(blocks, ({ iri }) => iri !== expand('rdf:Description')),
    })
  }

  edit(): string {
    const { splices, syntax, patch, printer } = this
    const { root } = syntax
    const added = nested(reified(patch.added()), patch.isBlankOfFile)
    const gaining = new Set(added.map(({ subject }) => subject))
    for (const triple of patch.removed) this.remove(triple, gaining)
    for (const [triple, value] of patch.replaced) this.replace(triple, value)
    for (const element of this.gone) if (this.isOutermost(element)) this.liftFrom(element)

    const blocks = root.children.map(({ start, end, subject = '_:' }) => ({ start, end, subject }))
    const places = new BlockPlaces(this.text, blocks, patch.graph)
    for (const node of added) {
      const host = this.hostOf(node.subject)
      if (host) this.addTo(host, node.properties)
      else {
        const { after, gap } = places.placeOf(node, patch.typeOf)
        const block = printer.node(node, /[ \t]*$/.exec(gap)![0], root.language)
        splices.insertBelow(
          after,
          gap + (places.isOneLine(node) ? block.replace(/>\n\s*</g, '><') : block),
          comment,
        )
      }
    }
    for (const element of this.lifted) {
      let top = element
      while (top.parent && top.parent !== root) top = top.parent
      splices.insertBelow(top.end, () => splices.margin(top.start) + splices.render(element), comment)
    }
    const last = [
      ...this.text.slice(root.start, root.openEnd).matchAll(/(\s+)xmlns:[^\s=]+\s*=\s*("[^"]*"|'[^']*')/g),
    ].at(-1)
    const at = last ? root.start + last.index + last[0].length : root.openEnd - 1
    splices.insert(at, printer.declarations.replace(/\n */g, last?.[1] ?? ' '))
    return splices.render()
  }

  private remove(triple: Triple, gaining: Set<string>): void {
    const place = this.syntax.places.get(triple)
    if (!place || place.as === 'member') return
    const { as, element, attribute } = place
    const node = as === 'property' ? element.parent! : element
    const isRemoved = (each?: Triple): boolean => !!each && this.patch.removed.has(each)
    const isEmptied =
      (node.triples ?? []).every(isRemoved) && node.children.every((child) => isRemoved(child.triple))
    if (isEmptied && node.parent === this.syntax.root && !gaining.has(triple.subject)) this.cut(node)
    else if (as === 'property') this.cut(element)
    else if (attribute) this.splices.replace(attributeSpan(this.text, element, attribute)!.whole, '')
  }

  private cut(element: Element): void {
    if (!this.gone.has(element)) this.splices.cut(element)
    this.gone.add(element)
  }

  private replace(triple: Triple, value: Value): void {
    const { splices, text, printer } = this
    const place = this.syntax.places.get(triple)
    if (!place) return
    const { as, element, attribute } = place
    const reference = attributeSpan(text, element, attribute ?? '[^\\s=]*:resource')
    const keepsTag = value.language === triple.language && value.datatype === triple.datatype
    const margin = splices.margin(element.start)
    if (reference && keepsTag) {
      const written = isText(value) ? escapedXml(value.value) : this.syntax.spelling.of(value.value)
      return splices.replace(
        reference.value,
        written.replace(/['\t\n]/g, (mark) => `&#${mark.charCodeAt(0)};`),
      )
    }
    if (isText(value) && keepsTag && element.children.length === 0 && element.end > element.openEnd) {
      const content = { start: element.openEnd, end: text.lastIndexOf('<', element.end - 1) }
      return splices.replace(content, escapedXml(value.value))
    }
    this.gone.add(element)
    const replacement =
      as === 'member'
        ? printer.node({ subject: value.value, isAnonymous: false, properties: [] }, margin)
        : printer.property({ triple: { ...triple, ...value } }, margin, element.parent?.language)
    splices.replace(element, replacement)
  }

  private isOutermost({ parent }: Element): boolean {
    return !parent || this.lifted.has(parent) || (!this.gone.has(parent) && this.isOutermost(parent))
  }

  private liftFrom(element: Element): void {
    const { subject, triples = [], children } = element
    const isKept = (triple?: Triple): boolean => !!triple && !this.patch.removed.has(triple)
    const isSaidAtTop = (triple: Triple): boolean =>
      this.patch.graph.about(triple.subject, triple.property).some((twin) => {
        const place = this.syntax.places.get(twin)
        const node = place?.as === 'property' ? place.element.parent : place?.element
        return twin.value === triple.value && node?.parent === this.syntax.root
      })
    const saysMore =
      children.some(({ triple }) => isKept(triple)) ||
      triples.some((triple) => isKept(triple) && !isSaidAtTop(triple))
    if (!subject || isBlank(subject) || !saysMore) return children.forEach((child) => this.liftFrom(child))
    this.lifted.add(element)
    const liftWithin = (inner: Element): void =>
      this.gone.has(inner) ? this.liftFrom(inner) : inner.children.forEach(liftWithin)
    children.forEach(liftWithin)
  }

  /** The fullest description of the subject that remains. */
  private hostOf(subject: string): Element | undefined {
    const remains = (element?: Element): boolean =>
      !element || this.lifted.has(element) || (!this.gone.has(element) && remains(element.parent))
    const weight = ({ children, parent }: Element): number =>
      children.length + Number(parent === this.syntax.root)
    return this.patch.graph
      .about(subject)
      .map((triple) => this.syntax.places.get(triple))
      .map((place) => (place?.as === 'property' ? place.element.parent : place?.element))
      .filter(
        (element): element is Element => element?.subject === subject && !element.triple && remains(element),
      )
      .sort((a, b) => weight(b) - weight(a))[0]
  }

  private addTo(host: Element, properties: Property[]): void {
    const { splices, text, printer } = this
    const { start, openEnd, end, children, language } = host
    const outer = splices.margin(start)
    const margin = children.length > 0 ? splices.margin(children[0].start) : outer + this.indent
    const line = (property: Property): string => margin + printer.property(property, margin, language)
    if (end === openEnd) {
      const name = /^<([^\s/>]+)/.exec(text.slice(start, openEnd))![1]
      return splices.replace(
        { start: end - 2, end },
        `>\n${properties.map(line).join('\n')}\n${outer}</${name}>`,
      )
    }
    const present = children.map(({ triple }) => triple?.property ?? '')
    for (const property of properties) {
      const before = children[this.patch.order.placeOf(property.triple.property, present) - 1]
      splices.insertBelow(before?.end ?? openEnd, line(property), comment)
    }
  }
}

import { nested, type Node, type Property } from '../rdf/nodes'
import { isText, reified, type Triple } from '../rdf/triple'
import { TurtlePrinter, turtleString, usualLayout, type TurtleLayout } from '../rdf/write-turtle'
import { expand } from '../vocabulary'
import { BlockPlaces, commonest, sampleOf } from './layout'
import type { Patch } from './patch'
import type { SourceDocument } from './source-document'
import { Splices, type Span } from './splices'
import { turtleSyntax, type Group, type Listed, type TurtleBlock, type TurtleSyntax } from './turtle-syntax'

const comment = /^\s*#/

export async function turtleDocument(text: string, file: string): Promise<SourceDocument> {
  const syntax = await turtleSyntax(text, file)
  return { ...syntax, edit: (patch) => new TurtleEditor(text, syntax, patch).edit() }
}

class TurtleEditor {
  private readonly splices: Splices
  private readonly layout: TurtleLayout
  private readonly printer: TurtlePrinter
  private readonly outer: TurtleBlock[]
  /** As in N-Triples. */
  private readonly isTripleALine: boolean

  constructor(
    private readonly text: string,
    private readonly syntax: TurtleSyntax,
    private readonly patch: Patch,
  ) {
    this.splices = new Splices(text)
    this.outer = syntax.blocks
      .filter(({ isNested }) => !isNested)
      .map((block) => (block.subject ? block : { ...block, subject: '_:' }))
    this.isTripleALine = syntax.blocks.every(
      ({ groups }) => groups.length === 1 && groups[0].objects.length === 1,
    )
    this.layout = this.layoutOf(sampleOf(this.outer))
    this.printer = new TurtlePrinter(syntax.spelling, this.layout)
  }

  edit(): string {
    const { splices, syntax, patch } = this
    for (const [triple, value] of patch.replaced) {
      const object = syntax.objects.get(triple)
      if (!object) continue
      const keepsTag =
        isText(value) && value.language === triple.language && value.datatype === triple.datatype
      if (keepsTag && /["']/.test(this.text[object.start]))
        splices.replace({ start: object.start, end: object.textEnd }, turtleString(value.value))
      else splices.replace(object, this.printer.value(value))
    }
    const hosts = new Map<string, TurtleBlock>()
    for (const block of syntax.blocks) {
      if (patch.removed.size > 0) this.removeFrom(block)
      const rival = hosts.get(block.subject)
      const isFuller = !rival || block.groups.length > rival.groups.length || this.isTripleALine
      if (isFuller && block.groups.some(this.stays)) hosts.set(block.subject, block)
    }
    const places = new BlockPlaces(this.text, this.outer, patch.graph)
    const added = reified(patch.added())
    for (const node of this.isTripleALine ? added.map(nodeOf) : nested(added, patch.isBlankOfFile)) {
      const host = hosts.get(node.subject)
      if (!host) {
        const { after, gap } = places.placeOf(node, patch.typeOf)
        const block = this.printer.block(node)
        splices.insertBelow(
          after,
          gap + (places.isOneLine(node) ? block.replace(/\s*[\r\n]\s*/g, ' ') : block),
          comment,
        )
      } else if (this.isTripleALine) splices.insertBelow(host.end, this.printer.block(node), comment)
      else this.addTo(host, node.properties)
    }
    return splices.render()
  }

  private isKept = ({ triple }: { triple?: Triple }): boolean => !triple || !this.patch.removed.has(triple)
  private stays = ({ objects }: Group): boolean => objects.some(this.isKept)

  private removeFrom(block: TurtleBlock): void {
    const { groups, isNested, start } = block
    if (groups.length > 0 && !groups.some(this.stays) && !isNested) return this.splices.cut(block)
    if (groups.length > 0 && !groups.some(this.stays)) {
      const isAlone = this.outer.find((outer) => outer.start === start && outer.groups.length === 0)
      if (isAlone) return this.splices.cut(isAlone)
    }
    this.cutListed(groups, this.stays)
    for (const group of groups) if (this.stays(group)) this.cutListed(group.objects, this.isKept)
  }

  /** Each member goes with its separator. If the last has none, the last that stays loses its own. */
  private cutListed<Member extends Listed>(members: Member[], stays: (member: Member) => boolean): void {
    if (members.every(stays)) return
    const last = members.at(-1)!
    const lastKept = members.findLast(stays)
    let tail = Infinity
    if (lastKept?.separator && lastKept !== last && !last.separator) {
      const following = members[members.indexOf(lastKept) + 1]
      const hasComment = this.text.slice(lastKept.end, following.start).includes('#')
      this.splices.replace({ start: lastKept.end, end: hasComment ? lastKept.separator.end : last.end }, '')
      if (!hasComment) tail = lastKept.end
    }
    let run: Span | undefined
    for (const [at, member] of members.entries()) {
      if (stays(member) || member.start >= tail) continue
      run = { start: run?.start ?? member.start, end: (member.separator ?? member).end }
      const next = members.at(at + 1)
      const adjoins = next && !this.text.slice(member.end, next.start).includes('#')
      if (adjoins && !stays(next)) continue
      // The first that stays moves up beside the subject or the property.
      if (adjoins && run.start === members[0].start) this.splices.replace({ ...run, end: next.start }, '')
      else this.splices.cut(this.withSpaceBefore(run))
      run = undefined
    }
  }

  /** What ends a line takes the spaces before it along. */
  private withSpaceBefore({ start, end }: Span): Span {
    const endsLine = /^[ \t]*[\r\n]/.test(this.text.slice(end, end + 200))
    while (endsLine && /[ \t]/.test(this.text[start - 1])) start--
    return { start, end }
  }

  private addTo(block: TurtleBlock, properties: Property[]): void {
    const { splices, printer, layout } = this
    const groups = block.groups.filter(this.stays)
    const present = groups.map(({ objects }) => objects[0].triple?.property ?? '')
    const own = this.layoutOf([block], layout)
    const lastEnd = (group: Group): number => group.objects.findLast(this.isKept)!.end
    // Values that join a group come first, since a new group may begin at the same place.
    const joins = ({ triple }: Property): boolean => !!own.comma && present.includes(triple.property)
    for (const property of properties.filter(joins)) {
      const group = groups[present.lastIndexOf(property.triple.property)]
      splices.insert(lastEnd(group), own.comma + printer.object(property))
    }
    let previous: string | undefined
    for (const property of properties.filter((each) => !joins(each))) {
      const name = property.triple.property
      const group = groups[Math.max(0, this.patch.order.placeOf(name, present) - 1)]
      const lead = own.comma && name === previous ? own.comma : `${own.semicolon}${printer.property(name)} `
      splices.insert(lastEnd(group), lead + printer.object(property))
      previous = name
    }
  }

  private layoutOf(blocks: TurtleBlock[], usual?: TurtleLayout): TurtleLayout {
    const { text } = this
    const usualText = (spans: [number | undefined, number][]): string | undefined =>
      commonest(
        spans.map(([start, end]) => text.slice(start ?? end, end)).filter((each) => /^[\s;,.]+$/.test(each)),
      )
    const gaps = (members: Listed[]): [number, number][] =>
      members.slice(1).map(({ start }, index) => [members[index].end, start])
    const filled = blocks.filter(({ groups }) => groups.length > 0)
    const groups = filled.flatMap((block) => block.groups)
    const comma = usualText(groups.flatMap(({ objects }) => gaps(objects)))
    const semicolon = usualText(filled.flatMap((block) => gaps(block.groups)))
    if (usual) return { ...usual, comma: comma ?? usual.comma, semicolon: semicolon ?? usual.semicolon }
    const types = groups.filter(({ objects }) => objects[0]?.triple?.property === 'rdf:type')
    const typeWord = commonest(types.map(({ start, propertyEnd }) => text.slice(start, propertyEnd)))
    // In N-Quads, each line ends with the name of its graph.
    const graph = this.isTripleALine && commonest(groups.map(({ objects }) => objects[0].triple?.graph))
    const isQuads = graph && !/^[^#"\n]*\{\s*$/m.test(text)
    return {
      afterSubject: usualText(filled.map((block) => [block.subjectEnd, block.groups[0].start])) ?? ' ',
      semicolon: semicolon ?? usualLayout.semicolon,
      comma,
      end: isQuads
        ? ` <${graph}> .`
        : (usualText(filled.map((block) => [block.groups.at(-1)!.end, block.end])) ?? ' .'),
      typeWord: typeWord ?? (this.isTripleALine ? this.syntax.spelling.of(rdfType) : 'a'),
    }
  }
}

const rdfType = expand('rdf:type')

function nodeOf(triple: Triple): Node {
  return { subject: triple.subject, isAnonymous: false, properties: [{ triple }] }
}

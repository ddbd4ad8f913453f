import { Outline } from '../import/outline'
import { Tree, type Place } from '../table/tree'
import type { Tag, XmlReader } from './parse-xml'

/** OPML, which outliners export, and the mind maps of FreeMind and Freeplane. */
export function outlinerReader(): XmlReader {
  const outline = new Outline()
  const tree = new Tree()
  const open: (Place | undefined)[] = []
  const isNode = ({ local }: Tag): boolean => local === 'outline' || local === 'node'
  return {
    open(tag) {
      if (tag.local === 'richcontent') outline.notes.skip('formatted text or note')
      if (!isNode(tag)) return
      const { text, TEXT, title, _note: note } = tag.attributes
      const label = (text ?? TEXT ?? title)?.value.trim()
      const place = label ? tree.place(open.at(-1), label) : undefined
      if (!place)
        outline.notes.add(
          'Nodes without a label, whose children moved up',
          `under “${open.at(-1)?.label ?? 'the top'}”`,
        )
      if (note) place?.describers.push((key) => outline.addText(key, 'note', note.value))
      open.push(place ?? open.at(-1))
    },
    close(tag) {
      if (isNode(tag)) open.pop()
    },
    text() {},
    outline() {
      tree.addTo(outline)
      return outline
    },
  }
}

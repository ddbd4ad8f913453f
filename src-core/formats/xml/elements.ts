import type { Tag, XmlHandler } from './parse-xml'

export interface XmlElement {
  name: string
  attributes: Tag['attributes']
  text: string
  children: XmlElement[]
  /** Where its start tag ends, and where it does. */
  openEnd: number
  end: number
}

/** Hands over each child of the root as a small tree, so that a large file is never held whole. */
export function eachRecord(onRecord: (record: XmlElement) => void): XmlHandler {
  const open: XmlElement[] = []
  return {
    open({ local, attributes }, end) {
      const element: XmlElement = { name: local, attributes, text: '', children: [], openEnd: end, end }
      if (open.length > 1) open[open.length - 1].children.push(element)
      open.push(element)
    },
    text(text) {
      if (open.length > 1) open[open.length - 1].text = text
    },
    close(_, end) {
      const element = open.pop()!
      element.end = end
      if (open.length === 1) onRecord(element)
    },
  }
}

/** The elements at the end of a path of names. */
export function elementsAt(element: XmlElement, ...path: string[]): XmlElement[] {
  return path.reduce(
    (found, name) => found.flatMap(({ children }) => children.filter((child) => child.name === name)),
    [element],
  )
}

export function attribute({ attributes }: Pick<XmlElement, 'attributes'>, name: string): string | undefined {
  return attributes[name]?.value
}

// The keyword lists of Lightroom and other photo catalogues: an outline by tabs, with {synonyms} and [categories].
import type { OutlineNode } from '../../taxonomy/edit'
import type { Outline } from '../import/outline'
import { OpenPlaces, Tree } from './tree'

const synonym = /^\{([^{}]+)\}$/
const category = /^\[([^[\]]+)\]$/

export function isLightroomList(lines: string[]): boolean {
  return lines.some((line) => (/^\s/.test(line) && synonym.test(line.trim())) || category.test(line.trim()))
}

export function keywordTree(nodes: { node: OutlineNode; depth: number }[], outline: Outline): Tree {
  const tree = new Tree()
  const open = new OpenPlaces<number>(tree, (earlier, later) => earlier < later)
  const synonymOf = ({ label, children }: OutlineNode): string | undefined =>
    children.length === 0 ? synonym.exec(label)?.[1].trim() : undefined
  for (const { node, depth } of nodes) {
    if (depth > 0 && synonymOf(node)) continue
    const heading = category.exec(node.label)?.[1].trim()
    open.add(depth, heading || node.label).describers.push((key) => {
      for (const child of node.children) outline.addText(key, 'synonym', synonymOf(child) ?? '')
      if (heading && !node.children.every(synonymOf)) outline.entry(key).heading = true
    })
  }
  return tree
}

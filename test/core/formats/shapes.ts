// One hierarchy, as many tools and people write it.
import { odsOf } from '../../support/office'

export interface Node {
  id: number
  label: string
  path: Node[]
  children: Node[]
}

/** In the order of an outline, each with up to `width` children. */
export function nodesOf(count: number, width = 4): Node[] {
  const nodes: Node[] = []
  for (let at = 0; at < count; at++) {
    const parent = nodes[Math.floor((at - 1) / width)]
    const node: Node = { id: 100 + at, label: `Kind ${at.toString(36)}x`, path: [], children: [] }
    node.path = [...(parent?.path ?? []), node]
    parent?.children.push(node)
    nodes.push(node)
  }
  const walk = (node: Node): Node[] => [node, ...node.children.flatMap(walk)]
  return walk(nodes[0])
}

type Writer = (nodes: Node[]) => string | Uint8Array
const parentOf = ({ path }: Node) => path.at(-2)
const depthOf = ({ path }: Node) => path.length - 1
const pathOf = ({ path }: Node, separator: string) => path.map(({ label }) => label).join(separator)
const lines =
  (line: (node: Node) => string, top = ''): Writer =>
  (nodes) =>
    top + nodes.map((node) => `${line(node)}\n`).join('')
const nested = <Result>(node: Node, wrap: (label: string, children: Result[]) => Result): Result =>
  wrap(
    node.label,
    node.children.map((child) => nested(child, wrap)),
  )
const levels: Writer = (nodes) => {
  const depth = Math.max(...new Set(nodes.map(depthOf))) + 1
  const row = (cell: (at: number) => string) => Array.from({ length: depth }, (_, at) => cell(at)).join(',')
  const header = `${row((at) => `Level ${at + 1},Level ${at + 1} title`)}\n`
  return lines(
    ({ path }) => row((at) => (path[at] ? `${path[at].id},${path[at].label}` : '-,-')),
    header,
  )(nodes)
}

export const shapes: Record<string, Writer> = {
  'own-id.csv': lines(
    (node) => `${node.id},${node.label},${parentOf(node) ? `${parentOf(node)!.id}.0` : 'NULL'}`,
    'cat_no,name,parent\n',
  ),
  'drupal.csv': lines(
    (node) => `${node.id}|${node.label}|${parentOf(node)?.id ?? 0}`,
    'tid|name|parent_target_id\n',
  ),
  'wikidata.csv': lines(
    (node) =>
      `http://e.org/${node.id},${node.label},${parentOf(node) ? `http://e.org/${parentOf(node)!.id},${parentOf(node)!.label}` : ','}`,
    'item,itemLabel,parent,parentLabel\n',
  ),
  'children.csv': (nodes) =>
    lines(
      (node) => `${node.label},${node.children.map(({ label }) => label).join('; ')}`,
      'Parent,Children\n',
    )(nodes.filter(({ children }) => children.length > 0)),
  'robot.tsv': lines(
    (node) => `ex:${node.id}\t${node.label}\t${parentOf(node)?.label ?? ''}`,
    'ID\tLabel\tParent\nID\tLABEL\tSC %\n',
  ),
  'coded-levels.csv': levels,
  'depths.csv': lines((node) => `${depthOf(node)},${node.label}`, 'level,name\n'),
  'numbered.csv': lines(
    ({ label, path }) => `${path.map(({ id }) => id).join('.')} ${label},A note`,
    'Name,Notes\n',
  ),
  'indented.csv': lines((node) => '  '.repeat(depthOf(node)) + node.label, 'Name\n'),
  'path-column.csv': lines((node) => `${pathOf(node, ' > ')},3`, 'name,count\n'),
  'parent-paths.csv': lines(
    (node) => `${node.label},${parentOf(node) ? pathOf(parentOf(node)!, ' > ') : ''}`,
    'name,parent\n',
  ),
  'calc.ods': (nodes) =>
    odsOf([['Begriff', 'Oberbegriff'], ...nodes.map((node) => [node.label, parentOf(node)?.label ?? ''])]),
  'table.md': lines(
    (node) => `| ${node.label} | ${parentOf(node)?.label ?? ''} |`,
    '| Term | Parent |\n|---|---|\n',
  ),
  'shopify.txt': lines((node) => `gid://shop/${node.id}   : ${pathOf(node, ' > ')}`),
  'subject-headings.txt': lines((node) => pathOf(node, ' -- ')),
  'dots.txt': lines((node) => '. '.repeat(depthOf(node)) + node.label),
  'lightroom.txt': lines((node) => {
    const tabs = '\t'.repeat(depthOf(node))
    return `${tabs}${parentOf(node) ? node.label : `[${node.label}]`}\n${tabs}\t{Sort ${node.id}}`
  }),
  'backslashes.csv': lines(
    (node) => `${node.label},${parentOf(node)?.label ?? ''},"A \\"kind\\", of sorts"`,
    'name,parent,note\n',
  ),
  'wiki.txt': lines((node) => `${'*'.repeat(depthOf(node) + 1)} [[${node.label}]]`),
  'tree.txt': lines((node) => (depthOf(node) ? `${'|   '.repeat(depthOf(node) - 1)}|-- ` : '') + node.label),
  'chat.md': lines(
    (node) => `${'  '.repeat(depthOf(node))}- **${node.label}**: what it is`,
    'Here is the tree that you asked for:\n\n',
  ),
  'thesaurus.txt': lines(({ label, children, path }) =>
    [
      label,
      ...path.slice(-2, -1).map((parent) => `  BT ${parent.label}`),
      ...children.map((child, at) => `  ${at ? '  ' : 'NT'} ${child.label}`),
      '',
    ].join('\n'),
  ),
  'keys.yaml': lines((node) => `${'  '.repeat(depthOf(node))}${node.label}:`),
  'outliner.opml': ([top]) =>
    `<opml version="2.0"><body>${nested<string>(top, (label, children) => `<outline text="${label}">${children.join('\n')}</outline>`)}</body></opml>`,
  'mind-map.mm': ([top]) =>
    `<map version="1.0.1">${nested<string>(top, (label, children) => `<node TEXT="${label}">${children.join('\n')}</node>`)}</map>`,
  'own-fields.json': ([top]) =>
    JSON.stringify(
      nested<object>(top, (en, kinds) => ({ name: { en }, kinds })),
      null,
      1,
    ),
  'keyed.json': ([top]) =>
    JSON.stringify(
      nested<object>(top, (label, children) => ({ [label]: { children } })),
      null,
      1,
    ),
  'rows.jsonl': lines((node) =>
    JSON.stringify({ id: node.id, name: node.label, parent: parentOf(node)?.id }),
  ),
}

import { plot } from '@observablehq/plot'
import { parseHTML } from 'linkedom'
import { figureOptions } from './figure-layout'
import type { Figure } from './model'

/** A file that stands alone: dark on white, whatever the window's theme. */
export function figureSvg(figure: Figure): string {
  const { document } = parseHTML('<html></html>')
  const svg = plot({ ...figureOptions(figure, 720, 'file'), document })
  svg.setAttribute('xmlns', 'http://www.w3.org/2000/svg')
  svg.setAttribute('font-size', '12')
  svg.setAttribute('color', '#1f2328')
  const paper = document.createElementNS('http://www.w3.org/2000/svg', 'rect')
  for (const side of ['width', 'height']) paper.setAttribute(side, '100%')
  paper.setAttribute('fill', 'white')
  svg.prepend(paper)
  return `<?xml version="1.0" encoding="UTF-8"?>\n${svg.outerHTML}\n`
}

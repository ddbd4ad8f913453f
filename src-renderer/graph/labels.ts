export const labelFont = { family: 'Inter Variable, system-ui, sans-serif', size: 12 }

const widestLabel = 230
const ruler = new OffscreenCanvas(1, 1).getContext('2d')!
const fitted = new Map<string, { text: string; width: number }>()

/** The label as one line, cut short if it is very long, and its width. */
export function fitLabel(label: string): { text: string; width: number } {
  if (!fitted.has(label)) {
    ruler.font = `${labelFont.size}px ${labelFont.family}`
    const letters = [...label.replace(/\s+/g, ' ').slice(0, 100)]
    let text = letters.join('')
    while (ruler.measureText(text).width > widestLabel) {
      letters.pop()
      text = `${letters.join('').trimEnd()}…`
    }
    fitted.set(label, { text, width: Math.ceil(ruler.measureText(text).width) })
  }
  return fitted.get(label)!
}

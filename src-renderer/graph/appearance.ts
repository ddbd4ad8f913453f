import type { Box, Curve } from './drawing'
import type { Mark } from './marks'

export interface BoxLook {
  fill: string
  border: string
  borderWidth: number
  line: NonNullable<Mark['line']>
  ink: string
}

export interface CurveLook {
  colour: string
  width: number
  line: NonNullable<Mark['line']>
  sign: string
  signFill: string
  ink: string
}

export const dashes = { solid: [], dashed: [5, 3], dotted: [1.5, 3] }

/** The present theme's colours, applied to a drawing. A canvas cannot use CSS variables by itself. */
export class Appearance {
  private readonly style = getComputedStyle(document.documentElement)
  private readonly colours = new Map<string, string>()

  colour(name: string): string {
    if (!this.colours.has(name)) this.colours.set(name, this.style.getPropertyValue(`--${name}`).trim())
    return this.colours.get(name)!
  }

  box({ role, mark }: Box, isSelected: boolean): BoxLook {
    const look = (fill: string, border: string, ink: string): BoxLook => ({
      fill: this.colour(fill),
      border: this.colour(border),
      borderWidth: 1,
      line: mark?.line ?? 'solid',
      ink: this.colour(ink),
    })
    if (role !== 'concept') return look('hover', 'hover', 'muted')
    if (isSelected) return look('accent', 'accent', 'on-accent')
    if (!mark?.tone) return look('surface', 'border-strong', 'text')
    return mark.tone === 'muted'
      ? look('canvas', 'border-strong', 'muted')
      : look(`${mark.tone}-soft`, mark.tone, 'text')
  }

  curve({ mark }: Curve, isSelected: boolean): CurveLook {
    const tone = mark.tone === 'muted' ? undefined : mark.tone
    return {
      colour: this.colour(tone ?? (isSelected ? 'text' : 'line')),
      width: (mark.width ?? 1.3) + (isSelected ? 1.5 : 0),
      line: mark.line ?? 'solid',
      sign: mark.sign ?? '',
      ink: this.colour('surface'),
      signFill: this.colour(tone ?? 'muted'),
    }
  }
}

import { readFileSync } from 'node:fs'
import { screen, type BrowserWindow } from 'electron'
import writeFileAtomic from 'write-file-atomic'
import * as z from 'zod'

const placeSchema = z.object({
  bounds: z.object({ x: z.int(), y: z.int(), width: z.int().positive(), height: z.int().positive() }),
  maximised: z.boolean(),
})
type Place = z.infer<typeof placeSchema>

/** Where the window last was, moved onto a display that is still there. */
export function recallPlace(path: string): Place {
  const saved = readPlace(path)
  const area = (saved ? screen.getDisplayMatching(saved.bounds) : screen.getPrimaryDisplay()).workArea
  const width = Math.min(saved?.bounds.width ?? 1440, area.width)
  const height = Math.min(saved?.bounds.height ?? 900, area.height)
  const position = (wanted: number | undefined, start: number, room: number): number =>
    wanted === undefined ? start + Math.round(room / 2) : Math.max(start, Math.min(wanted, start + room))
  const x = position(saved?.bounds.x, area.x, area.width - width)
  const y = position(saved?.bounds.y, area.y, area.height - height)
  return { bounds: { x, y, width, height }, maximised: saved?.maximised ?? false }
}

export function rememberPlace(window: BrowserWindow, path: string): void {
  const place: Place = { bounds: window.getNormalBounds(), maximised: window.isMaximized() }
  try {
    writeFileAtomic.sync(path, JSON.stringify(place))
  } catch {
    // A full disk must not keep the window from closing.
  }
}

function readPlace(path: string): Place | undefined {
  try {
    return placeSchema.parse(JSON.parse(readFileSync(path, 'utf8')))
  } catch {
    return undefined
  }
}

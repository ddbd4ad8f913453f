import { createHash } from 'node:crypto'
import { readFile } from 'node:fs/promises'
import { extname, join } from 'node:path'
import { protocol } from 'electron'

/** IndexedDB belongs to an origin: changing this one would hide every user's projects. */
const appUrl = 'app://espalier/'

export const pageUrl = import.meta.env.DEV ? `${process.env.ELECTRON_RENDERER_URL}/` : appUrl

export function isOwnPage(url: string): boolean {
  return url.startsWith(pageUrl)
}

const cytoscapeStyle = '.__________cytoscape_container { position: relative; }'

const contentSecurityPolicy = [
  "default-src 'none'",
  "script-src 'self'",
  `style-src 'self' 'sha256-${createHash('sha256').update(cytoscapeStyle).digest('base64')}'`,
  "font-src 'self'",
  "img-src 'self' data: blob:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ')

const mediaTypes: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.woff2': 'font/woff2',
}

/** Must be called before the app is ready. */
export function registerAppScheme(): void {
  protocol.registerSchemesAsPrivileged([{ scheme: 'app', privileges: { standard: true, secure: true } }])
}

/** Serves the built renderer, and nothing beside it. */
export function servePage(folder: string): void {
  protocol.handle('app', async ({ url }) => {
    // Parsing has resolved any `..`, and escapes stay undecoded, so the path cannot leave the folder.
    const { pathname } = new URL(url)
    const path = join(folder, pathname === '/' ? 'index.html' : pathname)
    const type = mediaTypes[extname(path)]
    const content = url.startsWith(appUrl) && type && (await readFile(path).catch(() => undefined))
    if (!content) return new Response('Not found', { status: 404 })
    return new Response(content, {
      headers: {
        'Content-Type': type,
        'Content-Security-Policy': contentSecurityPolicy,
        'X-Content-Type-Options': 'nosniff',
      },
    })
  })
}

/** A packed file holds what the rest of its name says. */
export function unpackedName(name: string): string {
  return name.replace(/\.gz$/i, '')
}

/** In lower case, without the dot or any `.gz`. Empty if there is none. */
export function extensionOf(name: string): string {
  return /\.([^./]+)$/.exec(unpackedName(name))?.[1].toLowerCase() ?? ''
}

export function hasExtension(name: string, ...extensions: string[]): boolean {
  return extensions.includes(extensionOf(name))
}

export function withoutExtension(name: string): string {
  return unpackedName(name).replace(/\.[^./]+$/, '')
}

/** Hosts name a file that was found in a folder by its path from that folder. */
export function folderOf(name: string): string | undefined {
  return name.includes('/') ? name.slice(0, name.indexOf('/')) : undefined
}

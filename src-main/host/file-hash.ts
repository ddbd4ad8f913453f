import { createHash } from 'node:crypto'
import { storedChunks } from './files'

export async function sha256Of(path: string): Promise<string> {
  const hash = createHash('sha256')
  for await (const chunk of storedChunks(path)) hash.update(chunk)
  return hash.digest('hex')
}

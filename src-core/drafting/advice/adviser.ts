import { InputError } from '../../input-error'

export interface Reply {
  text: string
  /** The answer stopped early, or the question was too long for the model. Either way, ask less at a time. */
  isCutOff: boolean
  /** Of the question and the answer together, if the server counts them. */
  tokens?: number
}

/** A chat model that can be asked. Failures that asking less cannot mend are thrown. */
export interface Adviser {
  name: string
  ask(question: string, onStatus?: (status: string) => void): Promise<Reply>
  /** Told of each reply that is of use, for an adviser that keeps them between runs. */
  remember?(question: string, reply: Reply): Promise<void>
}

/** The server's base address, to which "/chat/completions" and "/models" are added. */
export function baseAddress(address: string): string {
  const example = 'such as http://127.0.0.1:8080/v1'
  const typed = address.trim()
  if (!/^https?:\/\//i.test(typed))
    throw new InputError(`The adviser’s address must begin with http:// or https://, ${example}.`)
  let url: URL
  try {
    url = new URL(typed)
  } catch {
    throw new InputError(`The adviser’s address is not a web address, ${example}.`)
  }
  if (url.username || url.password || url.search)
    throw new InputError('The adviser’s address must hold no password and no “?”. Give the key separately.')
  return url.origin + (url.pathname.replace(/\/+$/, '').replace(/\/chat\/completions$/, '') || '/v1')
}

export function isOnThisComputer(address: string): boolean {
  return /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/.test(new URL(address).hostname)
}

/** Refuses a key that others on the network could read, or that no header can hold. */
export function checkKey(address: string, key: string): void {
  if (!address.startsWith('https:') && !isOnThisComputer(address))
    throw new InputError(
      `The key would travel to ${new URL(address).host} unencrypted. Use an https:// address, or no key.`,
    )
  if (!/^[\x21-\x7e]+$/.test(key))
    throw new InputError('The key holds a space or an unusual character. Copy it again.')
}

/** Where the text goes, in words. */
export function destination(address: string): string {
  const { host, protocol } = new URL(address)
  if (isOnThisComputer(address)) return `${host}, on this computer`
  return `${host}, outside this computer${protocol === 'http:' ? ' and unencrypted' : ''}`
}

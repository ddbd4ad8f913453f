import type { Reply } from './adviser'

export interface AdviserSettings {
  address: string
  model: string
  /** A key is `stored` encrypted by the system, or else `held` until the app quits. */
  key?: 'stored' | 'held'
}

/** Without `key`, the one that was given for the same address stays. An empty one removes it. */
export interface ServerChoice {
  address: string
  key?: string
}

/** Only `adviserModels` and `askAdviser` make a request. */
export interface AdviserBridge {
  adviserSettings(): Promise<AdviserSettings | undefined>
  /** Without a choice, forgets the server and its key. */
  setAdviser(choice: (ServerChoice & { model: string }) | undefined): Promise<void>
  adviserModels(server: ServerChoice): Promise<string[]>
  /** One question at a time: a new one cancels the last. */
  askAdviser(question: string): Promise<Reply>
  /** What the question under way is waiting for, in words. */
  adviserStatus(): Promise<string>
  cancelAdviser(): Promise<void>
}

/** What a helper needs to make a context of its own. */
export interface HostPlace {
  appRoot: string
  cacheFolder?: string
}

/** To a helper thread. A session is one task, open there. */
export type ThreadOrder = { session: number; call: number } & (
  | { kind: 'open'; task: string; setup: unknown; place: HostPlace; paths: Map<string, string> }
  | { kind: 'call'; method: string; input: unknown }
  | { kind: 'close' }
)

export type ThreadReply = { call: number } & (
  { output: unknown } | { message: string; isInputError: boolean }
)

/** To a helper thread. A session is one task, open there. */
export type ThreadOrder = { session: number; call: number } & (
  | { kind: 'open'; task: string; setup: unknown; appRoot: string; paths: Map<string, string> }
  | { kind: 'call'; method: string; input: unknown }
  | { kind: 'close' }
)

export type ThreadReply = { call: number } & (
  { output: unknown } | { message: string; isInputError: boolean }
)

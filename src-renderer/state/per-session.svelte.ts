import type { Session } from './session.svelte'

/** State that a screen keeps while the project is open, though the screen itself comes and goes. */
export function perSession<State>(create: (session: Session) => State): (session: Session) => State {
  const states = new WeakMap<Session, State>()
  return (session) => {
    if (!states.has(session))
      states.set(
        session,
        outsideComponents(() => create(session)),
      )
    return states.get(session)!
  }
}

/** A `$derived` stops updating once the component that made it is gone. */
function outsideComponents<State>(create: () => State): State {
  let state!: State
  $effect.root(() => {
    state = create()
  })
  return state
}

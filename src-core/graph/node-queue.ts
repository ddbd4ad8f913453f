/** A binary heap of nodes, the one with the least key first. Keys may fall while a node waits. */
export class NodeQueue {
  length = 0
  private readonly heap: Int32Array
  /** Each node's place in the heap, or -1. */
  private readonly places: Int32Array

  constructor(private readonly keys: Float64Array) {
    this.heap = new Int32Array(keys.length)
    this.places = new Int32Array(keys.length).fill(-1)
  }

  get first(): number {
    return this.heap[0]
  }

  /** Adds the node, or moves it up after its key fell. */
  offer(node: number): void {
    this.rise(node, this.places[node] < 0 ? this.length++ : this.places[node])
  }

  take(): number {
    const { heap, keys, places } = this
    const first = heap[0]
    const length = --this.length
    // The gap sinks to the bottom without a test against the last node, which nearly always belongs there.
    let place = 0
    for (let child = 1; child < length; child = place * 2 + 1) {
      child += Number(keys[heap[child + 1]] < keys[heap[child]])
      places[(heap[place] = heap[child])] = place
      place = child
    }
    if (place < length) this.rise(heap[length], place)
    places[first] = -1
    return first
  }

  private rise(node: number, from: number): void {
    const { heap, keys, places } = this
    let place = from
    while (place > 0 && keys[heap[(place - 1) >> 1]] > keys[node]) {
      places[(heap[place] = heap[(place - 1) >> 1])] = place
      place = (place - 1) >> 1
    }
    places[(heap[place] = node)] = place
  }
}

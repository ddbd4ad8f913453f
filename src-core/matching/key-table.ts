export const absent = -1

/** An open hash table from three 32-bit words, the first of them not 0, to a number. A slot is 16 bytes. */
export class KeyTable {
  private slots = new Int32Array(4 << 10)
  private shift = 22
  private size = 0

  get(a: number, b: number, c: number): number {
    const slots = this.slots
    for (let at = this.home(a, b, c); ; at = (at + 4) & (slots.length - 1)) {
      const first = slots[at]
      if (first === a && slots[at + 1] === b && slots[at + 2] === c) return slots[at + 3]
      if (first === 0) return absent
    }
  }

  /** The key must be new. */
  add(a: number, b: number, c: number, value: number): void {
    if (this.size * 8 >= this.slots.length) this.grow()
    const slots = this.slots
    let at = this.home(a, b, c)
    while (slots[at] !== 0) at = (at + 4) & (slots.length - 1)
    slots[at] = a
    slots[at + 1] = b
    slots[at + 2] = c
    slots[at + 3] = value
    this.size++
  }

  private home(a: number, b: number, c: number): number {
    const mixed = Math.imul(a, 0x2c1b3c6d) + Math.imul(b, 0x297a2d39) + Math.imul(c, 0x1b873593)
    return (Math.imul(mixed ^ (mixed >>> 15), 0x2545f491) >>> this.shift) << 2
  }

  private grow(): void {
    const old = this.slots
    this.slots = new Int32Array(old.length * 2)
    this.shift--
    this.size = 0
    for (let at = 0; at < old.length; at += 4) {
      if (old[at] !== 0) this.add(old[at], old[at + 1], old[at + 2], old[at + 3])
    }
  }
}

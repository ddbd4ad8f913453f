interface ArrayType<Numbers> {
  new (buffer: SharedArrayBuffer): Numbers
  BYTES_PER_ELEMENT: number
}

/** Zeros that other threads can read and write in place. */
export function sharedArray<Numbers>(type: ArrayType<Numbers>, length: number): Numbers {
  return new type(new SharedArrayBuffer(length * type.BYTES_PER_ELEMENT))
}

/** A copy of a record with its typed arrays in shared memory, which then pass to another thread at no cost. */
export function inSharedMemory<Fields extends object>(record: Fields): Fields {
  const share = (value: unknown): unknown => {
    if (!ArrayBuffer.isView(value)) return value
    const numbers = value as Uint8Array
    const copy = sharedArray(numbers.constructor as unknown as ArrayType<Uint8Array>, numbers.length)
    copy.set(numbers)
    return copy
  }
  return Object.fromEntries(Object.entries(record).map(([name, value]) => [name, share(value)])) as Fields
}

// AssemblyScript. `npm run setup` compiles it, and word-table.ts is its only caller.
//
// A piece is a run of ASCII letters, digits and bytes above 127, or one of . , ; : ( ) ? ! ' ` + # and line feed.
// The table maps pieces of up to 16 bytes to a spelling and a stem. A slot holds the bytes, padded with zeros,
// then the spelling plus 1, then the stem.

const SLOT_BITS = 19
const SLOT_SIZE: usize = 32
const LONGEST = 16
/** 17 rows of 16 bytes that keep the first 0 to 16 bytes of a vector. */
const MASKS: usize = 0
const TABLE: usize = 1024
const TABLE_END: usize = TABLE + (SLOT_SIZE << SLOT_BITS)

// One bit a byte, and 32-bit numbers for each piece and each token.
let text: usize, joining: usize, starts: usize, slots: usize, offsets: usize, spellings: usize, stems: usize
let pieceCount = 0
let entryCount = 0
/** Keeps the compiler from dropping the loads that only warm the cache. */
export let touched = 0

for (let length = 0; length <= LONGEST; length++) memory.fill(MASKS + length * 16, 0xff, length)

export function tableEnd(): usize {
  return TABLE_END
}

/** The five arrays of numbers follow the text and its bits, each with `size` entries. */
export function layOut(size: usize): void {
  text = TABLE_END
  joining = text + size
  starts = joining + size
  slots = starts + size * 4
  offsets = slots + size * 4
  spellings = offsets + size * 4
  stems = spellings + size * 4
}

/** Finds the pieces of a text that 64 zeros follow, and returns their number. */
export function cut(length: i32): i32 {
  let next = starts
  let carry: u64 = 0
  for (let block = 0; block <= length; block += 64) {
    let joins: u64 = 0
    let marks: u64 = 0
    for (let part = 0; part < 64; part += 16) {
      const bytes = v128.load(text + block + part)
      joins |= (<u64>joiningBits(bytes)) << part
      marks |= (<u64>markBits(bytes)) << part
    }
    store<u64>(joining + (block >> 3), joins)
    let begins = (joins & ~((joins << 1) | carry)) | marks
    carry = joins >> 63
    // Eight at a time, past the last if need be: an exact loop would end in a mispredicted branch.
    const end = next + <usize>popcnt(begins) * 4
    for (; next < end; next += 32) {
      store<i32>(next, block + <i32>ctz(begins), 0); begins &= begins - 1
      store<i32>(next, block + <i32>ctz(begins), 4); begins &= begins - 1
      store<i32>(next, block + <i32>ctz(begins), 8); begins &= begins - 1
      store<i32>(next, block + <i32>ctz(begins), 12); begins &= begins - 1
      store<i32>(next, block + <i32>ctz(begins), 16); begins &= begins - 1
      store<i32>(next, block + <i32>ctz(begins), 20); begins &= begins - 1
      store<i32>(next, block + <i32>ctz(begins), 24); begins &= begins - 1
      store<i32>(next, block + <i32>ctz(begins), 28); begins &= begins - 1
    }
    next = end
  }
  pieceCount = <i32>((next - starts) >> 2)
  locate(text, joining, starts, slots, next - starts)
  return pieceCount
}

/** Notes each piece's first slot, with its length in the five low bits, and then fetches all those slots at once. */
function locate(text: usize, joining: usize, starts: usize, slots: usize, size: usize): void {
  for (let at: usize = 0; at < size; at += 4) {
    const start = load<u32>(starts + at)
    const run = ctz(~(load<u32>(joining + (start >> 3)) >> (start & 7)))
    const length = select<u32>(0, run + <u32>(run == 0), run > <u32>LONGEST)
    store<u32>(slots + at, homeOf(keyOf(text + start, length)) | length)
  }
  let sum = 0
  for (let at: usize = 0; at < size; at += 4) sum += load<i32>(load<u32>(slots + at) & ~31)
  touched = sum
}

/** Turns pieces into tokens, from `piece` on, up to the first that the table lacks. Returns that piece. */
export function resolve(piece: i32, token: i32): i32 {
  const own = text, ownStarts = starts, ownSlots = slots, last = pieceCount
  const ownOffsets = offsets, ownSpellings = spellings, ownStems = stems
  for (; piece < last; piece++, token++) {
    const start = load<u32>(ownStarts + (piece << 2))
    const home = load<u32>(ownSlots + (piece << 2))
    const slot = slotOf(keyOf(own + start, home & 31), home & ~31)
    const spelling = load<i32>(slot, 16)
    if (spelling == 0) break
    store<u32>(ownOffsets + (token << 2), start)
    store<i32>(ownSpellings + (token << 2), spelling - 1)
    store<i32>(ownStems + (token << 2), load<i32>(slot, 20))
  }
  return piece
}

/** The spelling of some bytes of the text; else -1 if they can be added, and -2 if there is no room for them. */
export function find(start: u32, length: u32): i32 {
  if (length > <u32>LONGEST) return -2
  const key = keyOf(text + start, length)
  const spelling = load<i32>(slotOf(key, homeOf(key)), 16) - 1
  return spelling < 0 && entryCount >= 3 << (SLOT_BITS - 2) ? -2 : spelling
}

export function add(start: u32, length: u32, spelling: i32, stem: i32): void {
  const key = keyOf(text + start, length)
  const slot = slotOf(key, homeOf(key))
  v128.store(slot, key)
  store<i32>(slot, spelling + 1, 16)
  store<i32>(slot, stem, 20)
  entryCount++
}

@inline function keyOf(address: usize, length: u32): v128 {
  return v128.and(v128.load(address), v128.load(MASKS + (length << 4)))
}

@inline function homeOf(key: v128): u32 {
  const mixed = <u64>i64x2.extract_lane(key, 0) + rotl<u64>(i64x2.extract_lane(key, 1), 29)
  return <u32>TABLE + (<u32>(((mixed ^ (mixed >> 32)) * 0x9e3779b97f4a7c15) >> (64 - SLOT_BITS)) << 5)
}

/** The slot that holds the key, or else an empty one. */
@inline function slotOf(key: v128, slot: usize): usize {
  while (v128.any_true(v128.xor(key, v128.load(slot))) && load<i32>(slot, 16) != 0) {
    slot += SLOT_SIZE
    if (slot == TABLE_END) slot = TABLE
  }
  return slot
}

@inline function joiningBits(bytes: v128): i32 {
  const letters = i8x16.lt_u(i8x16.sub(v128.or(bytes, i8x16.splat(0x20)), i8x16.splat(0x61)), i8x16.splat(26))
  const digits = i8x16.lt_u(i8x16.sub(bytes, i8x16.splat(0x30)), i8x16.splat(10))
  return i8x16.bitmask(v128.or(v128.or(letters, digits), bytes))
}

/** A byte is a mark if the entries for its two halves share a bit. The bits stand for 0x0_, 0x2_, 0x3_ and 0x6_. */
@inline function markBits(bytes: v128): i32 {
  const byLow = i8x16.swizzle(i8x16(8, 2, 0, 2, 0, 0, 0, 2, 2, 2, 5, 6, 2, 0, 2, 4), v128.and(bytes, i8x16.splat(15)))
  const byHigh = i8x16.swizzle(i8x16(1, 0, 2, 4, 0, 0, 8, 0, 0, 0, 0, 0, 0, 0, 0, 0), i8x16.shr_u(bytes, 4))
  return i8x16.bitmask(i8x16.ne(v128.and(byLow, byHigh), i8x16.splat(0)))
}

// AssemblyScript. `npm run setup` compiles it, and block-kernel.ts, which explains the exports, is its only caller.

export function block(
  a: usize,
  aRowStride: usize,
  aStepStride: usize,
  b: usize,
  c: usize,
  rowStride: usize,
  steps: i32,
  start: usize,
  floor: f32,
): void {
  // Four rows of two vectors each, named so that they stay in registers.
  let left0 = v128.load(start), left1 = left0, left2 = left0, left3 = left0
  let right0 = v128.load(start, 16), right1 = right0, right2 = right0, right3 = right0
  for (; steps > 0; steps--, a += aStepStride, b += rowStride) {
    const left = v128.load(b)
    const right = v128.load(b, 16)
    let factor = v128.load32_splat(a)
    left0 = plusProduct(left0, factor, left)
    right0 = plusProduct(right0, factor, right)
    factor = v128.load32_splat(a + aRowStride)
    left1 = plusProduct(left1, factor, left)
    right1 = plusProduct(right1, factor, right)
    factor = v128.load32_splat(a + 2 * aRowStride)
    left2 = plusProduct(left2, factor, left)
    right2 = plusProduct(right2, factor, right)
    factor = v128.load32_splat(a + 3 * aRowStride)
    left3 = plusProduct(left3, factor, left)
    right3 = plusProduct(right3, factor, right)
  }
  const least = f32x4.splat(floor)
  storeRow(c, left0, right0, least)
  storeRow(c + rowStride, left1, right1, least)
  storeRow(c + 2 * rowStride, left2, right2, least)
  storeRow(c + 3 * rowStride, left3, right3, least)
}

export function wholeBlock(a: usize, aRowStride: usize, b: usize, c: usize, rowStride: usize, steps: i32): void {
  let left0 = i32x4.splat(0), left1 = left0, left2 = left0, left3 = left0
  let right0 = left0, right1 = left0, right2 = left0, right3 = left0
  for (; steps > 0; steps--, a += 4, b += 32) {
    const left = v128.load(b)
    const right = v128.load(b, 16)
    let pair = v128.load32_splat(a)
    left0 = plusDot(left0, pair, left)
    right0 = plusDot(right0, pair, right)
    pair = v128.load32_splat(a + aRowStride)
    left1 = plusDot(left1, pair, left)
    right1 = plusDot(right1, pair, right)
    pair = v128.load32_splat(a + 2 * aRowStride)
    left2 = plusDot(left2, pair, left)
    right2 = plusDot(right2, pair, right)
    pair = v128.load32_splat(a + 3 * aRowStride)
    left3 = plusDot(left3, pair, left)
    right3 = plusDot(right3, pair, right)
  }
  storeScaled(c, left0, right0, b)
  storeScaled(c + rowStride, left1, right1, b)
  storeScaled(c + 2 * rowStride, left2, right2, b)
  storeScaled(c + 3 * rowStride, left3, right3, b)
}

@inline
function plusDot(sum: v128, pair: v128, pairs: v128): v128 {
  return i32x4.add(sum, i32x4.dot_i16x8_s(pair, pairs))
}

@inline
function storeScaled(at: usize, left: v128, right: v128, scales: usize): void {
  storeRow(
    at,
    plusProduct(v128.load(scales, 32), f32x4.convert_i32x4_s(left), v128.load(scales)),
    plusProduct(v128.load(scales, 48), f32x4.convert_i32x4_s(right), v128.load(scales, 16)),
    f32x4.splat(0),
  )
}

@inline
function plusProduct(sum: v128, factor: v128, values: v128): v128 {
  return f32x4.add(sum, f32x4.mul(factor, values))
}

@inline
function storeRow(at: usize, left: v128, right: v128, least: v128): void {
  v128.store(at, f32x4.pmax(left, least))
  v128.store(at, f32x4.pmax(right, least), 16)
}

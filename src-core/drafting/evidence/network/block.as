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

@inline
function plusProduct(sum: v128, factor: v128, values: v128): v128 {
  return f32x4.add(sum, f32x4.mul(factor, values))
}

@inline
function storeRow(at: usize, left: v128, right: v128, least: v128): void {
  v128.store(at, f32x4.pmax(left, least))
  v128.store(at, f32x4.pmax(right, least), 16)
}

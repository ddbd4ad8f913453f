/** block.as as WebAssembly, in base 64. `npm run setup` writes the module, and so do builds and tests. */
export const wasm: string

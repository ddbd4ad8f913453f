import { constants, cpSync } from 'node:fs'
import { join } from 'node:path'
import type { Plugin } from 'vite'

/**
 * Copies ONNX Runtime's native library for this system to where its bundled JavaScript looks for it. An
 * installed copy lacks the package: see runtimes/package.json.
 */
export function carryRuntime(): Plugin {
  return {
    name: 'carry-runtime',
    writeBundle({ dir }) {
      const library = join('bin', 'napi-v6', process.platform, process.arch)
      cpSync(join('node_modules', 'onnxruntime-node', library), join(dir!, library), {
        recursive: true,
        mode: constants.COPYFILE_FICLONE,
      })
    },
  }
}

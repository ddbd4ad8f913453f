import js from '@eslint/js'
import { createTypeScriptImportResolver } from 'eslint-import-resolver-typescript'
import importX from 'eslint-plugin-import-x'
import svelte from 'eslint-plugin-svelte'
import { defineConfig, globalIgnores } from 'eslint/config'
import globals from 'globals'
import ts from 'typescript-eslint'

const main = ['@main/*', '**/src-main/**']
const renderer = ['@renderer/*', '**/src-renderer/**']
const platform = ['electron', 'node:*']
const forbid = (...group) => ({ 'no-restricted-imports': ['error', { patterns: [{ group }] }] })

// The floors of src-core, from the ground up. A folder imports only from the floors below its own.
const floors = [
  ['io'],
  ['runtime'],
  ['graph'],
  ['taxonomy', 'matching', 'dictionary'],
  ['corpus', 'meaning'],
  ['terms', 'counts', 'formats'],
  ['drafting', 'tagging', 'review'],
  ['project', 'evaluation', 'sample'],
  ['jobs'],
  ['bridge'],
]
const zones = floors.flatMap((floor, level) =>
  floor.flatMap((folder) =>
    floors
      .slice(level)
      .flat()
      .filter((other) => other !== folder)
      .map((other) => ({
        target: `src-core/${folder}`,
        from: `src-core/${other}`,
        message: `${folder} may import only from the floors below it.`,
      })),
  ),
)

export default defineConfig(
  globalIgnores(['out', 'release', 'test-results', 'demo-output']),
  js.configs.recommended,
  ts.configs.recommended,
  svelte.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ['**/*.svelte', '**/*.svelte.ts'], languageOptions: { parserOptions: { parser: ts.parser } } },
  {
    files: ['src-*/**/*.{ts,svelte}'],
    plugins: { 'import-x': importX },
    settings: {
      'import-x/extensions': ['.ts'],
      'import-x/parsers': { '@typescript-eslint/parser': ['.ts'] },
      'import-x/resolver-next': [createTypeScriptImportResolver({ project: 'tsconfig.json' })],
    },
    rules: {
      'import-x/no-cycle': ['error', { ignoreExternal: true }],
      'import-x/no-restricted-paths': ['error', { zones }],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      'max-lines': ['error', 320],
      eqeqeq: 'error',
    },
  },
  // State holds plain Maps and Sets and replaces them whole; a reactive one costs a signal for each entry.
  { rules: { 'svelte/prefer-svelte-reactivity': 'off' } },
  { files: ['src-core/**'], rules: forbid(...main, ...renderer, ...platform, 'svelte', 'dexie') },
  { files: ['src-main/**'], rules: forbid(...renderer, 'svelte', 'dexie') },
  { files: ['src-renderer/**'], rules: forbid(...main, ...platform, 'dexie', 'cytoscape') },
  { files: ['src-renderer/storage/**'], rules: forbid(...main, ...platform, 'cytoscape') },
  { files: ['src-renderer/graph/**'], rules: forbid(...main, ...platform, 'dexie') },
)

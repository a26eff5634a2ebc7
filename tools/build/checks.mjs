// Each check returns a line for every problem that it finds in what would be shipped.
import { statSync } from 'node:fs'
import { basename, join } from 'node:path'
import { Linter } from 'eslint'
import { LANGUAGE_GLOBALS, PAGE_GLOBALS, SHARED_GLOBALS, WORKER_GLOBALS } from '../host/globals.mjs'
import { capture, filesIn, readJson } from './project.mjs'

// WeChat's limit for the main package.
export const BUDGET = 2_000_000

// Newer than iOS 12 or Chrome 66, the oldest engines of base library 2.21.
const NEW_STATICS = [
  'Object.fromEntries',
  'Object.hasOwn',
  'Object.groupBy',
  'Map.groupBy',
  'Array.fromAsync',
  'Promise.any',
  'Promise.allSettled',
  'Promise.withResolvers',
  'Symbol.dispose',
  'Symbol.asyncDispose',
]
const NEW_METHODS = [
  'flat',
  'flatMap',
  'findLast',
  'findLastIndex',
  'matchAll',
  'replaceAll',
  'toSorted',
  'toReversed',
  'toSpliced',
  'getBigInt64',
  'setBigInt64',
  'getBigUint64',
  'setBigUint64',
]
const TOO_NEW = 'Older phones lack it.'

/** @type {Linter.RulesRecord} */
const RULES = {
  'no-undef': 'error',
  'no-eval': 'error',
  'no-new-func': 'error',
  'no-restricted-globals': ['error', 'Atomics', 'SharedArrayBuffer', 'global'],
  'no-restricted-properties': [
    'error',
    ...NEW_STATICS.map((name) => name.split('.')).map(([object, property]) => ({
      object,
      property,
      message: TOO_NEW,
    })),
    ...NEW_METHODS.map((property) => ({ property, message: TOO_NEW })),
  ],
}

/** @param {string} tool crates/bindgen's program @param {string} file */
export function wasmProblems(tool, file) {
  const lines = capture(tool, ['check', file]).split('\n').filter(Boolean)
  return lines.map((line) => `${basename(file)} ${line}`)
}

/** @param {string} path within the mini-program @param {string} source */
export function scriptProblems(path, source) {
  const own = path.startsWith('workers/') ? WORKER_GLOBALS : PAGE_GLOBALS
  const names = [...LANGUAGE_GLOBALS, ...SHARED_GLOBALS, ...own]
  const messages = new Linter().verify(
    source,
    {
      languageOptions: {
        ecmaVersion: 2017,
        sourceType: 'commonjs',
        globals: Object.fromEntries(names.map((name) => [name, 'readonly'])),
      },
      rules: RULES,
    },
    { allowInlineConfig: false },
  )
  return messages.map(
    ({ line, column, message, fatal }) =>
      `${path}:${line}:${column} ${message}${fatal ? ' (phones need ES2017)' : ''}`,
  )
}

/** @param {string} folder */
export function sizeProblems(folder) {
  const excess = mainPackageSize(folder) - BUDGET
  return excess > 0 ? [`the main package is ${excess} bytes over its budget of ${BUDGET}`] : []
}

/** Every file outside the subpackages, which hold one page's folder each. @param {string} folder */
export function mainPackageSize(folder) {
  /** @type {{ subpackages: { root: string }[] }} */
  const { subpackages } = readJson(join(folder, 'app.json'))
  return filesIn(folder)
    .filter((path) => !subpackages.some(({ root }) => path.startsWith(`${root}/`)))
    .reduce((sum, path) => sum + statSync(join(folder, path)).size, 0)
}

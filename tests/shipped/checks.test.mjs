import assert from 'node:assert/strict'
import { join } from 'node:path'
import { test } from 'node:test'
import binaryen from 'binaryen'
import { bindgenTool } from '../../tools/build/cargo.mjs'
import { scriptProblems, sizeProblems, wasmProblems } from '../../tools/build/checks.mjs'
import { temporaryFolder } from '../support/folder.mjs'

const tool = bindgenTool()

function checkWasm(t, fields) {
  const module = binaryen.parseText(`(module (memory 1) ${fields})`)
  module.setFeatures(binaryen.Features.Multivalue | binaryen.Features.ReferenceTypes)
  return wasmProblems(tool, join(temporaryFolder(t, { 'a.wasm': module.emitBinary() }), 'a.wasm'))
}

test('a 1.0 module passes, with globals and i64 kept inside', (t) => {
  const fields = `(global (mut i32) (i32.const 0)) (func (param i64))
    (func (export "f") (result f64) (f64.const 1))`
  assert.deepEqual(checkWasm(t, fields), [])
})

const LATER_FEATURES = {
  'reference types': '(func (param externref))',
  'multi-value': '(func (result i32 i32) (tuple.make 2 (i32.const 1) (i32.const 2)))',
  'bulk memory': '(func (memory.fill (i32.const 0) (i32.const 0) (i32.const 0)))',
  'sign extension': '(func (result i32) (i32.extend8_s (i32.const 0)))',
  'saturating conversion': '(func (result i32) (i32.trunc_sat_f32_s (f32.const 0)))',
  SIMD: '(func (drop (i32x4.splat (i32.const 0))))',
}
for (const [feature, fields] of Object.entries(LATER_FEATURES)) {
  test(`a module with ${feature} fails`, (t) => assert.match(checkWasm(t, fields)[0], /not WebAssembly 1\.0/))
}

const BAD_BOUNDARIES = [
  ['(global (export "g") i32 (i32.const 0))', 'exports the global g'],
  ['(func (export "f") (param i64))', 'has an i64 in the export f'],
  ['(func (export "f") (result i64) (i64.const 0))', 'has an i64 in the export f'],
]
for (const [fields, problem] of BAD_BOUNDARIES) {
  test(`${fields} fails`, (t) => assert.deepEqual(checkWasm(t, fields), [`a.wasm ${problem}`]))
}

test('an imported function with an i64 fails', (t) => {
  const bytes = binaryen.parseText('(module (import "m" "f" (func (param i64))))').emitBinary()
  const file = join(temporaryFolder(t, { 'a.wasm': bytes }), 'a.wasm')
  assert.deepEqual(wasmProblems(tool, file), ['a.wasm has an i64 in the import f'])
})

test('ES2017 with the globals of a phone passes', () => {
  const source = 'const a = require("./a.js"); module.exports = async () => wx.f(await Object.entries(a))'
  assert.deepEqual(scriptProblems('pages/a.js', source), [])
})

const BAD_SCRIPTS = [
  'new TextDecoder()',
  'BigInt(1)',
  'new FinalizationRegistry(String)',
  'WebAssembly.compile()',
  'fetch("a")',
  'globalThis.a',
  'global.a',
  'window.a',
  'performance.now()',
  'new SharedArrayBuffer(1)',
  'eval("1")',
  'new Function("")',
  'Symbol.dispose',
  'Object.fromEntries([])',
  '[].flat()',
  'wx?.a',
  'wx ?? 1',
  '1n',
  '({ ...wx })',
  'try {} catch {}',
  '/(?<=a)b/',
  'class A { a = 1 }',
  'import.meta',
  'worker.postMessage({})',
  '/* global fetch */ fetch("a")',
]
for (const source of BAD_SCRIPTS) {
  test(`a script with ${source} fails`, () => assert.match(scriptProblems('a.js', source)[0], /^a\.js:1:/))
}

test('a worker has `worker` and no `wx`', () => {
  assert.deepEqual(scriptProblems('workers/a.js', 'worker.postMessage({})'), [])
  assert.match(scriptProblems('workers/a.js', 'wx.showToast({})')[0], /'wx' is not defined/)
})

test('the budget is 2,000,000 bytes for all that lies outside the subpackages', (t) => {
  const app = '{ "subpackages": [{ "root": "b" }] }'.padEnd(1_999_000)
  const withExtra = (extra) => temporaryFolder(t, { 'app.json': app, 'b/c': 'c', 'bb/c': 'c'.repeat(extra) })
  assert.deepEqual(sizeProblems(withExtra(1000)), [])
  assert.match(sizeProblems(withExtra(1001))[0], /1 bytes over/)
})

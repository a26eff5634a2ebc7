// The functions that stand in for later instructions, against those instructions as Node runs them.
import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import binaryen from 'binaryen'
import { bindgenTool } from '../../tools/build/cargo.mjs'
import { wasmProblems } from '../../tools/build/checks.mjs'
import { run } from '../../tools/build/project.mjs'
import { temporaryFolder } from '../support/folder.mjs'
import { loadModule } from '../support/module.mjs'

const instantiate = (bytes) => new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports

/** A module that exports one instruction as `run`, as it is and as it would be shipped. */
function bothForms(t, instruction, params, result = '') {
  const operands = params.map((_, index) => `(local.get ${index})`).join(' ')
  const text = `(module (memory (export "memory") 1)
    (func (export "run") (param ${params.join(' ')}) ${result} (${instruction} ${operands})))`
  const bytes = binaryen.parseText(text).emitBinary()
  const [tool, folder] = [bindgenTool(), temporaryFolder(t, { 'in.wasm': bytes })]
  run(tool, ['ship', join(folder, 'in.wasm'), folder])
  const lowered = join(folder, 'wuziqi_bg.wasm')
  assert.doesNotMatch(wasmProblems(tool, lowered).join(), /not WebAssembly 1\.0/)
  return [instantiate(bytes), instantiate(readFileSync(lowered))]
}

const EDGES = [0, 1, 2 ** 31, 2 ** 32, 2 ** 63, 2 ** 64, 1e300, Infinity, NaN]
  .flatMap((edge) => [edge, edge - 1, edge + 1, edge - 0.5, edge + 0.5, edge * (1 - 2 ** -53), edge * 0.999])
  .flatMap((value) => [value, -value])

for (const integer of ['i32', 'i64']) {
  for (const source of ['f32_s', 'f32_u', 'f64_s', 'f64_u']) {
    const instruction = `${integer}.trunc_sat_${source}`
    test(`${instruction} still saturates`, (t) => {
      const [original, lowered] = bothForms(t, instruction, [source.slice(0, 3)], `(result ${integer})`)
      for (const value of EDGES) assert.equal(lowered.run(value), original.run(value), `${value}`)
    })
  }
}

for (const instruction of ['memory.copy', 'memory.fill']) {
  test(`${instruction} writes the same bytes at every length and overlap`, (t) => {
    const forms = bothForms(t, instruction, ['i32', 'i32', 'i32'])
    const start = Uint8Array.from({ length: 400 }, (_, index) => index * 7)
    for (let length = 0; length < 30; length++) {
      for (let to = 270; to < 330; to++) {
        const [original, lowered] = forms.map((form) => {
          const bytes = new Uint8Array(form.memory.buffer, 0, start.length)
          bytes.set(start)
          form.run(to, 300, length)
          return bytes
        })
        assert.deepEqual(lowered, original)
      }
    }
  })
}

test('a number too large for Rust saturates in the shipped module', async () => {
  const { Game } = await loadModule()
  assert.equal(new Game({ timeLimit: { perMove: 60_000 } }).tick(1e12).ending, 'time')
})

test('a panic traps at once, but a call that may throw is still made', (t) => {
  const text = `(module (import "host" "fail" (func $fail)) (memory (export "memory") 1)
    (func $describe (i32.store (i32.const 0) (i32.const 1)))
    (func $refuse (call $fail))
    (func (export "panic") (call $describe) (unreachable))
    (func (export "refuse") (call $refuse) (unreachable)))`
  const folder = temporaryFolder(t, { 'in.wasm': binaryen.parseText(text).emitBinary() })
  run(bindgenTool(), ['ship', join(folder, 'in.wasm'), folder])
  const module = new WebAssembly.Module(readFileSync(join(folder, 'wuziqi_bg.wasm')))
  const { exports } = new WebAssembly.Instance(module, { host: { fail: () => assert.fail('refused') } })
  assert.throws(exports.panic, WebAssembly.RuntimeError)
  assert.equal(new Int32Array(exports.memory.buffer)[0], 0)
  assert.throws(exports.refuse, /refused/)
})

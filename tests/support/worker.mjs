// Workers for a Computer in Node. Each runs the shipped worker script, on the test's clock.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { setImmediate as promisesSettle } from 'node:timers/promises'
import { MINIPROGRAM } from '../../tools/build/project.mjs'
import { openMiniprogram } from './module.mjs'

const copy = (value) => JSON.parse(JSON.stringify(value))

/**
 * `plan(options)` says how each worker behaves: `{ startMillis, refused, wasm: 'failing' }`.
 * A worker's `isSilent` loses its messages from then on.
 */
export function fakeWorkers(clock, plan = () => ({})) {
  const workers = []
  function createWorker(options) {
    const { startMillis = 0, refused, wasm } = plan(options)
    if (refused) throw new Error('createWorker:fail')
    const worker = { ...options, orders: [], replies: [], isEnded: false, isSilent: false }
    workers.push(worker)
    const later = (call, millis = 0) => clock.setTimeout(() => worker.isEnded || call(), millis)
    async function instantiate(path, imports) {
      await new Promise((resolve) => later(resolve, startMillis))
      if (wasm === 'failing') throw new Error('invalid wasm file')
      const module = new WebAssembly.Module(readFileSync(join(MINIPROGRAM, path)))
      return new WebAssembly.Instance(module, imports)
    }
    const port = {
      onMessage: (listener) => (worker.hear = listener),
      postMessage: (reply) => worker.isSilent || later(() => worker.say(copy(reply))),
    }
    const timers = { setTimeout: later, clearTimeout: clock.clearTimeout }
    openMiniprogram({ globals: { worker: port, WXWebAssembly: { instantiate }, ...timers } }).require(
      'workers/search.js',
    )
    return {
      onMessage: (listener) => (worker.say = (reply) => worker.replies.push(reply) && listener(reply)),
      onError: (listener) => (worker.crash = listener),
      onProcessKilled: (listener) => (worker.kill = listener),
      postMessage: (order) => worker.orders.push(order) && later(() => worker.hear(copy(order))),
      terminate: () => (worker.isEnded = true),
    }
  }
  /** Time passes, a millisecond at a time, with promises settling in between. */
  async function wait(millis) {
    for (let passed = 0; passed < millis; passed += 1) {
      clock.advance(1)
      await promisesSettle()
    }
  }
  return { workers, createWorker, wait }
}

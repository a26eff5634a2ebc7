// A storage for controllers that a test can fill, break and watch, and a store on it.
import { fakeClock } from './clock.mjs'

const LIMIT_BYTES = 10 * 1024 * 1024

/** Set `refuses` to `(call, key) => boolean`; the calls are 'get', 'set', 'remove' and 'keys'. */
export function fakeStorage(values = {}) {
  const data = new Map(Object.entries(values).map(([key, value]) => [key, JSON.stringify(value)]))
  const begin = (call, key) => {
    storage.calls.push(call)
    if (storage.refuses(call, key)) throw new Error(`${call}: system error`)
  }
  const storage = {
    data,
    calls: [],
    refuses: () => false,
    get: (key) => (begin('get', key), JSON.parse(data.get(key) ?? '""')),
    set: (key, value) => (begin('set', key), void data.set(key, JSON.stringify(value))),
    remove: (key) => (begin('remove', key), void data.delete(key)),
    keys: () => (begin('keys'), [...data.keys()]),
    measure: (answer) => (storage.answerMeasure = () => answer(storage.bytes() / LIMIT_BYTES)),
    bytes: () => [...data].reduce((sum, [key, json]) => sum + Buffer.byteLength(key + json), 0),
    values: () => Object.fromEntries([...data].map(([key, json]) => [key, JSON.parse(json)])),
  }
  return storage
}

/** A launch. Calling it again with the same storage is a kill and a relaunch. */
export function openStore(require, storage = fakeStorage(), clock = fakeClock()) {
  const warnings = []
  const store = new (require('controllers/store.js').Store)({
    storage,
    clock,
    warn: (it) => warnings.push(it),
  })
  const history = new (require('controllers/history.js').History)({ store, clock })
  return { store, history, storage, clock, warnings }
}

// Everything that the store holds, out to a backup and back in.
const { failure } = require('../wuziqi/core.js')
const { readLines, valueLine } = require('./backup-file.js')
const { pack, unpack } = require('./stored.js')

/** @template Result @typedef {import('./slices.js').Steps<Result>} Steps */
/** @typedef {import('./kinds.js').Kind} Kind */
/** @typedef {{ kind: Kind, name: string | undefined, value: object }} Item */

/**
 * @typedef {object} Backup
 * @property {number} time when it was made
 * @property {Item[]} items
 * @property {number} damaged how many values are cut off or cannot be read
 * @property {number} newer how many need a later release
 */

// A name goes into a page's path as it is.
const KEY = /^([\w-]+)(?:\.([\w.~-]{1,1000}))?$/

/**
 * Throws 'storage-failing' rather than leave out a value that is really there.
 * @param {import('./store.js').Store} store
 * @param {Kind[]} kinds
 * @returns {Steps<{ items: string[], unreadable: number }>} the lines that follow the header
 */
function* backupLines(store, kinds) {
  /** @type {[import('./store.js').Collection<object>, string | undefined][]} */
  const places = []
  for (const kind of kinds) {
    const collection = store.open(kind)
    const { names, isComplete } = collection.names()
    if (!isComplete) throw failure('storage-failing', 'storage cannot be listed')
    for (const name of [undefined, ...names]) places.push([collection, name])
    yield
  }
  const written = { items: /** @type {string[]} */ ([]), unreadable: 0 }
  for (const [index, [collection, name]] of places.entries()) {
    const { value, state } = collection.read(name)
    if (state === 'failed') throw failure('storage-failing', 'storage cannot be read')
    if (value) written.items.push(yield* valueLine(collection.keyOf(name), pack(collection.kind, value)))
    else if (state !== 'absent') written.unreadable += 1
    yield (index + 1) / places.length
  }
  return written
}

/**
 * Reads and checks a backup, and changes nothing.
 * @param {import('./backup-file.js').Input} input
 * @param {Kind[]} kinds
 * @returns {Steps<Backup>}
 */
function* readBackup(input, kinds) {
  const { time, values, missing } = yield* readLines(input)
  /** @type {Backup} */
  const backup = { time, items: [], damaged: missing, newer: 0 }
  for (const [key, stored] of values) {
    const [, kindKey, name] = KEY.exec(key) || []
    const kind = kinds.find((known) => known.key === kindKey)
    const { value, state } = kind
      ? unpack(kind, stored)
      : { value: null, state: kindKey ? 'newer' : 'damaged' }
    if (kind && value) backup.items.push({ kind, name, value })
    else backup[state === 'newer' ? 'newer' : 'damaged'] += 1
    yield
  }
  return backup
}

/**
 * Merges a backup into the store. It may be stopped at any step, and run again.
 * @param {{ store: import('./store.js').Store, friends: import('./friends.js').Friends }} host
 * @param {Backup} backup
 * @returns {Steps<void>} throws 'storage-failing' at the first value that storage refuses
 */
function* restoreBackup({ store, friends }, { items }) {
  for (const [index, { kind, name, value }] of items.entries()) {
    if (!store.open(kind).adopt(value, name)) throw failure('storage-failing', 'storage refused a value')
    yield (index + 1) / items.length
  }
  // Listing joins a friend's game with what the phone knew of it, and counts those that wait.
  const listing = friends.list()
  while (!listing.next().done) yield
}

module.exports = { backupLines, readBackup, restoreBackup }

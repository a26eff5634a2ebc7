import assert from 'node:assert/strict'
import { test } from 'node:test'
import { openMiniprogram } from '../support/module.mjs'
import { fakeStorage, openStore, plain } from '../support/store.mjs'

const { require } = openMiniprogram()
const STARS = {
  key: 'stars',
  version: 2,
  read({ ids }, version) {
    if (version === 1) return { ids: ids.split(' ') }
    return { ids: ids.slice() }
  },
  merge: (ours, theirs) => ({ ids: [...new Set([...ours.ids, ...theirs.ids])].sort() }),
}
const stars = (...ids) => ({ version: 2, ids })

function open(values, kind = STARS) {
  const phone = openStore(require, fakeStorage(values))
  const own = phone.store.open(kind)
  const news = []
  own.watch(() => news.push(plain(own.read().value)))
  return { ...phone, own, news }
}

test('a value is absent, found in today’s form, damaged or newer', () => {
  const { own } = open({
    'stars.old': { version: 1, ids: 'a b' },
    'stars.bad': { version: 2 },
    'stars.new': { version: 3 },
  })
  assert.deepEqual(plain(own.read('old').value), { ids: ['a', 'b'] })
  assert.deepEqual(
    ['none', 'bad', 'new'].map((name) => own.read(name).state),
    ['absent', 'damaged', 'newer'],
  )
})

test('one failed read is not even noticed', () => {
  const { own, storage, warnings } = open({ stars: stars('a') })
  storage.refuses = () => storage.calls.length === 1
  assert.deepEqual([plain(own.read().value), warnings], [{ ids: ['a'] }, []])
})

test('a read that keeps failing decides nothing, and is made again later', () => {
  const { own, storage, clock, news, warnings } = open({ stars: stars('a') })
  storage.refuses = () => true
  assert.equal(own.read().state, 'failed')
  clock.advance(5000)
  storage.refuses = () => false
  clock.advance(60000)
  assert.deepEqual(
    [news, warnings, storage.values(), clock.pending()],
    [[{ ids: ['a'] }], ['failing'], { stars: stars('a') }, 0],
  )
})

test('what is written after a failed read is merged with what was there', () => {
  const { own, storage, clock, news } = open({ stars: stars('a') })
  storage.refuses = (call) => call === 'get'
  own.read()
  assert.equal(own.write({ ids: ['b'] }), 'pending')
  assert.deepEqual([plain(own.read().value), storage.values()], [{ ids: ['b'] }, { stars: stars('a') }])
  storage.refuses = () => false
  own.write({ ids: ['b', 'c'] })
  own.write({ ids: ['b', 'c', 'd'] })
  clock.advance(0)
  assert.deepEqual(
    [storage.values(), news],
    [{ stars: stars('a', 'b', 'c', 'd') }, [{ ids: ['a', 'b', 'c', 'd'] }]],
  )
})

test('a value that was read is replaced, unless another page has changed it since', () => {
  const { own, store, storage } = open({ stars: stars('a') })
  own.read()
  own.write({ ids: ['b'] })
  assert.deepEqual(storage.values().stars, stars('b'))
  store.open(STARS).write({ ids: ['c'] })
  own.write({ ids: ['d'] })
  assert.deepEqual(storage.values().stars, stars('b', 'c', 'd'))
})

test('a refused write is made at the next write, listing or timer, with one warning', () => {
  for (const chance of [
    ({ own }) => own.write({ ids: [] }, 'z'),
    ({ own }) => own.names(),
    ({ clock }) => clock.advance(1000),
  ]) {
    const phone = open()
    phone.storage.refuses = (call) => call === 'set'
    for (const name of ['x', 'y']) assert.equal(phone.own.write({ ids: [name] }, name), 'pending')
    assert.deepEqual(plain(phone.own.names().names), ['x', 'y'])
    phone.storage.refuses = () => false
    chance(phone)
    assert.deepEqual(
      [phone.storage.values()['stars.x'], phone.warnings, phone.clock.pending()],
      [stars('x'), ['failing'], 0],
    )
  }
})

test('an unreadable value is set aside before it is overwritten, and stays if there is no room', () => {
  const { own, storage, warnings } = open({ stars: 'junk', 'stars.aside.1': 'older junk' })
  storage.refuses = (call, key) => call === 'set' && key !== 'stars'
  own.read()
  own.write({ ids: ['a'] })
  assert.deepEqual([storage.values().stars, warnings], ['junk', ['damaged', 'failing']])
  storage.refuses = () => false
  assert.deepEqual(plain(own.names().names), ['aside.1', 'aside.2'])
  assert.deepEqual(storage.values(), {
    stars: stars('a'),
    'stars.aside.1': 'older junk',
    'stars.aside.2': 'junk',
  })
})

test('a value goes only once its successor is stored', () => {
  const { own, store, storage } = open({ 'stars.old': stars('a') })
  storage.refuses = (call) => call === 'set'
  own.write({ ids: ['b'] }, 'new')
  assert.equal(own.remove('old', own.keyOf('new')), false)
  assert.deepEqual([plain(own.names().names), [...storage.data.keys()]], [['new'], ['stars.old']])
  storage.refuses = () => false
  store.retry()
  assert.deepEqual([...storage.data.keys()], ['stars.new'])
})

test('a value too large for a key is refused at once, and a cache fails in silence', () => {
  const { own, store, storage, warnings, clock } = open()
  assert.equal(own.write({ ids: ['棋'.repeat(350000)] }), 'too-large')
  assert.equal(own.write({ ids: ['x'.repeat(1000000)] }), 'stored')
  storage.refuses = () => true
  store.open({ ...STARS, key: 'cache', isCache: true }).write({ ids: [] })
  assert.deepEqual([warnings, clock.pending()], [[], 0])
})

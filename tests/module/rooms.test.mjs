import assert from 'node:assert/strict'
import { test } from 'node:test'
import { loadModule } from '../support/module.mjs'
import { fakeStorage, openStore, plain, sample } from '../support/store.mjs'

const { require } = await loadModule()
const { Rooms, waitsForPlayer } = require('features/live/rooms.js')

/** A phone with one room, whose server tells of whatever `told` makes of the stored state. */
function openRooms(told = (state) => state) {
  const launch = openStore(require, fakeStorage({ 'room.123456789012': sample('room-2') }))
  const network = { request: async () => ({ body: { states: { [room]: told(plain(held.state)) } } }) }
  const rooms = new Rooms({ ...launch, network, random: () => 0 })
  const [{ room, held }] = rooms.list()
  return { rooms, room, held }
}

test('a refresh lists the rooms once, and says whether any has changed', async (t) => {
  for (const [told, hasChanged] of [
    [(state) => state, false],
    [(state) => ({ ...state, version: state.version + 1 }), true],
    [() => null, true],
  ]) {
    const { rooms } = openRooms(told)
    const list = t.mock.method(rooms, 'list')
    assert.deepEqual([await rooms.refresh(), list.mock.callCount()], [hasChanged, 1])
  }
})

test('a room waits for the player only where that is known', () => {
  const { room, held } = openRooms()
  const seats = { first: { picture: 0 }, second: { picture: 1 } }
  const start = { ...held.state, you: 'first', seats, actions: [], ending: null, request: null }
  const waits = (changes, isGone = false) =>
    waitsForPlayer({
      room,
      isGone,
      held: { ...held, unsent: [], state: changes && { ...start, ...changes } },
    })
  assert.deepEqual(
    [waits({}), waits({ you: 'second', request: { seat: 'first', what: 'draw' } })],
    [true, true],
  )
  for (const changes of [null, { you: 'second' }, { ending: 'time' }, { seats: { ...seats, second: null } }])
    assert.equal(waits(changes), false, JSON.stringify(changes))
  assert.equal(waits({}, true), false)
})

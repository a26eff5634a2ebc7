// Two phones and the real server, with messages dropped, doubled and late, and with kills and restarts.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { setTimeout as sleep } from 'node:timers/promises'
import WebSocket from 'ws'
import { actionNamed, randomAction } from '../support/actions.mjs'
import { until } from '../support/driver.mjs'
import { loadModule } from '../support/module.mjs'
import { points, seeded } from '../support/points.mjs'
import { startServer } from '../support/server.mjs'
import { fakeStorage, openStore, plain, sample } from '../support/store.mjs'

const { require } = await loadModule()
const { LiveGame } = require('features/live/live-game.js')
const { Rooms } = require('features/live/rooms.js')
const { keyOf, roomIn } = require('features/live/state.js')

const SEEDS = Number(process.env.WUZIQI_SEEDS ?? 10)
const STEPS = 400
const OPENINGS = ['swap2', 'yamaguchi', 'soosyrv-8', 'taraguchi-10']
const SILENT = { onMatch() {}, paint() {}, onPlay() {}, onChange() {}, onNews() {} }

/** The seed decides what the players and the network do. When the server answers is up to the machine. */
function lossyNetwork(url, random) {
  const late = []
  const network = {
    isLossy: false,
    isStalled: false,
    deliverLate: () => late.splice(0).forEach((deliver) => deliver()),
    address: () => url,
    newToken: async () => Array.from({ length: 32 }, () => random.below(16).toString(16)).join(''),
    async request(path, body) {
      const headers = { 'content-type': 'application/json', connection: 'close' }
      const response = await fetch(url + path, { method: 'POST', headers, body: JSON.stringify(body) })
      return { status: response.status, body: await response.json() }
    },
    connect(path, { onOpen, onText, onClose }) {
      const socket = new WebSocket(url.replace('http', 'ws') + path)
      socket.on('open', onOpen).on('close', onClose).on('error', onClose)
      socket.on('message', (data) => carry(() => onText(String(data))))
      return { send: (text) => carry(() => socket.send(text)), close: () => socket.terminate() }
    },
  }
  function carry(deliver) {
    const fate = network.isLossy
      ? random.oneOf(['dropped', 'doubled', 'late', ...Array(12).fill('sent')])
      : network.isStalled
        ? 'late'
        : 'sent'
    if (fate === 'sent' || fate === 'doubled') deliver()
    if (fate === 'late' || fate === 'doubled') late.push(deliver)
  }
  return network
}

function livePhone(network) {
  const storage = fakeStorage()
  const phone = {
    news: [],
    /** As after a kill, only the storage is left. */
    launch(room) {
      phone.open?.close()
      Object.assign(phone, openStore(require, storage))
      phone.rooms = new Rooms({ ...phone, network })
      if (!room) return
      phone.open = new LiveGame(phone.rooms, room, { ...SILENT, onNews: (news) => phone.news.push(news) })
      phone.open.start()
      phone.open.setShown(true)
    },
    /** A stone goes through the board, and any other action has a button. */
    act(action) {
      const { match } = phone.open
      if (action.point) match.hooks().afterTouch(match.game.act(action))
      else match.choose(action)
    },
  }
  phone.launch()
  return phone
}

async function play(server, seed, protocol) {
  const random = seeded(seed * 7919)
  const network = lossyNetwork(server.url, seeded(seed * 104729))
  const phones = [livePhone(network), livePhone(network)]
  const options = protocol
    ? { size: 9, protocol, timeLimit: seed % 2 ? {} : { perGame: 1000, increment: 20 } }
    : { size: 7, rule: 'freestyle', timeLimit: { perMove: seed % 3 ? null : 1000, perGame: null } }
  const room = await phones[0].rooms.create(random.oneOf(['first', 'second']), options)
  for (const phone of phones) phone.launch(room)
  network.isLossy = true

  /** For each epoch, the longest list of actions that a phone was told of. None may ever change. */
  const confirmed = new Map()
  function checkConfirmed({ epoch, actions }) {
    const [shorter, longer] = [plain(actions).map(keyOf), confirmed.get(epoch) ?? []].sort(
      (a, b) => a.length - b.length,
    )
    assert.deepEqual(shorter, longer.slice(0, shorter.length))
    confirmed.set(epoch, longer)
  }
  for (let step = 0; step < STEPS; step++) {
    const phone = random.oneOf(phones)
    const { open } = phone
    const dice = random.below(100)
    if (open.isInvited()) await open.accept()
    if (dice < 45) open.match?.awaitsTouch() && phone.act(randomAction(open.match.game, random.below))
    else if (dice < 70) phone.clock.advance(1000)
    else if (dice < 78) network.deliverLate()
    else if (dice < 86)
      open.state?.ending ? open.ask('rematch') : open.ask(random.oneOf(['undo', 'undo', 'draw']))
    else if (dice < 95) open.state?.request?.seat !== open.state?.you && open.answer(random.below(3) > 0)
    else if (dice < 96) open.state?.you && open.resign()
    else if (dice < 98) phone.launch(room)
    else if (dice < 99) open.setShown(true)
    else if (random.below(2)) await server.restart()
    await sleep(2)
    for (const { open: each } of phones) if (each.state) checkConfirmed(each.state)
  }

  network.isLossy = false
  network.deliverLate()
  const told = await until(async () => {
    for (const { clock } of phones) clock.advance(1000)
    await sleep(20)
    const state = (await network.request('/api/states', { rooms: [room] })).body.states[room]
    const isSettled = ({ open }) =>
      open.isLive && open.unsent.length === 0 && !open.asking && open.state.version === state.version
    // A running clock ends its game, and both phones must hear of that too.
    return !state.running && phones.every(isSettled) && state
  })
  assert.equal(confirmed.get(told.epoch)?.length > told.actions.length, false)
  checkConfirmed(told)
  assert.deepEqual(phones.map(({ open }) => open.state.you).sort(), ['first', 'second'])
  for (const { open, history } of phones) {
    const { winner, ending } = open.match.game.info()
    assert.deepEqual(plain([open.match.game.actions(), winner, ending]), [
      told.actions,
      told.winner,
      told.ending,
    ])
    assert.deepEqual(plain([open.state.score, open.state.request]), [told.score, told.request])
    const filed = open.rooms.saved.read(room).value.filed.filter(Boolean)
    assert.deepEqual(plain(history.entries.names().names).sort(), plain(filed).sort())
  }
  assert.deepEqual(...phones.map(({ history }) => history.entries.names().names.length))
  for (const { open } of phones) open.close()
  return told
}

test('two phones and the server always come to agree, and nothing that was confirmed changes', async (t) => {
  const server = await startServer(t, { args: ['--no-limits'] })
  const ends = []
  for (let seed = 1; seed <= SEEDS; seed++) {
    const protocol = OPENINGS[((seed - 1) % 10) - 6]
    ends.push(
      await play(server, seed, protocol).catch((cause) => {
        throw new Error(`With seed ${seed}`, { cause })
      }),
    )
  }
  assert.ok(ends.some(({ round }) => round > 0) && ends.some(({ epoch, round }) => epoch > round))
})

test('actions taken running on a stalled network all arrive, and clocks and marked offers stay with their seat', async (t) => {
  const server = await startServer(t)
  const network = lossyNetwork(server.url, seeded(1))
  const phones = [livePhone(network), livePhone(network)]
  const [ann, bob] = phones
  const options = { protocol: 'taraguchi-10', timeLimit: { perGame: 600_000, increment: 60_000 } }
  const room = await ann.rooms.create('first', options)
  for (const phone of phones) phone.launch(room)
  await until(() => bob.open.isInvited())
  await bob.open.accept()
  const arrived = (count) =>
    until(() =>
      phones.every(({ open }) => open.isLive && open.state.you && open.state.actions.length === count),
    )
  const minutes = (phone) =>
    ['first', 'second'].map((seat) => Math.round(phone.open.clockOf(seat).left / 60_000))
  const take = (phone, names) => names.split(' ').forEach((name) => phone.act(actionNamed(name)))
  await arrived(0)
  take(ann, 'h8')
  await arrived(1)

  network.isStalled = true
  take(bob, 'swap')
  assert.deepEqual([bob.open.match.side(), minutes(bob)], ['black', [11, 10]])
  network.isStalled = false
  network.deliverLate()
  await arrived(2)
  take(ann, 'h9')
  await arrived(3)
  assert.deepEqual(minutes(bob), [12, 11])

  network.isStalled = true
  take(bob, 'stay j10')
  bob.launch(room)
  assert.deepEqual(plain(bob.open.match.game.moves()), points('h8 h9 j10'))
  network.isStalled = false
  await arrived(5)
  // No time passes on the phones, so each action goes as soon as the last is confirmed.
  take(ann, 'stay g7')
  await arrived(7)

  bob.open.match.game.markOffers(points('a1 b2'))
  await server.restart()
  for (const { open } of phones) open.setShown(true)
  await arrived(7)
  ann.open.ask('draw')
  await until(() => bob.open.state.request)
  assert.deepEqual(plain(bob.open.match.game.offers()), points('a1 b2'))
  assert.deepEqual([ann.news, bob.news], [[], []])
  for (const { open } of phones) open.close()
})

test('a stored seat opens with its unsent move, and a damaged state does not cost the seat', () => {
  const room = '123456789012'
  const stored = sample('room-1')
  const opened = (value) => {
    const rooms = new Rooms({ ...openStore(require, fakeStorage({ [`room.${room}`]: value })), network: {} })
    const open = new LiveGame(rooms, room, SILENT)
    open.start()
    return [open.token(), plain(open.match?.game.moves() ?? [])]
  }
  const [{ point }] = stored.state.actions
  assert.deepEqual(opened(stored), [stored.token, [point, stored.unsent.action.point]])
  assert.deepEqual(opened(sample('room-2'))[1], points('h8 h9 j10 i9'))
  for (const state of [7, { ...stored.state, clocks: null }, { ...stored.state, actions: [null, {}] }])
    assert.deepEqual(opened({ ...stored, state }), [stored.token, []])
})

test('a room is read as people type it and send it', () => {
  const forms = ['123456789012', ' 1234 5678 9012\n', '1234-5678-9012', '１２３４　５６７８　９０１２']
  const link = '来下五子棋！\nhttps://example.org/#/pages/card/card?room=123456789012。'
  assert.deepEqual(new Set([...forms, link].map(roomIn)), new Set(['123456789012']))
  assert.deepEqual(['12345678901', '?room=1234567890123', '8,8 9,9 7,7 6,6 5,5 4,4'].map(roomIn), [
    null,
    null,
    null,
  ])
})

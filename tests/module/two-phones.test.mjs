// Two phones play at random, open any card of the chat in any order, and lose the game or go back to a backup.
// In a series of rematches they also delete games, restore backups, and have storage that fails.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { randomAction } from '../support/actions.mjs'
import { friendPhone } from '../support/friends.mjs'
import { loadModule } from '../support/module.mjs'
import { BLACK_WINS, seeded } from '../support/points.mjs'
import { fakeStorage, finish } from '../support/store.mjs'

const wuziqi = await loadModule({ globals: { console: { ...console, warn() {} } } })
const { require } = wuziqi
const { backupLines, readBackup } = require('storage/backup.js')
const { restoreBackup } = require('features/records/backup.js')
const { headerLine } = require('storage/backup-file.js')
const { describe, inspect } = require('features/friends/cards.js')
const kinds = require('features/records/backup.js').KINDS
const SEEDS = Number(process.env.WUZIQI_SEEDS ?? 200)
const SIZE = 6

// Each colour keeps near its own row, so that games end in fives too.
function place({ open, place }, random) {
  const taken = open.game.moves().map(({ col, row }) => col + SIZE * row)
  const free = Array.from({ length: SIZE * SIZE }, (_, index) => index).filter(
    (index) => !taken.includes(index),
  )
  const index = (open.side() === 'black' ? free : free.reverse())[random(Math.min(2, free.length))]
  place({ col: index % SIZE, row: Math.floor(index / SIZE) })
}

/** The players tell the truth about who sent a card, and take the game that the page suggests. */
function run(seed, seen, protocol) {
  const { below: random } = seeded(seed)
  const pick = (list) => list[random(list.length)]
  const chat = []
  const players = [0, 1].map(() => ({ phone: friendPhone(require), backup: {}, latest: null }))

  function open(player, { code, from }) {
    const verdict = player.phone.receive(code)
    const { open } = player.phone
    seen.add(verdict)
    open.settle(false)
    if (open.isAsking()) seen.add('asked')
    open.answer(from === player)
    // Other people's finished game opens as a replay, where nothing can be sent.
    player.isWatching = verdict === 'others'
  }

  function act({ phone }) {
    const action = protocol && randomAction(phone.open.game, random)
    if (!action) return place(phone, random)
    seen.add(action.type)
    phone.act(action)
  }

  function finishTurn(player) {
    while (player.phone.open.state() === 'yours') act(player)
  }

  function send(player) {
    const code = player.isWatching ? null : player.phone.open?.send()
    if (code) chat.push((player.latest = { code, from: player }))
  }

  function relaunch(player, values) {
    player.phone.open?.close()
    player.phone = friendPhone(
      require,
      Object.assign(fakeStorage(values), { draws: player.phone.storage.draws }),
    )
  }

  players[0].phone.begin({
    side: pick(['black', 'white']),
    size: SIZE,
    ...(protocol && { protocol, size: 9, rule: undefined }),
  })
  const seats = players[0].phone.open.seat() === 'first' ? ['first', 'second'] : ['second', 'first']
  finishTurn(players[0])
  send(players[0])
  const unlucky = pick(players)
  for (let steps = 5 + random(protocol ? 400 : 120); steps > 0; steps--) {
    const player = pick(players)
    const [game, roll] = [player.isWatching ? null : player.phone.open, random(100)]
    if (roll < 30) open(player, chat.at(-1))
    else if (roll < 42) open(player, pick(chat))
    else if (roll < 46 && player === unlucky) relaunch(player, pick([{}, player.backup]))
    else if (roll < 48) player.backup = player.phone.storage.values()
    else if (roll < 50) relaunch(player, player.phone.storage.values())
    else if (roll < 53) game?.resign()
    else if (roll < 58) game?.takeBack()
    else {
      if (game?.state() === 'yours') act(player)
      if (roll < 92) send(player)
    }
  }

  // The exchange: each sends the game as their phone has it, and opens the other's latest card.
  for (const player of players) {
    if (!player.phone.open || player.isWatching) open(player, player.latest ?? chat[0])
    finishTurn(player)
    send(player)
  }
  const cards = players.map(({ latest }) => latest ?? chat.at(-1))
  players.forEach((player, index) => open(player, cards[1 - index]))
  const [first, second] = players.map(({ phone: { open } }) => {
    const { winner, ending } = open.game.info()
    return { actions: JSON.stringify(open.game.actions()), winner, ending }
  })
  assert.deepEqual(first, second, `seed ${seed}`)
  seen.add(first.ending)
  if (!players.some(({ isWatching }) => isWatching)) {
    assert.deepEqual(
      players.map(({ phone }) => phone.open.seat()),
      seats,
      `seed ${seed}`,
    )
  }
  for (const { phone } of players) phone.open.close()
}

test('two phones that have exchanged their latest cards agree on the colours, position and result', () => {
  const seen = new Set()
  for (let seed = 1; seed <= SEEDS; seed++) run(seed, seen)
  for (const kind of ['asked', 'conflict', 'overtaken', 'others', 'five', 'resign', null])
    assert.ok(seen.has(kind), kind)
})

for (const [protocol, steps] of Object.entries({
  swap2: ['extend'],
  yamaguchi: ['declare', 'pick', 'pass'],
  'soosyrv-8': ['declare', 'pick', 'pass'],
  'taraguchi-10': ['pick', 'pass'],
})) {
  test(`under ${protocol}, two phones keep their seats and come to agree on every action`, () => {
    const seen = new Set()
    for (let seed = 1; seed <= SEEDS / 4; seed++) run(seed * 7919, seen, protocol)
    for (const kind of ['swap', 'stay', 'asked', 'conflict', 'resign', ...steps])
      assert.ok(seen.has(kind), kind)
  })
}

const FIRST_ID = 2 ** 32 - 2
const STRANGERS_ID = 500
const STRANGERS = wuziqi.Game.fromRecord(BLACK_WINS, { id: STRANGERS_ID }).shareCode()
const reading = (prefix) => (call, key) => call === 'get' && key.startsWith(prefix)
const isWrite = (call) => call === 'set' || call === 'remove'

/** Whether two cards of a game contradict each other. One move may cross a resignation in the chat. */
const hasBranched = (cards) =>
  cards.some((a) =>
    cards.some(
      (b) =>
        a.moves.some((move, at) => at < b.moves.length && move !== b.moves[at]) ||
        (a.isLast && b.moves.length > a.moves.length + 1),
    ),
  )

/** One player of a series, with what must be true of their phone. It is worked out without `Friends`. */
class Player {
  /** The ids that storage has ever held, deleted since or not. */
  had = new Set()
  /** Those deleted, and not brought back by a card or a backup. */
  deleted = new Set()
  /** Those deleted while they could not be read, so that only the id can be known. */
  vague = new Set()
  /** Those whose last card has been opened, and that must be in the history. */
  ended = new Set()
  /** What a kill would take back, because storage refuses to write it. */
  atRisk = []
  fault = null

  constructor(index, check) {
    Object.assign(this, { index, check, storage: Object.assign(fakeStorage(), { draws: index * 2 ** 30 }) })
    this.phone = friendPhone(require, this.storage)
  }

  /** The colours alternate from game to game. */
  sideIn(id) {
    return (id + this.index) % 2 ? 'white' : 'black'
  }

  stored(kind) {
    return this.phone.keys(`${kind}.`).map((key) => {
      const { code } = JSON.parse(this.storage.data.get(key))
      return { name: key.slice(kind.length + 1), code, ...describe(code) }
    })
  }

  look() {
    for (const key of this.storage.data.keys()) {
      const [, id] = /^(?:friend|history)\.(\d+)/.exec(key) ?? []
      if (id) this.had.add(Number(id))
    }
  }

  /** The game on the board, if it is the player's. */
  get game() {
    return ['others', 'unplaced', null].includes(this.phone.verdict) ? null : this.phone.open
  }

  leave() {
    this.phone.open?.close()
    Object.assign(this.phone, { open: null, verdict: null })
  }

  open({ code, from }) {
    const { id, turn } = describe(code)
    const isSure = this.had.has(id) && !this.vague.has(id)
    const verdict = this.phone.receive(code)
    this.check(!(this.had.has(id) && verdict === 'others'), 'its own game is a stranger’s')
    this.check(!(isSure && !this.fault && verdict === 'new'), 'its own game is new')
    this.check(this.fault || verdict !== 'unplaced', 'a card is not placed')
    this.check(from || !this.game, 'a stranger’s game is its own')
    this.deleted.delete(id)
    // The player is asked about a card of their own that the phone has lost, or that a kill loses.
    const isAsking = (this.fault && from === this) || this.phone.open.isAsking()
    this.answer()
    if (!isSure || turn || isAsking || verdict === 'conflict') return verdict
    this.ended.add(id)
    if (this.fault?.refusesWrites) this.atRisk.push(() => this.ended.delete(id))
    return verdict
  }

  answer() {
    const { game } = this
    if (!game) return
    const side = this.sideIn(game.game.info().id)
    game.settle(false)
    game.answer(game.held.asked === side)
    this.check(game.side() === side, 'it plays the wrong colour')
  }

  /** @returns the id of the game that begins, if one does */
  rematch() {
    const verdict = this.phone.rematch()
    this.check(verdict || this.fault, 'a rematch is refused')
    if (!verdict) return null
    const { id, turn } = this.game.game.info()
    const isRight =
      verdict === 'begun'
        ? !this.had.has(id)
        : !this.deleted.has(id) && (turn || this.game.held.draft || this.game.held.asked)
    this.check(isRight, 'a rematch is an older game')
    if (verdict !== 'begun') return void this.leave()
    this.answer()
    return id
  }

  delete(kind, games) {
    this.leave()
    for (const { name, id } of games) {
      if (kind === 'friend') this.phone.friends.delete(name)
      else this.phone.deleteFiled([name])
      this.ended.delete(id)
      if (!this.fault) {
        if (![...this.stored('friend'), ...this.stored('history')].some((game) => game.id === id))
          this.deleted.add(id)
      } else if (kind === 'history') {
        if (this.fault.failsGets) this.vague.add(id)
        if (this.fault.refusesWrites) this.atRisk.push(() => this.had.delete(id))
      }
    }
  }

  fail(fault) {
    this.recover()
    this.fault = fault
    this.storage.refuses = fault.refuses
  }

  recover() {
    this.fault = null
    this.storage.refuses = () => false
    this.phone.clock.advance(120_000)
    this.atRisk = []
    this.answer()
  }

  kill() {
    this.leave()
    for (const lose of this.atRisk.splice(0)) lose()
    this.phone = friendPhone(require, this.storage)
    // The first page counts the games that wait.
    this.phone.friends.countWaiting(() => {})
  }

  backUp() {
    const { items } = finish(backupLines(this.phone.store, kinds))
    this.backup = {
      text: headerLine(1, items.length) + items.join(''),
      had: new Set(this.had),
      vague: new Set(this.vague),
    }
  }

  restore(onNewPhone) {
    this.leave()
    if (onNewPhone) {
      this.storage.data.clear()
      Object.assign(this, {
        had: new Set(this.backup.had),
        vague: new Set(this.backup.vague),
        ended: new Set(),
      })
      this.kill()
    }
    for (const id of this.backup.vague) this.vague.add(id)
    this.deleted.clear()
    finish(restoreBackup(this.phone, finish(readBackup(this.backup.text, kinds))))
  }

  /** With no card opened again, and no list shown. */
  checkResults(chat) {
    const [filed, open] = [this.stored('history'), this.stored('friend')]
    for (const { id, side } of filed) this.check(side === this.sideIn(id), 'a result is for the wrong colour')
    this.check(![...filed, ...open].some(({ id }) => id === STRANGERS_ID), 'a stranger’s game is kept')
    for (const id of this.ended) {
      const [kept, left] = [filed, open].map((games) => games.filter((game) => game.id === id))
      if (hasBranched(chat.filter((card) => card.id === id)))
        this.check(kept.length + left.length > 0, 'a game is lost')
      else
        this.check(
          kept.length === 1 && left.length === 0,
          `${kept.length} results and ${left.length} unfinished`,
        )
    }
  }
}

function runSeries(seed, seen) {
  const { below: random, oneOf: pick } = seeded(seed * 2654435761)
  const chat = []
  const check = (holds, fault) => assert.ok(holds, `seed ${seed}: ${fault}`)
  const players = [0, 1].map((index) => new Player(index, check))
  const faults = [
    { refuses: (call) => call === 'keys' },
    { refuses: reading('friend.') },
    { refuses: reading('friend-deleted.') },
    { refuses: reading('history.'), failsGets: true },
    { refuses: reading(''), failsGets: true },
    { refuses: (call) => !isWrite(call) && random(2) === 0, failsGets: true },
    { refuses: (call) => call === 'set', refusesWrites: true },
    { refuses: () => true, failsGets: true, refusesWrites: true },
  ]

  function send(player) {
    if (player.game?.state() === 'yours') place(player.phone, random)
    const code = player.game?.send()
    if (!code) return
    const { id, turn } = describe(code)
    const moves = inspect(code, (game) => game.moves().map(({ col, row }) => col + SIZE * row))
    chat.push({ code, from: player, id, moves, isLast: !turn })
  }

  /** Both open one last card and ask at once. Phones that have had the same games begin the same one. */
  function rematchTogether(card) {
    const ids = players.map(
      (player) => (player.open(card), player.game?.state() === 'over' && player.rematch()),
    )
    const [first, second] = players.map(({ had }) => [...had].sort().join())
    if (ids.every(Number.isInteger) && first === second && !players.some(({ fault }) => fault)) {
      check(ids[0] === ids[1], 'two rematches')
      seen.add('together')
    }
    players.forEach(send)
  }

  function step(player, roll) {
    const lastCards = chat.filter(({ isLast }) => isLast)
    if (roll < 40) {
      seen.add(player.open(roll < 32 ? chat.at(-1) : pick(chat)))
      if (random(4) === 0) player.game?.resign()
      if (player.game?.state() !== 'waiting' && player.game?.state() !== 'over') send(player)
    } else if (roll < 58 && lastCards.length > 0) {
      const card = random(2) ? lastCards.at(-1) : pick(lastCards)
      if (roll < 44) return rematchTogether(card)
      seen.add(player.open(card))
      if (roll < 50 || player.game?.state() !== 'over') return
      const id = player.rematch()
      if (!Number.isInteger(id)) return
      if (player.deleted.has((id - 1) >>> 0)) seen.add('after a deleted rematch')
      send(player)
    } else if (roll < 60) seen.add(player.open({ code: STRANGERS }))
    else if (roll < 70) {
      const kind = pick(['friend', 'history'])
      const share = pick([1, 2, 3])
      player.delete(
        kind,
        player.stored(kind).filter(() => random(share) === 0),
      )
    } else if (roll < 78) player.fail(pick(faults))
    else if (roll < 84) player.kill()
    else {
      player.recover()
      player.look()
      if (roll < 94) player.checkResults(chat)
      else if (roll < 97 || !player.backup) player.backUp()
      else player.restore(random(3) === 0)
    }
  }

  players[0].phone.begin({ id: FIRST_ID, size: SIZE })
  send(players[0])
  for (let steps = 0; steps < 150; steps++) {
    for (const player of players) player.look()
    step(pick(players), random(100))
  }
  for (const player of players) {
    player.recover()
    player.kill()
    player.checkResults(chat)
    if (player.ended.size > 1) seen.add('results')
  }
}

test('through failed reads, deletions and backups, a game stays its player’s and a rematch is new', () => {
  const seen = new Set()
  for (let seed = 1; seed <= SEEDS / 2; seed++) runSeries(seed, seen)
  for (const kind of ['unplaced', 'others', 'conflict', 'together', 'after a deleted rematch', 'results'])
    assert.ok(seen.has(kind), kind)
})

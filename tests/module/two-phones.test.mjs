// Two phones play at random, open any card of the chat in any order, and lose the game or go back to a backup.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { friendPhone } from '../support/friends.mjs'
import { loadModule } from '../support/module.mjs'
import { seeded } from '../support/points.mjs'
import { fakeStorage } from '../support/store.mjs'

const { require } = await loadModule()
const SEEDS = Number(process.env.WUZIQI_SEEDS ?? 200)
const SIZE = 6

/** The players tell the truth about who sent a card, and take the game that the page suggests. */
function run(seed, seen) {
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

  function send(player) {
    const code = player.isWatching ? null : player.phone.open?.send()
    if (code) chat.push((player.latest = { code, from: player }))
  }

  // Each colour keeps near its own row, so that games end in fives too.
  function place({ phone: { open, place } }) {
    const taken = open.game.moves().map(({ col, row }) => col + SIZE * row)
    const free = Array.from({ length: SIZE * SIZE }, (_, index) => index).filter(
      (index) => !taken.includes(index),
    )
    const index = (open.side() === 'black' ? free : free.reverse())[random(Math.min(2, free.length))]
    place({ col: index % SIZE, row: Math.floor(index / SIZE) })
  }

  function relaunch(player, values) {
    player.phone.open?.free()
    player.phone = friendPhone(
      require,
      Object.assign(fakeStorage(values), { draws: player.phone.storage.draws }),
    )
  }

  players[0].phone.begin({ side: pick(['black', 'white']), size: SIZE })
  if (players[0].phone.open.state() === 'yours') place(players[0])
  send(players[0])
  const unlucky = pick(players)
  for (let steps = 5 + random(120); steps > 0; steps--) {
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
      if (game?.state() === 'yours') place(player)
      if (roll < 92) send(player)
    }
  }

  // The exchange: each sends the game as their phone has it, and opens the other's latest card.
  for (const player of players) {
    if (!player.phone.open || player.isWatching) open(player, player.latest ?? chat[0])
    if (player.phone.open.state() === 'yours') place(player)
    send(player)
  }
  const cards = players.map(({ latest }) => latest ?? chat.at(-1))
  players.forEach((player, index) => open(player, cards[1 - index]))
  const [first, second] = players.map(({ phone: { open } }) => {
    const { winner, ending } = open.game.info()
    return { moves: open.game.toRecord('text'), winner, ending }
  })
  assert.deepEqual(first, second, `seed ${seed}`)
  seen.add(first.ending)
  if (!players.some(({ isWatching }) => isWatching)) {
    assert.notEqual(players[0].phone.open.side(), players[1].phone.open.side(), `seed ${seed}`)
  }
  for (const { phone } of players) phone.open.free()
}

test('two phones that have exchanged their latest cards agree on the colours, position and result', () => {
  const seen = new Set()
  for (let seed = 1; seed <= SEEDS; seed++) run(seed, seen)
  for (const kind of ['asked', 'conflict', 'overtaken', 'others', 'five', 'resign', null])
    assert.ok(seen.has(kind), kind)
})

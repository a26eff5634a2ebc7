import assert from 'node:assert/strict'
import { test } from 'node:test'
import { actionNamed } from '../support/actions.mjs'
import { friendPhone } from '../support/friends.mjs'
import { loadModule } from '../support/module.mjs'
import { BLACK_WINS, points } from '../support/points.mjs'
import { fakeStorage, finish, plain, sample } from '../support/store.mjs'

const { Game, require } = await loadModule()
const open = (values) => friendPhone(require, fakeStorage(values))
const card = (moves, id = 7) => Game.fromRecord(moves, { id, rule: 'freestyle' }).shareCode()
const movesOf = (code) => Game.fromShareCode(code).toRecord('text')
const standing = ({ open }) => [open.side(), open.state(), open.isAsking()]

/** Two phones, and the cards of these moves. */
function play(moves) {
  const phones = [open(), open()]
  phones[0].begin({ id: 7 })
  const cards = moves.split(' ').map((name, index) => {
    const sent = phones[index % 2].move(name)
    phones[1 - (index % 2)].receive(sent)
    return sent
  })
  return [...phones, cards]
}

test('the samples of a friend’s game still read', () => {
  const [[{ held }], [named]] = [open(sample('friend-1')).games(), open(sample('friend-1-named')).games()]
  assert.deepEqual([held.code, held.draft].map(movesOf), ['h8 i9', 'h8 i9 j10'])
  assert.deepEqual([held.guessed, held.asked], [false, null])
  assert.deepEqual([named.held.title, named.held.guessed, named.held.asked], ['和小明', true, 'white'])
})

test('the samples of a deleted game and of a card that waits still read, and give the result', () => {
  const phone = open({ ...sample('friend-deleted-1'), ...sample('friend-card-1') })
  assert.deepEqual(phone.games(), [])
  const [[key, { title, side, winner }], ...others] = Object.entries(phone.storage.values()).filter(
    ([key]) => key !== 'friends-waiting',
  )
  assert.deepEqual(
    [key.split('.')[0], title, side, winner, others],
    ['history', '和小明', 'black', 'white', []],
  )
})

test('whoever only looked at a game and deleted it is shown its end as a replay', () => {
  const phone = open()
  phone.receive(card('d8'))
  phone.friends.delete(phone.open.held.name)
  assert.deepEqual([phone.receive(card(BLACK_WINS)), phone.games()], ['others', []])
})

test('the last card of a damaged game asks who sent it, whether or not that game was deleted', () => {
  for (const isDeleted of [false, true]) {
    const phone = open({ 'friend.7.a': { version: 1, code: 'x' } })
    if (isDeleted) phone.friends.delete('7.a')
    assert.equal(phone.keys('friend.').length, isDeleted ? 0 : 1)
    phone.receive(card(BLACK_WINS))
    assert.deepEqual(standing(phone), ['white', 'over', true])
  }
})

test('deleting a finished game makes room in full storage', () => {
  const [black] = play(BLACK_WINS)
  const full = black.storage.bytes()
  black.storage.refuses = (call) => call === 'set' && black.storage.bytes() >= full
  black.deleteFiled([black.open.held.name])
  assert.ok(black.storage.bytes() < full)
  assert.deepEqual(
    [black.keys('history.'), open(black.storage.values()).receive(card(BLACK_WINS))],
    [[], 'same'],
  )
})

test('a phone that lost the game asks who sent its own card, and the reply puts it right unasked', () => {
  const [, white, cards] = play('h8 h9 i8')
  const [truthful, heedless] = [open(), open()]
  for (const phone of [truthful, heedless]) phone.receive(cards[2])
  assert.deepEqual(standing(heedless), ['white', 'yours', true])
  truthful.open.answer(true)
  assert.deepEqual(standing(truthful), ['black', 'waiting', false])
  const reply = white.move('j8')
  for (const phone of [truthful, heedless]) {
    phone.receive(reply)
    assert.deepEqual(standing(phone).slice(0, 2), ['black', 'yours'])
  }
})

test('a phone that is sure of its colour keeps it until the player says that the friend took it', () => {
  const [, white, cards] = play('h8 h9 i8')
  const lost = open()
  lost.receive(cards[2])
  white.receive(lost.move('j8'))
  assert.deepEqual(standing(white), ['white', 'waiting', true])
  white.open.answer(false)
  assert.deepEqual(
    [standing(white), standing(lost)],
    [
      ['black', 'yours', false],
      ['white', 'waiting', false],
    ],
  )
})

test('a resignation that crosses the winning move gives one result, and one game in each history', () => {
  const [black, white] = play(BLACK_WINS.split(' ', 8).join(' '))
  white.open.resign()
  const [resignation, win] = [white.open.send(), black.move(BLACK_WINS.split(' ')[8])]
  assert.deepEqual([black.receive(resignation), white.receive(win)], ['newer', 'older'])
  for (const phone of [black, white]) {
    const kept = phone.keys('history.').map((key) => phone.storage.values()[key])
    assert.deepEqual(
      kept.map(({ winner, ending }) => [winner, ending]),
      [['black', 'resign']],
    )
  }
})

test('no card is sent without a move', () => {
  const [black] = play('h8 i9')
  const fresh = open()
  fresh.begin()
  assert.deepEqual([black.open.send(), fresh.open.send(), fresh.keys('friend.')], [null, null, []])
})

test('a conflict keeps nothing of the card until the player chooses', () => {
  for (const [which, keepsBoth, left] of [
    ['own', false, ['h8 i9']],
    ['rival', false, ['h8 g7']],
    ['own', true, ['h8 g7', 'h8 i9']],
    ['rival', true, ['h8 g7', 'h8 i9']],
  ]) {
    const [black] = play('h8 i9')
    const held = () =>
      black
        .games()
        .map(({ held }) => movesOf(held.code))
        .sort()
    assert.deepEqual([black.receive(card('h8 g7')), black.open.send(), held()], ['conflict', null, ['h8 i9']])
    black.open.preview(which)
    black.open.settle(keepsBoth)
    assert.deepEqual([held(), black.open.state()], [left, 'yours'])
  }
})

test('a name goes with the game into the history and the rematch, which both friends may begin', () => {
  const [black, white] = play(BLACK_WINS.split(' ', 8).join(' '))
  black.open.rename(`  <b>和小明${'😀'.repeat(30)}`)
  const title = `<b>和小明${'😀'.repeat(14)}`
  white.receive(black.move(BLACK_WINS.split(' ')[8]))
  assert.equal(black.history.read(black.open.held.name).value.title, title)
  for (const phone of [black, white]) phone.rematch()
  assert.deepEqual(
    [standing(black), standing(white)],
    [
      ['white', 'inviting', false],
      ['black', 'yours', false],
    ],
  )
  const [invitation, first] = [black.open.send(), white.move('h8')]
  assert.deepEqual([white.receive(invitation), black.receive(first)], ['older', 'newer'])
  assert.deepEqual(
    black.games().map(({ held }) => held.title),
    [title],
  )
})

test('one game that cannot be read hides no other, and is left alone', () => {
  const odd = { 'friend.7.a': { version: 2 }, 'friend.7.b': { version: 1, code: 'x' } }
  const phone = open(odd)
  for (const id of [7, 8, 9]) phone.receive(card('h8', id))
  phone.storage.refuses = (call, key = '') => key.startsWith('friend.8.')
  const { games, unreadable } = finish(phone.friends.list())
  assert.deepEqual(
    [games.length, plain(unreadable).map(({ state }) => state === 'failed')],
    [2, [false, false, true]],
  )
  for (const [key, value] of Object.entries(odd)) assert.deepEqual(phone.storage.values()[key], value)
})

test('a card opened while its game cannot be read is joined with it later', () => {
  const [black, white] = play('h8 h9 i8')
  black.open.rename('小明')
  black.storage.refuses = (call) => call === 'keys'
  assert.equal(black.receive(white.move('j8')), 'new')
  black.storage.refuses = () => false
  const games = black.games().map(({ held, facts }) => [held.title, facts.side, facts.moves, held.asked])
  assert.deepEqual([games, black.keys('friend.').length], [[['小明', 'black', 4, null]], 1])
})

test('a game is never lost on its way to the history, whichever write is the last', () => {
  for (const writes of [0, 1, 2]) {
    const [black, white] = play(BLACK_WINS.split(' ', 8).join(' '))
    let left = writes
    white.storage.refuses = (call) => ['set', 'remove'].includes(call) && left-- <= 0
    white.receive(black.move(BLACK_WINS.split(' ')[8]))
    const restarted = open(white.storage.values())
    assert.equal(restarted.receive(card('d8')), 'older')
    assert.deepEqual([restarted.open.side(), restarted.open.game.moves().length], ['white', writes ? 9 : 8])
    assert.equal(restarted.keys('friend.').length + restarted.keys('history.').length, 1)
  }
})

test('the games that wait for the player are counted from one key', () => {
  const phone = open(sample('friend-1'))
  const counts = []
  const count = () => phone.friends.countWaiting((waiting) => counts.push(waiting))
  count()
  phone.receive(card('h8', 8))
  count()
  phone.move('i9')
  count()
  phone.friends.remove({ name: '7.k3x', isFiled: false })
  phone.storage.calls.length = 0
  count()
  assert.deepEqual([counts, phone.storage.calls], [[1, 2, 1, 0], ['get']])
})

test('the games held must be given as text', () => {
  for (const held of [5, null, {}]) {
    assert.throws(() => require('wuziqi/core.js').core().receiveCard(card('h8'), held), {
      code: 'bad-option',
    })
  }
})

const take = (phone, names) => names.split(' ').forEach((name) => phone.act(actionNamed(name)))

test('a turn of several actions is one draft, which outlasts a kill and goes back step by step', () => {
  const ann = open()
  ann.begin({ protocol: 'soosyrv-8', rule: 'renju' })
  take(ann, 'h8 h9')
  assert.deepEqual([ann.open.state(), ann.open.send(), ann.open.canResign()], ['yours', null, false])
  take(ann, 'j10')
  const invitation = ann.open.send()

  let bob = open()
  bob.receive(invitation)
  assert.deepEqual(standing(bob), ['white', 'yours', false])
  take(bob, 'swap')
  bob = open(bob.storage.values())
  bob.receive(invitation)
  assert.deepEqual([...standing(bob), bob.games()[0].facts.side], ['black', 'unsent', false, 'black'])
  bob.open.takeBack()
  assert.deepEqual([...standing(bob), bob.open.held.draft], ['white', 'yours', false, null])
  take(bob, 'stay g7 declare:2')
  ann.receive(bob.open.send())

  take(ann, 'stay offer:a1,b1')
  ann.open.takeBack()
  assert.deepEqual([ann.open.state(), plain(ann.open.game.offers())], ['yours', points('a1 b1')])
  for (let taps = 0; taps < 3; taps++) ann.open.takeBack()
  assert.deepEqual([ann.open.held.draft, ann.open.game.log().length], [null, 6])
})

test('a seat stays its player’s through a swap: in a backup’s copy, the history and the rematch', () => {
  const [ann, bob] = [open(), open()]
  ann.begin({ protocol: 'swap2', rule: 'renju', foulsLose: true })
  take(ann, 'h8 h9 j10')
  const invitation = ann.open.send()
  const [before] = ann.games()
  bob.receive(invitation)
  take(bob, 'swap')
  const swapped = bob.open.send()
  assert.deepEqual([ann.receive(swapped), ...standing(ann)], ['newer', 'white', 'yours', false])
  assert.deepEqual([bob.receive(invitation), ...standing(bob)], ['older', 'black', 'waiting', false])

  const guessing = open()
  guessing.receive(swapped)
  guessing.friends.save({ ...before.held, name: `${before.facts.id}.restored` })
  assert.deepEqual(
    guessing.games().map(({ facts, waits }) => [facts.side, waits]),
    [['white', true]],
  )

  ann.open.resign()
  bob.receive(ann.open.send())
  const filed = (phone) => phone.storage.values()[phone.keys('history.')[0]]
  assert.deepEqual([filed(ann).side, filed(bob).side, filed(bob).winner], ['white', 'black', 'black'])
  const next = [ann, bob].map((phone) => {
    phone.rematch()
    const { protocol, foulsLose } = phone.open.game.info()
    return [phone.open.seat(), protocol, foulsLose]
  })
  assert.deepEqual(next, [
    ['second', 'swap2', true],
    ['first', 'swap2', true],
  ])
})

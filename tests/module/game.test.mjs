import assert from 'node:assert/strict'
import { test } from 'node:test'
import { loadModule } from '../support/module.mjs'
import { BLACK_WINS, at, points } from '../support/points.mjs'

const { Game } = await loadModule()

function played(names, options) {
  const game = new Game(options)
  points(names).forEach((point) => game.play(point))
  return game
}

test('fractions of a millisecond add up', () => {
  const game = new Game()
  for (let count = 0; count < 7200; count++) game.tick(1000 / 120)
  assert.equal(game.info().clocks.black.used, 60_000)
})

test('a clock runs from the first move to the end, and is full again on an empty board', () => {
  const game = new Game({ timeLimit: { perGame: 300_000 } })
  assert.equal(game.runningClock(), null)
  game.play(at('h8'))
  assert.equal(game.runningClock(), 'white')
  game.tick(240_000)
  game.play(at('h9'))
  assert.equal(game.undo().clocks.white.left, 60_000)
  const full = { used: 0, left: 300_000 }
  assert.deepEqual(game.undo().clocks, { black: full, white: full })
  assert.equal(played(BLACK_WINS).runningClock(), null)
})

test('a frame names the colour of the stone placed, whoever began', () => {
  const game = new Game({ setup: { black: points('a1') } })
  const colours = points('h8 h9').map((point) => game.play(point).placedColour)
  assert.deepEqual([...colours, game.undo().placedColour], ['white', 'black', null])
})

test('a copy has the moves asked for, and no declared result', () => {
  const game = played('h8 h9 i8', { size: 19, rule: 'renju', timeLimit: { perMove: 5 } })
  game.resign('white')
  assert.deepEqual([game.isDeclared(), played(BLACK_WINS).isDeclared()], [true, false])
  assert.deepEqual(game.copy().info(), played('h8 h9 i8', { size: 19, rule: 'renju' }).info())
  assert.deepEqual(game.copy(1).moves(), points('h8'))
  assert.throws(() => game.copy(4), { code: 'no-such-move' })
})

test('a handicap fits every board, leaves Black to move, and is known again in a save', () => {
  const game = new Game({ handicap: { stones: 3 } })
  assert.deepEqual(
    game.blackPoints().map((point) => game.nameOf(point)),
    ['h8', 'j9', 'f7'],
  )
  for (let size = 5; size <= 22; size++) {
    const handicap = { colour: size % 2 ? 'black' : 'white', stones: 1 + ((size + 3) % 3) }
    const again = Game.restore(new Game({ size, handicap }).save())
    assert.deepEqual([again.handicap(), again.info().turn], [handicap, 'black'])
  }
  assert.equal(new Game({ setup: { black: points('h8') } }).handicap(), null)
  for (const options of [
    { handicap: { stones: 4 } },
    { handicap: {} },
    { handicap: { stones: 1 }, setup: {} },
  ]) {
    assert.throws(() => new Game(options), { code: 'bad-option' })
  }
})

test('a thumbnail has each stone in its colour, and is safe in CSS', () => {
  const url = played('h8 a1 o15').thumbnail()
  assert.match(url, /^data:image\/svg\+xml,[^\s"'()#<>]+$/)
  assert.match(decodeURIComponent(url), /#141416[^>]* d='M14 0h.01M7 7h.01'.*#ffffff[^>]* d='M0 14h.01'/)
})

import assert from 'node:assert/strict'
import { test } from 'node:test'
import { loadModule, openMiniprogram } from '../support/module.mjs'
import { BLACK_WINS, at, points } from '../support/points.mjs'

const { Game, Series, paint } = await loadModule()

function played(names, options) {
  const game = new Game(options)
  points(names).forEach((point) => game.play(point))
  return game
}

test('info() tells what the game was made with and where it stands', () => {
  const setup = { black: points('a1'), white: [] }
  const game = played('h8', {
    rule: 'standard',
    setup,
    id: 9,
    players: { black: '小红' },
    timeLimit: { perGame: 5000 },
  })
  game.tick(1500.4)
  assert.deepEqual(game.info(), {
    size: 15,
    rule: 'standard',
    protocol: null,
    foulsLose: false,
    setup: { ...setup, turn: 'white' },
    timeLimit: { perMove: null, perGame: 5000 },
    id: 9,
    players: { black: '小红', white: '' },
    seats: { first: 'black', second: 'white' },
    turn: 'black',
    winner: null,
    ending: null,
    moveCount: 1,
    clocks: { black: { used: 1500, left: 3500 }, white: { used: 0, left: 5000 } },
    sender: null,
    comments: [],
    notes: [],
  })
  assert.deepEqual([game.blackPoints(), game.whitePoints()], [points('a1'), points('h8')])
})

test('a save brings its own size and rule, and takes the view from the caller', () => {
  const game = played(BLACK_WINS, { size: 19, rule: 'renju' })
  const copy = Game.restore(game.save(), { size: 9, width: 200, pixelRatio: 2 })
  assert.deepEqual(copy.info(), game.info())
  assert.deepEqual(copy.redraw().canvas, { pixels: 400, scale: 2 })
  assert.equal(copy.redraw().justEnded, false)
  for (const text of ['', '{}', 7, null, undefined])
    assert.throws(() => Game.restore(text), { code: 'bad-save' })
})

test('a forbidden move is listed, and loses when it is played', () => {
  const game = played('f8 a1 g8 c1 h6 e1 h7 g1', { rule: 'renju' })
  assert.deepEqual(game.forbiddenPoints(), [{ ...at('h8'), kind: 'double-three' }])
  const { winner, ending, justEnded } = game.play(at('h8'))
  assert.deepEqual([winner, ending, justEnded], ['white', 'foul', true])
})

test('no shape of touch throws, or puts a stone in the corner', () => {
  const game = new Game({ width: 20 })
  const touches = [
    undefined,
    null,
    5,
    'a',
    {},
    { x: 1 },
    { x: null, y: null },
    { x: '1', y: '1' },
    { x: 1n, y: 1n },
  ]
  for (const touch of touches) {
    for (const phase of ['touchStart', 'touchMove', 'touchEnd', 'touchCancel']) game[phase](touch)
  }
  assert.deepEqual(game.moves(), [])
  game.touchStart({ x: 1, y: 1 })
  assert.deepEqual(game.touchEnd({ identifier: 0, x: 1, y: 1 }).placed, at('a15'))
})

test('changing what a call returned does not change the game', () => {
  const game = played('h8')
  game.moves()[0].col = 0
  game.blackPoints().pop()
  assert.deepEqual(game.moves(), points('h8'))
})

test('a freed game says so, and freeing twice is harmless', () => {
  const [game, series] = [new Game(), new Series()]
  game.free()
  game.free()
  assert.throws(() => game.undo(), { code: 'freed' })
  assert.throws(() => series.standing(game), { code: 'freed' })
  assert.throws(() => series.standing({}), { code: 'bad-option' })
})

test('paint leaves an idle canvas alone', () => {
  const untouchable = new Proxy({}, { get: () => assert.fail('the context was used') })
  const game = new Game()
  game.redraw()
  paint(untouchable, game.tick(1000).commands)
})

test('load shares one instance, and can be tried again after a failure', async () => {
  const runtime = openMiniprogram()
  const { load } = runtime.require('wuziqi/index.js')
  const [wrong, usual] = await Promise.allSettled([load({ path: '/nowhere.wasm' }), load()])
  assert.equal(wrong.reason.code, 'load-failed')
  assert.match(wrong.reason.message, /nowhere\.wasm/)
  assert.equal((await load()).Game, usual.value.Game)
  assert.equal(runtime.instanceCount(), 1)
})

test('load names what is missing', async () => {
  const load = (options) => openMiniprogram(options).require('wuziqi/index.js').load()
  await assert.rejects(load({ without: ['wuziqi/generated/glue.js'] }), {
    code: 'not-built',
    message: /npm run build/,
  })
  await assert.rejects(load({ globals: { WXWebAssembly: undefined } }), { code: 'no-wasm' })
})

test('a series gives its opponent as a grade, and as a level where there is one', () => {
  const [series, game] = [new Series(), new Game()]
  const seated = [{}, { level: 2 }, { grade: 9 }, { grade: 4 }].map((seating) => {
    series.begin(game, seating)
    const { grade, level } = series.standing(game)
    return `${grade} ${level}`
  })
  assert.deepEqual(seated, ['null null', '5 2', '9 4', '4 null'])
})

import assert from 'node:assert/strict'
import { test } from 'node:test'
import { loadModule } from '../support/module.mjs'
import { at, points } from '../support/points.mjs'

const { Game, Study } = await loadModule()

const place = (name) => ({ type: 'place', point: at(name) })

function acted(actions, options) {
  const game = new Game(options)
  actions.forEach((action) => game.act(action))
  return game
}

test('the seats act in turn until the game is over', () => {
  const game = new Game()
  assert.deepEqual(game.phase(), { seat: 'first', types: ['place', 'resign', 'draw'] })
  const { placed, placedColour } = game.act(place('h8'))
  assert.deepEqual([placed, placedColour, game.phase().seat], [at('h8'), 'black', 'second'])
  const frame = game.act({ type: 'resign' })
  assert.deepEqual([frame.winner, frame.justEnded, frame.placedColour], ['black', true, null])
  assert.equal(game.phase(), null)
  assert.equal(new Game({ setup: { black: points('a1') } }).phase().seat, 'second')
})

test('a touch, play, resign and agreeDraw are actions that make the same game again', () => {
  for (const [end, last] of [
    [(game) => game.resign('black'), { type: 'resign' }],
    [(game) => game.act({ type: 'resign', seat: 'first' }), { type: 'resign' }],
    [(game) => game.resign('white'), { type: 'resign', seat: 'second' }],
    [(game) => game.agreeDraw(), { type: 'draw' }],
  ]) {
    const game = new Game()
    game.touchStart(game.centerOf(at('h8')))
    game.touchEnd(game.centerOf(at('h8')))
    game.play(at('i9'))
    end(game)
    assert.deepEqual(game.actions(), [place('h8'), place('i9'), last])
    assert.equal(acted(game.actions()).save(), game.save())
  }
})

test('a bad action is refused with its facts, and changes nothing', () => {
  const game = acted([place('h8')])
  const before = game.save()
  for (const [action, error] of [
    [undefined, { code: 'bad-option' }],
    ['draw', { code: 'bad-option' }],
    [{ type: 'jump' }, { code: 'bad-option' }],
    [{ type: 'swap' }, { code: 'not-now' }],
    [{ type: 'draw', seat: 'first' }, { code: 'bad-option' }],
    [{ type: 'resign', seat: 'black' }, { code: 'bad-option' }],
    [{ type: 'place' }, { code: 'bad-point' }],
    [place('h8'), { code: 'occupied', point: at('h8'), size: 15 }],
    [
      { type: 'place', point: { col: 15, row: 0 } },
      { code: 'off-board', size: 15 },
    ],
  ]) {
    assert.throws(() => game.act(action), error)
  }
  assert.throws(() => game.takeBack('near'), { code: 'bad-option' })
  assert.throws(() => game.showMove(3), { code: 'no-such-move', move: 3, moveCount: 1 })
  assert.throws(() => Game.restore(before.replace('"version":1', '"version":9')), { version: 9 })
  assert.equal(game.save(), before)
  game.agreeDraw()
  assert.throws(() => game.act({ type: 'resign' }), { code: 'game-over' })
})

test('a seat takes back its last move and the reply in one frame', () => {
  const game = acted([place('h8'), place('i9'), place('j10'), { type: 'draw' }])
  assert.equal(game.takeBack('second').moveNumber, 3)
  assert.equal(game.takeBack('second').moveNumber, 1)
  assert.deepEqual([game.canTakeBack('first'), game.canTakeBack('second')], [true, false])
  game.showHint(at('a1'))
  assert.deepEqual(game.takeBack('second').commands, [])
  assert.deepEqual(game.actions(), [place('h8')])
})

test("a study's problem spells its move as an error does", () => {
  const record = '(;B[hh](;W[hh])(;W[ig]))'
  const [{ code, move, text }] = Study.fromRecord(record).about().problems
  assert.equal(typeof text, 'string')
  assert.throws(() => Game.fromRecord('(;B[hh];W[hh])'), { code, move, text })
})

test('marking an offer leaves the host’s marks, and a record takes foulsLose', () => {
  const game = new Game({ protocol: 'yamaguchi' })
  const steps = [
    place('h8'),
    place('h9'),
    place('h7'),
    { type: 'declare', count: 2 },
    { type: 'stay' },
    place('h10'),
  ]
  for (const action of steps) game.act(action)
  const tap = (name) => {
    game.touchStart(game.centerOf(at(name)))
    return game.touchEnd(game.centerOf(at(name)))
  }
  game.showMarks([{ ...at('a1'), shape: 'label', text: 'kept' }])
  assert.deepEqual([tap('g8').offers, tap('i8').notice], [[at('g8')], 'symmetric'])
  assert.ok(game.redraw().commands.some(({ text }) => text === 'kept'))
  assert.throws(() => game.markOffers([at('g8'), at('i8')]), { code: 'symmetric', twin: at('g8') })
  assert.equal(Game.fromRecord('h8 h9', { rule: 'renju', foulsLose: true }).info().foulsLose, true)
})

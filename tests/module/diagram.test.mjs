import assert from 'node:assert/strict'
import { test } from 'node:test'
import { loadModule } from '../support/module.mjs'
import { BLACK_WINS, at, points } from '../support/points.mjs'

const { Diagram, Game, Series, Setups } = await loadModule()

function tap(view, name) {
  const finger = view.centerOf(at(name))
  view.touchStart(finger)
  return view.touchEnd(finger)
}

const only = (op, { commands }) => commands.filter((command) => command.op === op)
const texts = (frame) => only('text', frame).map(({ text }) => text)

test('a diagram reports the point chosen, and plays nothing', () => {
  const diagram = new Diagram()
  diagram.show({ rule: 'renju', moves: points('f8 a1 g8 c1 h6 e1 h7 g1') })
  const { chosen, placed, moveNumber, turn } = tap(diagram, 'k10')
  assert.deepEqual([chosen, placed, moveNumber, turn], [at('k10'), null, 8, 'black'])
  assert.equal(tap(diagram, 'f8').notice, 'occupied')
  assert.equal(tap(diagram, 'h8').notice, 'double-three')
  assert.equal(diagram.show({ moves: points(BLACK_WINS) }).winner, 'black')
  assert.equal(tap(diagram, 'k10').notice, 'game-over')
})

test('an editor may choose a stone, in a position that no game reaches', () => {
  const diagram = new Diagram()
  const setup = { black: points('a1 b1 c1 d1 e1'), white: points('a2 b2 c2 d2 e2') }
  assert.equal(only('line', diagram.show({ setup, editing: true })).length, 2)
  assert.deepEqual(tap(diagram, 'c1').chosen, at('c1'))
})

test('a diagram of a game is the picture of that game', () => {
  const [game, diagram] = [new Game({ numbers: true, size: 19 }), new Diagram({ numbers: true })]
  points(BLACK_WINS).forEach((point) => game.play(point))
  diagram.redraw()
  assert.deepEqual(diagram.show({ size: 19, moves: game.moves() }).commands, game.redraw().commands)
})

test('ghost stones are numbered, and alternate from the side to move', () => {
  const game = new Game({ coordinates: false })
  game.play(at('h8'))
  const frame = game.showMarks(points('a3 a2 a1').map((point) => ({ ...point, shape: 'stone' })))
  const numbers = only('text', frame).map(({ text, colour }) => `${text} ${colour}`)
  assert.deepEqual(numbers, ['1 #1b1b1d', '2 #ffffff', '3 #1b1b1d'])
  game.play(at('h9'))
  assert.deepEqual(texts(game.redraw()), [], 'marks go when the position changes')
})

test('only the marks that change are painted again', () => {
  const diagram = new Diagram()
  const label = (name, text) => ({ ...at(name), shape: 'label', text })
  diagram.show({ marks: [label('a1', '54%'), label('c1', '30%')] })
  assert.deepEqual(texts(diagram.showMarks([label('a1', '54%'), label('c1', '31%')])), ['31%'])
})

test('bad marks are refused, and change nothing', () => {
  const diagram = new Diagram()
  const before = diagram.show({ moves: points('h8'), marks: [at('a1')] })
  for (const [marks, code] of [
    [[{ col: 15, row: 0 }], 'off-board'],
    [[{ shape: 'ring' }], 'bad-point'],
    [[{ ...at('a1'), shape: 'star' }], 'bad-option'],
    [[{ ...at('a1'), text: 'too long' }], 'bad-option'],
    [Array(1001).fill(at('a1')), 'bad-option'],
    ['a1', 'bad-option'],
  ]) {
    assert.throws(() => diagram.showMarks(marks), { code })
    assert.throws(() => diagram.show({ marks }), { code })
  }
  assert.deepEqual(diagram.redraw(), before)
})

test('a diagram is no game', () => {
  const diagram = new Diagram()
  assert.throws(() => new Series().standing(diagram), { code: 'bad-option' })
  diagram.free()
  assert.throws(() => diagram.redraw(), { code: 'freed', message: /Diagram/ })
})

test('a setup says why play cannot start from it', () => {
  const [five, six] = ['a1 b1 c1 d1 e1', 'a1 b1 c1 d1 e1 f1']
  for (const [rule, black, white, flaw] of [
    ['freestyle', five, 'a2 b2 c2 d2 e2', 'both-five'],
    ['freestyle', six, '', 'black-five'],
    ['renju', '', six, 'white-five'],
    ['renju', six, '', 'overline'],
    ['standard', six, '', null],
  ]) {
    assert.equal(Setups.check({ rule, setup: { black: points(black), white: points(white) } }).flaw, flaw)
  }
  const all = Array.from({ length: 25 }, (_, index) => ({ col: index % 5, row: Math.floor(index / 5) }))
  const isBlack = ({ col, row }) => (col + 2 * row) % 4 < 2
  const full = { black: all.filter(isBlack), white: all.filter((point) => !isBlack(point)) }
  assert.equal(Setups.check({ size: 5, setup: full }).flaw, 'no-move')
  const one = (turn) => Setups.check({ setup: { black: points('h8'), turn } })
  assert.deepEqual([one(), one('black').isUneven], [{ turn: 'white', flaw: null, isUneven: false }, true])
})

test('a setup moves to another board around the centre, if it fits', () => {
  const position = { setup: { black: points('h8'), white: points('c8') } }
  assert.deepEqual(Setups.resize(position, 19), {
    black: [at('j10', 19)],
    white: [at('e10', 19)],
    turn: 'black',
  })
  assert.equal(Setups.resize(position, 9), null)
})

test('a foul outlines its rows: until the next touch if it is refused, and for good if it loses', () => {
  const [moves, rows] = [points('f8 a1 g8 c1 h6 e1 h7 g1'), points('f8 g8 h6 h7 h8')]
  const shown = (more) => {
    const diagram = new Diagram()
    diagram.show({ rule: 'renju', moves, ...more })
    return diagram
  }
  const picture = (view) => view.redraw().commands
  const refused = shown()
  tap(refused, 'h8')
  assert.deepEqual(
    picture(refused),
    picture(shown({ marks: rows.map((point) => ({ ...point, tone: 'bad' })) })),
  )
  tap(refused, 'a1')
  assert.deepEqual(picture(refused), picture(shown()))

  const lost = new Game({ rule: 'renju', foulsLose: true })
  for (const point of moves) lost.play(point)
  assert.deepEqual([tap(lost, 'h8').ending, tap(lost, 'k10').notice], ['foul', 'game-over'])
  const outlined = () => only('ring', lost.redraw()).map(({ x, y }) => ({ x, y }))
  assert.deepEqual(new Set(outlined()), new Set(rows.map((point) => lost.centerOf(point))))
  lost.undo()
  assert.deepEqual(outlined(), [])
})

test('showFive moves only a five, and only with animation', () => {
  const moving = (moves, animate) => {
    const diagram = new Diagram({ animate })
    diagram.show({ moves: points(moves) })
    diagram.animate(1e6)
    return diagram.showFive().animating
  }
  assert.deepEqual(
    [moving(BLACK_WINS, true), moving(BLACK_WINS, false), moving('h8', true)],
    [true, false, false],
  )
})

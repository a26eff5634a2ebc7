import assert from 'node:assert/strict'
import { test } from 'node:test'
import { loadModule } from '../support/module.mjs'
import { BLACK_WINS, at, points } from '../support/points.mjs'

const { Game, Diagram } = await loadModule()

function played(names, options) {
  const game = new Game(options)
  points(names).forEach((point) => game.play(point))
  game.animate(10_000)
  return game
}

function framesAfter(view, first, millis = 16) {
  const frames = [first]
  while (frames.at(-1).animating) frames.push(view.animate(millis))
  return frames
}

const only = (op, { commands }) => commands.filter((command) => command.op === op)
const BEFORE_FIVE = BLACK_WINS.split(' ').slice(0, -1).join(' ')
const FIFTH = points(BLACK_WINS).at(-1)

test('nothing moves unless the host asks', () => {
  const game = played('h8')
  assert.deepEqual([game.play(at('h9')).animating, game.undo().animating], [false, false])
  assert.deepEqual(game.animate(16).commands, [])
})

test('the move counts in the first frame, and the last picture is the still one', () => {
  const [moving, still] = [played(BEFORE_FIVE, { animate: true }), played(BLACK_WINS)]
  const first = moving.play(FIFTH)
  assert.deepEqual([first.animating, first.justEnded, first.winner], [true, true, 'black'])
  const later = framesAfter(moving, first).slice(1)
  assert.ok(later.every((frame) => !frame.justEnded && !frame.placed))
  assert.deepEqual(moving.redraw(), still.redraw())
})

test('the five is drawn stone by stone', () => {
  const game = played(BEFORE_FIVE, { animate: true })
  const strokes = []
  for (let frame = game.play(FIFTH); frame.animating; frame = game.animate(16)) {
    strokes.push(only('line', game.redraw()).length)
  }
  assert.deepEqual([...new Set(strokes)], [0, 1, 2, 3, 4, 5])
})

test("a stone that no finger placed draws the eye, and a finger's only lands", () => {
  const game = played('', { animate: true })
  const rings = (first) => framesAfter(game, first).flatMap((frame) => only('ring', frame)).length
  assert.ok(rings(game.play(at('h8'))) > 20)
  game.touchStart(game.centerOf(at('h9')))
  const landing = game.touchEnd(game.centerOf(at('h9')))
  assert.deepEqual([landing.animating, rings(landing)], [true, 0])
})

test('an undone stone fades, on a diagram too', () => {
  const [game, diagram] = [played('a1', { animate: true }), new Diagram({ animate: true })]
  diagram.show({ moves: points('a1') })
  for (const frames of [framesAfter(game, game.undo(), 60), framesAfter(diagram, diagram.show(), 60)]) {
    assert.deepEqual(
      frames.map((frame) => only('disc', frame)[0]?.alpha),
      [1, 0.75, 0.5, 0.25, undefined],
    )
  }
})

test('a picture depends on the time that has passed, not on the steps', () => {
  const [coarse, fine] = [0, 1].map(() => played(BEFORE_FIVE, { animate: true }))
  for (const game of [coarse, fine]) game.play(FIFTH)
  coarse.animate(400)
  for (let step = 0; step < 50; step++) fine.animate(8)
  assert.deepEqual(coarse.redraw(), fine.redraw())
})

test('a reset, or turning it off, gives the still picture at once', () => {
  const game = played(BEFORE_FIVE, { animate: true })
  game.play(FIFTH)
  assert.deepEqual(game.configure({ animate: false }), played(BLACK_WINS).redraw())
  game.configure({ animate: true })
  assert.equal(game.reset().animating, false)
})

// The study board's controllers, with no page.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { openMiniprogram } from '../support/module.mjs'
import { at, nameOf, points } from '../support/points.mjs'
import { finish, openStore } from '../support/store.mjs'

const { require } = openMiniprogram()
const wuziqi = await require('wuziqi/index.js').load()
const { StudyBoard } = require('features/study/board.js')
const { Editor } = require('features/study/editor.js')
const { Keeper } = require('features/study/keeper.js')

const GAME = 'h8 h9 i8 g8 i9 j10'
const BY_FOURS = 'e8 d8 f8 a1 g8 c1 h6 e1 h7 g1'

function makeHost() {
  const { store, history, clock } = openStore(require)
  const real = new (require('wuziqi/computer/index.js').Computer)({ clock })
  const host = {
    wuziqi,
    clock,
    store,
    history,
    paint() {},
    onChange() {},
  }
  // The searches are real, and short.
  const start = (kind, game, options, listeners) =>
    real.start(kind, game, { ...options, millis: 300 }, listeners)
  return Object.assign(host, { computer: { start } })
}

function open(record) {
  const host = makeHost()
  const keeper = new Keeper(host)
  const board = new StudyBoard(host, finish(keeper.open({ input: record, options: {} })), keeper)
  return {
    ...host,
    host,
    board,
    play: (names) => points(names).forEach((point) => board.play(point)),
    shown: () =>
      board.place.line
        .slice(0, board.place.shown)
        .map((point) => nameOf(point, 15))
        .join(' '),
    stored: () =>
      keeper.isKept
        ? finish(new Keeper(host).open({ name: keeper.name }))
            .toRecord('sgf')
            .replace(/^\(;[^;(]*|\s/g, '')
        : undefined,
  }
}

test('a line that is only tried goes with one call, and stores nothing', () => {
  const { board, play, shown, stored } = open(GAME)
  board.goTo(3)
  play('a1 b1 c1')
  assert.deepEqual([shown(), board.place.isTrying], ['h8 h9 i8 a1 b1 c1', true])
  board.backToGame()
  assert.deepEqual([shown(), board.place.line.length, board.place.next.length], ['h8 h9 i8', 6, 1])
  assert.equal(stored(), undefined)
})

test('keeping, commenting, promoting and deleting are each stored at once', () => {
  const { board, play, shown, stored } = open('h8 h9')
  board.goTo(1)
  play('a15 b15 c15')
  board.keep()
  assert.equal(stored(), ';B[hh](;W[hg])(;W[aa];B[ba];W[ca]))')
  board.goTo(3)
  play('d15')
  board.comment('a]b')
  assert.equal(stored(), ';B[hh](;W[hg])(;W[aa];B[ba](;W[ca])(;W[da]C[a\\]b])))')
  board.removeVariation()
  assert.deepEqual([stored(), shown()], [';B[hh](;W[hg])(;W[aa];B[ba];W[ca]))', 'h8 a15 b15'])
  board.promote()
  assert.equal(stored(), ';B[hh](;W[aa];B[ba];W[ca])(;W[hg]))')
  board.goTo(1)
  play('h9 i9')
  board.keep()
  board.removeVariation()
  assert.deepEqual([stored(), shown()], [';B[hh](;W[aa];B[ba];W[ca])(;W[hg]))', 'h8 h9'])
  board.removeVariation()
  assert.deepEqual([stored(), shown()], [';B[hh];W[aa];B[ba];W[ca])', 'h8'])
})

test('a line that the player tried is kept on leaving, and one that the solver laid out is not', () => {
  const { board, clock, play, stored } = open(BY_FOURS)
  board.solve()
  clock.advance(60_000)
  board.play(board.restOfWin()[0])
  assert.deepEqual([board.place.isTrying, board.keepTried(), stored()], [true, false, undefined])
  play('o15')
  assert.equal(board.keepTried(), true)
  assert.match(stored(), /;W\[oa\]/)
})

test('a library opens where it first branches, and a finished game at its end', () => {
  const tree = ';B[hh];W[hg](;B[ig];W[aa])(;B[gg]))'
  assert.deepEqual([open(`(;${tree}`).shown(), open(`(;RE[B+R]${tree}`).shown()], ['h8 h9', 'h8 h9 i9 a15'])
})

test('the opening is named from its third move on', () => {
  const { board } = open('h8 h9 i9 a1')
  assert.equal(board.place.opening.chineseName, '花月')
  board.goTo(2)
  assert.equal(board.place.opening, null)
})

test('the engine marks three moves and a line, follows the position, and rests by itself', () => {
  const { board, clock } = open(GAME)
  const shapes = (shape) => board.analyser.marks().filter((mark) => mark.shape === shape)
  board.setEngine(true)
  clock.advance(60_000)
  assert.deepEqual([board.analyser.state, shapes('plate').length, clock.pending()], ['resting', 3, 0])
  assert.ok(shapes('stone').length > 1)
  board.goTo(2)
  assert.deepEqual([board.analyser.state, board.analyser.marks()], ['thinking', []])
  board.rest()
  clock.advance(60_000)
  assert.deepEqual([board.analyser.state, board.analyser.marks()], ['resting', []])
})

test('a win is laid out to step through, and is dropped on leaving its line', () => {
  const { board, clock, play, shown } = open(BY_FOURS)
  board.solve()
  clock.advance(60_000)
  const { verdict, by, side, line } = board.finding
  assert.deepEqual([verdict, by, side, shown()], ['win', 'fours', 'black', BY_FOURS])
  board.goTo(Infinity)
  assert.deepEqual([board.place.shown, board.place.turn, board.restOfWin()], [10 + line.length, null, []])
  board.goTo(11)
  assert.deepEqual(board.restOfWin(), line.slice(1))
  play('o15')
  assert.equal(board.finding, null)
})

test('a search for a win says when there is none, and a step stops it', () => {
  const { board, clock } = open('h8 a1')
  board.solve()
  board.goTo(1)
  clock.advance(60_000)
  assert.deepEqual([board.finding, board.winSearch], [null, null])
  board.solve()
  clock.advance(60_000)
  assert.deepEqual(
    [board.finding.verdict, board.finding.by, board.place.isTrying],
    ['none', 'threats', false],
  )
  board.goTo(0)
  assert.equal(board.finding, null)
})

test('the editor adds and removes stones, and only a sound position is a game', () => {
  const editor = new Editor(makeHost(), new wuziqi.Game())
  points('d8 e8 f8 g8 h8').forEach((point) => editor.toggle(point))
  assert.deepEqual([editor.check().flaw, editor.withGame(assert.fail)], ['black-five', null])
  editor.toggle(at('d8'))
  editor.setBrush('white')
  points('h9 h10 h11').forEach((point) => editor.toggle(point))
  assert.equal(editor.check().turn, 'white')
  editor.setTurn('black')
  editor.setRule('renju')
  assert.deepEqual([editor.setSize(5), editor.setSize(9)], [false, true])
  const { size, rule, setup } = editor.withGame((game) => game.info())
  assert.deepEqual([size, rule, setup.turn, setup.black], [9, 'renju', 'black', points('b5 c5 d5 e5', 9)])
})

test('a challenge is made only of a position with a solution, and goes when the position changes', () => {
  const host = makeHost()
  const editor = new Editor(host, wuziqi.Game.fromRecord(BY_FOURS))
  const challenge = () => (editor.findChallenge(), host.clock.advance(60_000), editor.challenge)
  assert.equal(challenge().puzzle.goal, 'win')
  editor.clear()
  assert.equal(editor.challenge, null)
  assert.deepEqual(challenge(), { verdict: 'none', puzzle: null })
})

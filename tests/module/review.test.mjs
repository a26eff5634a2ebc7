// Hints and reviews through their controllers, in the words that players read.
import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { test } from 'node:test'
import { manualComputer } from '../support/computer.mjs'
import { loadModule } from '../support/module.mjs'
import { nameOf, points } from '../support/points.mjs'
import { fakeStorage, openStore } from '../support/store.mjs'

const wuziqi = await loadModule()
const { Engine, Game, require } = wuziqi
const { Hints } = require('features/play/hints.js')
const { OwnPuzzles } = require('features/review/own-puzzles.js')
const { PuzzleProgress, codesWith } = require('features/puzzles/progress.js')
const { Review } = require('features/review/review.js')
const { ReviewBoard } = require('features/review/board.js')
const { hintText } = require('features/play/hint-text.js')
const { display } = require('pages/review/display.js')

const CATALOGUES = [require('locale/zh.js'), require('locale/en.js')]

function gameOf(black, white, moves = '', options = {}) {
  const game = new Game({ setup: { black: points(black), white: points(white), turn: 'black' }, ...options })
  for (const point of points(moves)) game.play(point)
  return game
}

/** White has an open three, and Black is to move. */
const facingThree = (moves) => gameOf('g9 h7 j10 f6', 'g8 h8 i8', moves)
const LOST = 'a1 j8 k8 f8'

const named = (marks, shape, tone) =>
  marks
    .filter((mark) => mark.shape === shape && (!tone || mark.tone === tone))
    .map((mark) => nameOf(mark))
    .join(' ')

function open(game, about = {}, opened = openStore(require)) {
  const computer = manualComputer(wuziqi)
  const progress = new PuzzleProgress(opened)
  const puzzles = new OwnPuzzles(computer, progress)
  const ownPuzzles = () => codesWith(progress.read(), 'isOwn').map((code) => wuziqi.Puzzle.fromCode(code))
  const review = new Review({ ...opened, computer, puzzles, onChange: () => board.follow() })
  const board = new ReviewBoard(game, review, { ...opened, onChange() {} })
  review.start(game, about)
  board.follow()
  return { ...opened, computer, review, board, ownPuzzles, said: () => display(board, about).remark }
}

function reviewed(...values) {
  const opened = open(...values)
  opened.computer.work()
  return opened
}

test('the calls give the documented shapes, and refuse what they cannot take', () => {
  const [engine, game] = [new Engine(), facingThree(LOST)]
  assert.equal(engine.review(game, { millis: 0 }).chances.length, 5)
  assert.throws(() => engine.review(game, { lines: 2 }), { code: 'bad-option' })
  assert.throws(() => engine.hint(game), { code: 'game-over' })
  assert.throws(() => game.threats('red'), { code: 'bad-option' })
  assert.deepEqual(facingThree().threats('white'), [
    { colour: 'white', kind: 'three', stones: points('g8 h8 i8'), points: points('f8 j8') },
  ])
  const computer = manualComputer(wuziqi)
  let result
  computer.start('review', game, {}, { onDone: (done) => (result = done) })
  computer.work()
  assert.deepEqual(Object.keys(result.notes[0]), ['move', 'kind', 'better', 'line'])
})

test('a hint marks the three, then shows its line, and is forgotten with the position', () => {
  const [game, computer] = [facingThree(), manualComputer(wuziqi)]
  const hints = new Hints({ computer, onChange() {} })
  assert.deepEqual(
    [named(hints.marks(game), 'ring'), named(hints.marks(game, { aidFor: 'black' }), 'ring')],
    ['', 'g8 h8 i8'],
  )
  hints.ask(game)
  hints.ask(game)
  assert.deepEqual([hints.isThinking, computer.jobs.size], [true, 1])
  computer.work()
  assert.equal(named(hints.marks(game), 'ring', 'bad'), 'g8 h8 i8')
  assert.deepEqual(hintText(hints), {
    text: '白棋有活三，电脑建议挡在准星处',
    again: '再点一次看后续',
  })
  hints.ask(game)
  assert.match(named(hints.marks(game), 'stone'), /^[fj]8 /)
  assert.equal(hintText(hints).text, '电脑认为接下来会这样下')
  hints.clear()
  hints.ask(game)
  computer.fail()
  assert.deepEqual([hints.marks(game), hintText(hints).text], [[], '这次没算出来，请再点一次'])
})

test('only a proved reason is called a sure win, in either language', () => {
  for (const { hints } of CATALOGUES) {
    const sure = Object.entries(hints.reasons).filter(([, say]) => /必胜|sure win/.test(say({})))
    assert.deepEqual(
      sure.map(([reason]) => reason),
      ['win', 'lost'],
    )
  }
})

test('a hint that is not proved is said as what the engine thinks, in either language', () => {
  for (const { hints } of CATALOGUES) {
    const flat = (facts) =>
      Object.entries(hints.reasons)
        .filter(([, say]) => !/电脑|engine/.test(say(facts)))
        .map(([reason]) => reason)
    assert.deepEqual(flat({}), ['five', 'win', 'lost'])
    assert.deepEqual(flat({ isForced: true }), ['five', 'win', 'block', 'lost'])
  }
  const [game, computer] = [gameOf('c8 e9 f7', 'd8 e8 f8 g8'), manualComputer(wuziqi)]
  const hints = new Hints({ computer, onChange() {} })
  hints.ask(game)
  computer.work()
  assert.equal(hintText(hints).text, '白棋有冲四，要挡在准星处')
})

test('the losing move is shown while the review still runs, in words that say how and where', () => {
  const { computer, review, board, said, clock } = open(facingThree(LOST), { side: 'black' })
  computer.work(() => (clock.advance(10), review.losingMove('black')))
  assert.deepEqual([review.state, review.losingMove('white'), board.shown], ['running', null, 1])
  assert.deepEqual([said().title, said().proved], ['第 1 手是败着', '白棋接下来做出活四就赢了。'])
  assert.match(said().text, /^电脑建议挡在 [FJ]8，胜率约 \d+%。$/)
  assert.equal(named(board.position().marks, 'warning'), 'a1')

  board.goTo(3)
  computer.work(() => (clock.advance(10), review.progress > 0.1))
  assert.deepEqual([board.shown, said().proved], [3, '白棋必胜。'])
  board.close()
  assert.deepEqual(
    [...computer.jobs].map(({ kind }) => kind),
    ['makePuzzle'],
  )
})

test('the win is played out a stone at a time, and can be stepped through', () => {
  const { board, said, clock } = reviewed(facingThree(LOST))
  board.playLine()
  const texts = [said().proved]
  while (clock.pending() > 0) {
    clock.advance(900)
    texts.push(said().proved)
  }
  assert.deepEqual(texts, ['白棋做出活四。', '黑棋只好去挡。', '白棋连成五个，赢了。'])
  board.playLine()
  board.step(1)
  assert.deepEqual([board.position().moves.length, clock.pending()], [3, 0])

  board.showBetter()
  assert.deepEqual(board.position().moves, [board.note.better])
  assert.equal(named(board.position().marks, 'ring', 'bad'), 'g8 h8 i8')
  assert.equal(said().proved, '')
  assert.match(said().text, /电脑认为/)
})

test('each way of winning has its own words', () => {
  for (const [game, expected] of [
    [gameOf('c8 e9 f7', 'd8 e8 f8 g8', 'a1 h8'), /^白棋接下来连成五个就赢了。电脑建议挡在 H8/],
    [gameOf('d8 f7 g6 e9', 'e8 f8 g8 h6 h7', 'a1'), /^白棋接下来做出四三就赢了/],
    [gameOf('f8 g8 h6 h7', 'g7 f9 i6 j9', 'h8', { rule: 'renju' }), /^这里是禁手，下了就输/],
    [gameOf('g8 h8 i8', 'g9 h7 j10 f6', 'a1 j8'), /^黑棋从 [FJ]8 下起，做出活四就赢了/],
  ]) {
    const { proved, text } = reviewed(game).said()
    assert.match(proved + text, expected)
  }
})

test('a losing move with no defence in its place says so, and asks only for the win', () => {
  const [opened, game] = [openStore(require), facingThree(LOST)]
  const { name } = opened.history.keep(game, { opponent: 'person' })
  const { computer, board, said, ownPuzzles } = open(game, { name, side: 'black' }, opened)
  const [job] = computer.jobs
  job.onDone({ chances: [0.1, 0, 0, 0, 0], notes: [], lost: [{ move: 1, line: points('j8 k8 f8') }] })
  board.showBetter()
  assert.deepEqual(said(), {
    title: '第 1 手之后已成败局',
    proved: '白棋接下来做出活四就赢了。',
    text: '电脑没找到有把握守住的下法，问题可能出在更早。',
  })
  assert.deepEqual([named(board.position().marks, 'ring'), display(board, {}).actions.hasBetter], ['', false])
  computer.work()
  assert.deepEqual(
    ownPuzzles().map(({ turn, goal }) => [turn, goal]),
    [['white', 'win']],
  )
  assert.deepEqual(open(game, { name }, openStore(require, opened.storage)).said(), said())
})

test('a chance that is tiny or huge is never shown as a proof, on the next visit either', () => {
  for (const [chance, text] of [
    [0.0049, '电脑认为黑棋的胜率约 1%。'],
    [0.9951, '电脑认为黑棋的胜率约 99%。'],
  ]) {
    const [opened, game] = [openStore(require), facingThree('f8 j8')]
    const { name } = opened.history.keep(game, { opponent: 'person' })
    const first = open(game, { name }, opened)
    const [job] = first.computer.jobs
    job.onDone({ chances: [0.5, 0.5, chance], notes: [], lost: [] })
    for (const { said } of [open(game, { name }, opened), first])
      assert.deepEqual(said(), { title: '第 2 手', proved: '', text })
  }
})

test('a review goes deeper only once its puzzles are made, as they would have half their time', () => {
  const { computer, review, ownPuzzles } = open(facingThree(LOST), { side: 'black' })
  const kinds = () => [...computer.jobs].map(({ kind }) => kind)
  review.setOpen(true)
  computer.work(() => review.millis > 0)
  assert.deepEqual(kinds(), ['makePuzzle'])
  computer.work(() => ownPuzzles().length > 0)
  assert.deepEqual([kinds(), review.state], [['review'], 'improving'])
})

test('a review that stays open is made again in twice the time, and goes on from there on the next visit', () => {
  const [opened, game] = [openStore(require), facingThree(LOST)]
  const { name } = opened.history.keep(game, { opponent: 'person' })
  const kept = () => opened.history.read(name).value.review.millis
  const first = reviewed(game, { name }, opened)
  assert.deepEqual([first.review.state, first.computer.jobs.size, kept()], ['done', 0, 7000])

  first.review.setOpen(true)
  assert.deepEqual([display(first.board, {}).work.state, first.said().title], ['improving', '第 1 手是败着'])
  first.computer.work(() => kept() === 14_000)
  first.review.setOpen(false)
  assert.deepEqual([first.review.state, first.computer.jobs.size, kept()], ['done', 0, 14_000])

  const second = open(game, { name }, opened)
  second.review.setOpen(true)
  second.computer.fail()
  assert.deepEqual([second.review.state, second.said().title], ['done', '第 1 手是败着'])
  second.review.setOpen(true)
  second.computer.work()
  assert.deepEqual([second.review.state, second.computer.jobs.size, kept()], ['done', 0, 56_000])
})

test('trying again begins at the player’s own turn, and never where the game is over', () => {
  const { board } = reviewed(facingThree(LOST))
  assert.deepEqual([board.retryFrom('black'), board.retryFrom(null), board.retryFrom('white')], [0, 0, 1])
  board.goTo(99)
  assert.equal(board.retryFrom('black'), null)
})

test('a review is kept with its game, comes back after a kill, and goes with the game', () => {
  const [first, game] = [openStore(require), facingThree(LOST)]
  const { name } = first.history.keep(game, { opponent: 'person' })
  const { notes } = reviewed(game, { name }, first).review

  const again = open(game, { name }, openStore(require, first.storage))
  assert.deepEqual([again.review.state, again.review.notes, again.computer.jobs.size], ['done', notes, 0])

  const other = facingThree('a3 j8 k8 f8')
  const { name: otherName } = again.history.keep(other, { opponent: 'person' }, name)
  assert.equal(open(other, { name: otherName }, again).review.state, 'running')
  assert.doesNotMatch(JSON.stringify(first.storage.values()), /chances/)
})

test('a kept review that is damaged is made again, and one that fails says so', () => {
  const [opened, game] = [openStore(require), facingThree(LOST)]
  const { name } = opened.history.keep(game, { opponent: 'person' })
  reviewed(game, { name }, opened)
  const { review } = opened.history.read(name).value
  const withNote = (changes) => ({ ...review, notes: [{ ...review.notes[0], ...changes }] })
  for (const damaged of [
    'text',
    { ...review, version: 2 },
    { ...review, chances: [0.5] },
    { ...review, notes: [null] },
    ...[
      { move: 9 },
      { move: 0 },
      { kind: 'brilliant' },
      { line: points('g8') },
      { line: 3 },
      { better: {} },
      { better: null, kind: 'mistake' },
    ].map(withNote),
  ]) {
    opened.history.amend(name, { review: damaged })
    const { review: fresh, computer, board } = open(game, { name }, opened)
    assert.equal(fresh.state, 'running', JSON.stringify(damaged))
    computer.fail()
    assert.equal(display(board, {}).work.text, '复盘没能完成')
  }
})

test('a stored review opens with no search', () => {
  const sample = JSON.parse(
    readFileSync(new URL('../samples/history-1-review.json', import.meta.url), 'utf8'),
  )
  const name = Object.keys(sample)[0].slice('history.'.length)
  const { computer, review, said } = open(
    facingThree(LOST),
    { name },
    openStore(require, fakeStorage(sample)),
  )
  assert.deepEqual([computer.jobs.size, said().title], [0, '第 1 手是败着'])
  // Its release did not check the better moves, so the review page looks at it again.
  review.setOpen(true)
  assert.deepEqual([review.state, said().title], ['running', '第 1 手是败着'])
})

test('the player’s own losing move and missed win become puzzles, and nobody else’s do', () => {
  const asked = (about) => {
    const puzzles = reviewed(facingThree('a1 o1 j8'), about).ownPuzzles()
    return puzzles.map(({ turn, goal, moves, black }) => `${turn} ${goal} ${moves} ${black.length}`).sort()
  }
  const [defence, win] = ['black defend 2 4', 'white win 2 5']
  assert.deepEqual(asked({ side: 'black' }), [defence])
  assert.deepEqual(asked({ side: 'white' }), [win])
  assert.deepEqual(asked({ opponent: 'person' }), [defence, win])
  assert.deepEqual(asked({ opponent: 'record' }), [])
})

test('where no defence is proved, the puzzle is the win that the losing move allowed', () => {
  const { computer, review, ownPuzzles } = reviewed(facingThree(LOST))
  review.host.puzzles.addAll(facingThree(LOST).save(), review.notes)
  computer.fail()
  computer.work()
  assert.deepEqual(
    ownPuzzles().map(({ turn, goal }) => [turn, goal]),
    [['white', 'win']],
  )
})

test('leaving a review that is still running makes puzzles of what it has proved', () => {
  const { notes } = reviewed(facingThree(LOST)).review
  const { computer, review, ownPuzzles } = open(facingThree(LOST), { side: 'black' })
  review.notes = notes
  review.leave()
  computer.work()
  assert.deepEqual([review.state, ownPuzzles().length], ['idle', 1])
})

test('a note that a deeper look withdraws is not left on the board', () => {
  const { review, board } = reviewed(facingThree(LOST))
  const [note] = review.notes
  review.notes = [{ ...note, move: 3, better: points('f8')[0], line: points('f8') }]
  board.goTo(3)
  board.showBetter()
  review.notes = [note]
  board.follow()
  assert.deepEqual([board.shown, board.view, board.retryFrom('black')], [1, 'move', 0])
})

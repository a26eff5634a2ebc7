// Games with an opening protocol, a pass or a foul in the history, the study board, the review and the export.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { manualComputer } from '../support/computer.mjs'
import { at, nameOf, points } from '../support/points.mjs'
import { finish } from '../support/store.mjs'
import { require, studyPhone, wuziqi } from '../support/studies.mjs'
import { SOOSYRV, WITH_PASS, played } from '../support/tournament.mjs'

const { Diagram, Game, Study } = wuziqi
const { listHistory, totalsOf } = require('features/history/list.js')
const { formsOf } = require('features/records/export.js')
const { ReviewBoard } = require('features/review/board.js')
const { OwnPuzzles } = require('features/review/own-puzzles.js')
const { Review } = require('features/review/review.js')
const { StudyBoard } = require('features/study/board.js')
const replay = require('pages/replay/display.js')
const review = require('pages/review/display.js')

const soosyrv = (names = SOOSYRV) => played(Game, { protocol: 'soosyrv-8' }, names)
const withPass = (names = WITH_PASS) => played(Game, { rule: 'renju' }, names)
const named = (list) => Array.from(list, (point) => nameOf(point)).sort()

function studied(game, phone = studyPhone()) {
  const wanted = { game, isPlayed: true }
  const [{ keeper, study }, computer] = [phone.open(wanted), manualComputer(wuziqi)]
  const board = new StudyBoard({ ...phone, computer, paint() {}, onChange() {} }, study, keeper)
  const shownAt = (step, entry) => (board.goTo(step), replay.display(board, { wanted, game, entry }))
  return { board, computer, shownAt }
}

function reviewed(game, about = {}) {
  const [phone, computer, codes] = [studyPhone(), manualComputer(wuziqi), []]
  const puzzles = new OwnPuzzles(computer, { addOwn: (code) => codes.push(code) })
  const result = new Review({ ...phone, computer, puzzles, onChange: () => board.follow() })
  const board = new ReviewBoard(game, result, { ...phone, onChange() {} })
  result.start(game, about)
  computer.work()
  const shownAt = (move) => (board.goTo(move), review.display(board, about))
  return { board, notes: result.notes, codes, shownAt }
}

test('the replay and the review tell each step at its move, and call a seat by who sat in it', () => {
  const told = [
    '',
    '',
    '白棋交换，改下黑棋。',
    '白棋定了 2 个打点。黑棋不交换，仍下黑棋。黑棋打点 G8 K12。',
    '白棋留下 G8。',
    '',
  ]
  for (const { shownAt } of [studied(soosyrv()), reviewed(soosyrv())])
    assert.deepEqual(
      [1, 2, 3, 4, 5, 6].map((move) => shownAt(move).log),
      told,
    )
  const entry = { side: 'white', opponent: 'computer', time: 0 }
  assert.match(studied(soosyrv()).shownAt(3, entry).log, /^电脑/)
  assert.match(reviewed(soosyrv(), entry).shownAt(4).log, /^你.*。电脑.*。电脑.*G8 K12/)
})

test('a pass is told at its own step in the replay, and after its stone in the review', () => {
  const { shownAt } = studied(withPass())
  assert.deepEqual(
    [7, 8, 9].map((step) => shownAt(step).log),
    ['', '白棋停了一手。', ''],
  )
  assert.equal(reviewed(withPass()).shownAt(7).log, '白棋停了一手。')
})

test('across a pass, every position of the review has its stones in their own colours', () => {
  const [game, diagram] = [withPass(), new Diagram()]
  const { board } = reviewed(game)
  for (let count = 0; count <= game.moves().length; count += 1) {
    board.goTo(count)
    const { size, rule, setup, moves } = board.position()
    const [shown, real] = [new Game({ size, rule, setup }), game.copy(count)]
    moves.forEach((point) => shown.play(point))
    assert.deepEqual(named(shown.blackPoints()), named(real.blackPoints()), `move ${count}`)
    assert.deepEqual(named(shown.whitePoints()), named(real.whitePoints()), `move ${count}`)
  }
  assert.equal(diagram.show(board.position()).winner, 'black')
})

test('notes and own puzzles come only of moves after the opening', () => {
  const game = played(Game, { protocol: 'swap2' }, 'h8 a1 c12 swap a3 i8 g7 g8 o1 j8 f8 k8')
  const { notes, codes } = reviewed(game, { side: 'white', opponent: 'computer' })
  assert.ok(notes.every(({ move }) => move > 3))
  assert.ok(notes.some(({ kind, colour }) => kind === 'losing-move' && colour === 'white'))
  assert.ok(codes.length > 0)
})

test('a game that is lost by a foul says so, and can be tried again before it', () => {
  const game = played(Game, { rule: 'renju', foulsLose: true }, 'g8 g9 i8 a1 h7 a3 h6 i9 h8')
  assert.match(studied(game).shownAt(9, { side: 'black', opponent: 'computer', time: 0 }).tip, /禁手/)
  const { board, shownAt } = reviewed(game, { side: 'black' })
  assert.match(shownAt(9).remark.proved, /^这里是禁手/)
  assert.equal(board.retryFrom('black'), 8)
})

test('the same stones after other choices are another game, with another study, also through a backup', () => {
  const [phone, other] = [studyPhone(), studyPhone()]
  const games = [soosyrv(), soosyrv(SOOSYRV.replace('swap', 'stay'))]
  for (const game of games) {
    phone.history.keep(game, { opponent: 'computer', side: game.info().seats.first })
    phone.open({ game, isPlayed: true }).note(at('h8'), game.info().seats.first)
  }
  other.restore(phone.backUp())
  other.restore(phone.backUp())
  const { rows } = finish(listHistory(other.history))
  assert.deepEqual({ ...totalsOf(rows) }, { won: 1, lost: 1, drawn: 0 })
  const logs = rows.map(([name]) => other.history.inspect(name, (game) => JSON.stringify(game.log())))
  assert.deepEqual([...logs].sort(), games.map((game) => JSON.stringify(game.log())).sort())
  for (const game of games)
    assert.ok(other.sgf({ game, isPlayed: true }).includes(`C[${game.info().seats.first}]`))
})

test('at four stones the engine ranks different fifth moves, and elsewhere it analyses', () => {
  const { board, computer } = studied(soosyrv())
  const think = (step) => {
    board.goTo(step)
    board.analyser.search()
    computer.work()
    return Array.from(board.analyser.lines, ({ moves }) => moves[0])
  }
  board.setEngine(true, true)
  const fifths = think(4)
  assert.deepEqual(
    Array.from(board.analyser.marks(), ({ shape }) => shape),
    Array(10).fill('plate'),
  )
  soosyrv('h8 h9 i8 swap a1 declare:8 stay').act({ type: 'offer', points: fifths.slice(0, 8) })
  board.play(fifths[9])
  assert.deepEqual([board.place.shown, board.place.turn], [5, 'white'])
  assert.equal(think(3).length, 3)
  board.close()
})

test('the export says which formats lose the opening or the passes', () => {
  const dropsOf = (game) => {
    const forms = formsOf(studyPhone().history, { save: game.save(), study: Study.fromGame(game) }, true)
    return Object.fromEntries(forms.map(({ id, drops }) => [id, drops.join()]))
  }
  const opening = '“索索夫-8”的交换和打点'
  assert.deepEqual(dropsOf(soosyrv()), {
    sgf: '',
    lib: `规则,${opening}`,
    psq: opening,
    text: opening,
    code: '',
  })
  assert.deepEqual(dropsOf(withPass()), { sgf: '', lib: '规则', psq: '停一手', text: '停一手', code: '' })
  assert.deepEqual(
    Game.fromRecord(Study.fromGame(withPass()).toRecord('lib'), { rule: 'renju' }).log(),
    withPass().log(),
  )
})

test('turning the board changes nothing that a study holds', () => {
  const study = Study.fromRecord('(;B[hh]LB[ba:A];W[hg])')
  const [sgf, corner] = [study.toRecord('sgf'), study.centerOf(at('o14'))]
  study.configure({ turns: 1 })
  assert.equal(study.toRecord('sgf'), sgf)
  study.touchStart(corner)
  study.touchEnd(corner)
  assert.deepEqual(named(study.info().line), named(points('h8 h9 b15')))
  for (const turns of [4, 256, -1, 0.5, '1'])
    assert.throws(() => study.configure({ turns }), { code: 'bad-option' })
})

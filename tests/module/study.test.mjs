import assert from 'node:assert/strict'
import { test } from 'node:test'
import { loadModule } from '../support/module.mjs'
import { at, points } from '../support/points.mjs'

const { Game, Study, memoryBytes } = await loadModule()
const plain = (value) => JSON.parse(JSON.stringify(value))
const texts = (frame) => frame.commands.filter(({ op }) => op === 'text').map(({ text }) => text)

const FILE = '(;PB[甲]DT[2026-03-01];B[hh]LB[ig:斜](;W[hg]C[direct])(;W[ig])(;W[hh]))(;SZ[9];B[ee])'

test('a study has every game, and says what a bad move cost', () => {
  const study = Study.fromRecord(Buffer.from(FILE))
  assert.deepEqual(plain(study.info()), {
    game: 0,
    gameCount: 2,
    line: points('h8 h9'),
    shown: 2,
    next: [],
    isMainLine: true,
    isTrying: false,
    comment: 'direct',
    given: 2,
    played: 0,
    protocol: null,
    encoding: 'utf-8',
    sample: '',
  })
  const { date, hasVariations, problems, problemCount } = plain(study.about())
  assert.deepEqual([date, hasVariations, problemCount], ['2026-03-01', true, 1])
  assert.deepEqual([problems[0].code, problems[0].move, problems[0].line], ['move-occupied', 2, [at('h8')]])
  assert.deepEqual([study.mainLine().info().players.black, study.mainLine(1).info().size], ['甲', 9])
  assert.equal(study.toRecord('sgf'), study.toRecord('sgf', 0) + study.toRecord('sgf', 1))
  assert.equal(study.openGame(1).moveNumber, 1)
})

test('its frames show the labels, beside the marks that the caller adds', () => {
  const study = Study.fromRecord(FILE, { coordinates: false })
  assert.deepEqual(plain(texts(study.showMove(1))), ['斜'])
  study.showMarks([{ ...at('a1'), shape: 'label', text: '55' }])
  assert.deepEqual(plain(texts(study.redraw())).sort(), ['55', '斜'])
})

test('a finger tries a line, also after a resignation, and it can be dropped or kept', () => {
  const game = Game.fromRecord('h8 i9 黑认输')
  const study = Study.fromGame(game)
  const finger = study.centerOf(at('j10'))
  study.touchStart(finger)
  const { placed, placedColour, turn } = plain(study.touchEnd(finger))
  assert.deepEqual([placed, placedColour, turn], [at('j10'), 'black', 'white'])
  assert.deepEqual([study.position().toRecord('text'), study.info().isTrying], ['h8 i9 j10', true])
  assert.equal(study.discard().moveNumber, 2)
  assert.equal(study.toRecord('sgf'), game.toRecord('sgf'))

  study.showMove(1)
  study.play(at('a1'))
  study.setComment('far')
  study.promote()
  assert.equal(Game.fromRecord(study.toRecord('sgf')).toRecord('text'), 'h8 a1')
  study.remove()
  assert.deepEqual(plain(study.info().next), [at('i9')])
})

test('a long file is read in slices, and a reading that is dropped leaves no memory behind', () => {
  const free = [...'abcdefijklmno'].flatMap((col) => [...'abcdef'].map((row) => col + row))
  const answers = (first) =>
    free.filter((second) => second !== first).map((second) => `(;B[${second}]C[note])`)
  const long = `(;B[hh]${free.map((first) => `(;W[${first}]${answers(first).join('')})`).join('')})`
  const task = Study.startReading(long)
  let [slices, last] = [0, 0]
  for (; !task.run(0); slices++) {
    assert.ok(task.progress() >= last && task.progress() <= 1)
    last = task.progress()
  }
  const study = task.finish()
  study.showMove(1)
  assert.deepEqual([slices > 100, last > 0.9, study.info().next.length], [true, true, free.length])
  study.free()

  const before = memoryBytes()
  for (let round = 0; round < 30; round++) {
    const dropped = Study.startReading(long)
    for (let slice = 0; slice < slices / 2; slice++) dropped.run(0)
    dropped.free()
  }
  assert.equal(memoryBytes(), before)
  assert.throws(() => Study.startReading(long).finish(), { code: 'stopped' })
})

test('a mistaken call is refused, and changes nothing', () => {
  assert.throws(() => Study.fromRecord('h8 h8'), { code: 'move-occupied', move: 2 })
  assert.throws(() => Study.startReading(new Uint8Array(150e6)), { code: 'record-too-large' })
  const study = Study.fromRecord(FILE)
  const before = [study.toRecord('sgf'), plain(study.info())]
  for (const call of [
    () => Study.fromRecord(5),
    () => Study.startReading('h8', { width: 0 }),
    () => Study.startReading('h8', { setup: {} }),
    () => Study.fromGame(study),
    () => study.toRecord('psq'),
    () => study.toRecord('sgf', 2),
    () => study.about(-1),
    () => study.mainLine(2),
    () => study.openGame(2),
    () => study.choose(0),
    () => study.setComment(null),
  ]) {
    assert.throws(call, { code: 'bad-option' }, String(call))
  }
  assert.throws(() => study.showMove(3), { code: 'no-such-move' })
  assert.throws(() => study.play(at('h8')), { code: 'occupied' })
  assert.deepEqual([study.toRecord('sgf'), plain(study.info())], before)
  study.free()
  assert.throws(() => study.info(), { code: 'freed' })
})

test('a study is written whole or in pieces, and its edits can be done again on its source', () => {
  const source = `(;RU[Renju];B[hh]C[${'花月'.repeat(3000)}];W[hg];B[ig])`
  const study = Study.fromRecord(source)
  study.play({ col: 0, row: 0 })
  study.setComment('mine')
  const whole = (format) => Buffer.concat(Array.from(study.pieces(format), ({ bytes }) => bytes))
  assert.equal(whole('sgf').toString(), study.toRecord('sgf'))
  assert.ok(whole('lib').equals(study.toRecord('lib')))
  assert.equal(Study.fromRecord(study.toRecord('lib')).toRecord('sgf'), study.toRecord('sgf'))

  const again = Study.fromRecord(source)
  again.applyEdits(JSON.parse(JSON.stringify(study.edits())))
  assert.deepEqual([again.toRecord('sgf'), again.info().given], [study.toRecord('sgf'), 3])
  assert.deepEqual(again.edits(1), [{ type: 'comment', game: 0, path: 'hh hg ig aa', text: 'mine' }])
  assert.throws(() => again.applyEdits([{ type: 'paint', game: 0, path: '' }]), { code: 'bad-option' })
})

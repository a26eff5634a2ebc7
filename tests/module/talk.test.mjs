// The computer says only what is true of the position.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { loadModule } from '../support/module.mjs'

const { Engine, Game, require } = await loadModule()
const { FACES, remarkOn } = require('features/play/talk.js')

test('each remark fits what has just happened, and a three that is missed gets none', () => {
  for (const [moves, remark] of [
    ['h8', 'hello'],
    ['h8 a1 i8 a3', null],
    ['h8 a1 i8 a3 j8', null],
    ['h8 a1 i8 a3 j8 g8', 'three'],
    ['h8 a1 i8 a3 j8 a5', null],
    ['h8 a1 i8 a3 j8 g8 k8 l8', 'four'],
    ['h8 a1 i8 a3 j8 a5 k8 l8', 'openFour'],
    ['h8 a1 i8 a3 j8 a5 k8 l8 g8', 'loss'],
    ['h8 a1 h10 a2 j8 a3 j10 a4 o15 a5', 'win'],
  ])
    assert.equal(remarkOn(Game.fromRecord(moves, { rule: 'freestyle' }), 'black'), remark, moves)
})

test('in games with the lowest grades, a three is claimed only when the reply has stopped it', () => {
  const [engine, said] = [new Engine(), { three: 0, missed: 0 }]
  for (let seed = 0; seed < 30; seed += 1) {
    const game = new Game()
    while (game.phase()) {
      game.act(engine.bestAction(game, { grade: 3, seed }))
      if (!game.phase()) break
      const threes = game.threats('black').filter(({ kind }) => kind === 'three')
      game.act(engine.bestAction(game, { grade: 1 + (seed % 2), seed }))
      if (remarkOn(game, 'black') === 'three') {
        assert.ok(threes.length > 0 && game.threats('black').length === 0, `seed ${seed}`)
        said.three += 1
      } else if (threes.length > 0) said.missed += 1
    }
    game.free()
  }
  assert.ok(said.three > 0 && said.missed > 0, JSON.stringify(said))
})

test('every grade has a face, and words of its own in both languages', () => {
  for (const language of ['en', 'zh']) {
    const lines = require(`locale/${language}.js`).talk.grades.flatMap(Object.values)
    assert.equal(new Set(lines).size, 4 * new Set(FACES).size)
  }
})

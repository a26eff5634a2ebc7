import assert from 'node:assert/strict'
import { test } from 'node:test'
import { loadModule } from '../support/module.mjs'

const { Game, Openings } = await loadModule()

test('each opening that is offered is named when it is played', () => {
  const all = Openings.all(19)
  assert.equal(all.length, 26)
  assert.equal(all.filter(({ direct }) => direct).length, 13)
  for (const opening of all) {
    const game = new Game({ size: 19 })
    assert.equal(Openings.of(game), null)
    opening.moves.forEach((point) => game.play(point))
    assert.deepEqual(Openings.of(game), opening)
  }
  assert.equal(Openings.of(Game.fromRecord('h8 g7 g9 a1')).chineseName, '浦月')
})

test('a board with no centre has no openings, and a bad size is refused', () => {
  assert.equal(Openings.all(20).length, 0)
  assert.throws(() => Openings.all(3), { code: 'bad-option' })
})

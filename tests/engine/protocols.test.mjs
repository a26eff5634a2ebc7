import assert from 'node:assert/strict'
import { test } from 'node:test'
import { loadModule } from '../support/module.mjs'

const PROTOCOLS = ['swap2', 'yamaguchi', 'soosyrv-8', 'taraguchi-10']

/** The module with a clock that moves a millisecond each time that it is read. */
async function open() {
  let time = 1e12
  const module = await loadModule({ globals: { Date: { now: () => (time += 1) } } })
  return { ...module, engine: new module.Engine() }
}

const plain = (value) => JSON.parse(JSON.stringify(value))

/** Calls `check` in each step of the computer's openings. */
async function inEachStep(check) {
  const { Game, engine } = await open()
  for (const protocol of PROTOCOLS) {
    const game = new Game({ protocol })
    while (game.phase().opening) {
      check({ engine, game, types: game.phase().types, copy: () => Game.restore(game.save()) })
      game.act(engine.bestAction(game, { grade: 5, seed: 3 }))
    }
    assert.ok(game.moves().length >= 3)
  }
}

test('bestAction is legal in each step with no time, and a task gives the same action', () =>
  inEachStep(({ engine, game, copy }) => {
    const other = copy()
    other.act(engine.bestAction(game, { millis: 0 }))
    assert.equal(other.actions().length, game.actions().length + 1)
    const task = engine.start('bestAction', game, { level: 2, seed: 8 })
    while (!task.run(2));
    assert.deepEqual(task.finish(), engine.bestAction(game, { level: 2, seed: 8 }))
  }))

test('in a step, bestMove and analyse give a legal stone or refuse, and solve refuses', () =>
  inEachStep(({ engine, game, types, copy }) => {
    const type = ['place', 'pick'].find((type) => types.includes(type))
    assert.throws(() => engine.solve(game), { code: 'not-now' })
    if (type) {
      const { col, row } = engine.bestMove(game, { millis: 10 })
      const firsts = engine.analyse(game, { lines: 12, millis: 10 }).lines.map(({ moves }) => moves[0])
      for (const point of [{ col, row }, ...firsts]) copy().act({ type, point })
    } else {
      assert.throws(() => engine.bestMove(game), { code: 'not-now' })
      if (!types.includes('offer')) assert.throws(() => engine.analyse(game), { code: 'not-now' })
    }
  }))

test('a hint in a step has an action to take', () =>
  inEachStep(({ engine, game, types, copy }) => {
    const { action, point, chance } = engine.hint(game, { millis: 10 })
    copy().act(action)
    assert.ok(types.includes(action.type) && chance > 0 && chance < 1)
    if (action.point) assert.deepEqual(point, action.point)
    assert.ok(!game.moves().some(({ col, row }) => col === point.col && row === point.row))
  }))

test('outside an opening, the action places the best move', async () => {
  const { Game, engine } = await open()
  const game = new Game()
  game.play({ col: 7, row: 7 })
  const { col, row } = engine.bestMove(game, { grade: 6, seed: 2 })
  assert.deepEqual(plain(engine.bestAction(game, { grade: 6, seed: 2 })), {
    type: 'place',
    point: { col, row },
  })
  const hint = engine.hint(game, { millis: 10 })
  assert.deepEqual(plain(hint.action), plain({ type: 'place', point: hint.point }))
  assert.throws(() => engine.bestAction(game, { grade: 11 }), { code: 'bad-option' })
  game.act({ type: 'resign' })
  assert.throws(() => engine.bestAction(game), { code: 'game-over' })
})

test('rankFifths gives moves that can be offered together, and reports its progress', async () => {
  const { Game, engine } = await open()
  const game = new Game({ protocol: 'taraguchi-10' })
  for (const row of [7, 6, 9, 5]) {
    assert.throws(() => engine.rankFifths(game), { code: 'not-now' })
    if (row !== 7) game.act({ type: 'stay' })
    game.play({ col: 7, row })
  }
  for (const count of [0, 11, 1.5])
    assert.throws(() => engine.rankFifths(game, { count }), { code: 'bad-option' })
  const task = engine.start('rankFifths', game, { count: 4, millis: 500 })
  while (!task.progress()) task.run(5)
  assert.equal(task.progress().lines.length, 4)
  task.free()
  const { lines } = engine.rankFifths(game, { millis: 200 })
  game.act({ type: 'offer', points: lines.map(({ moves }) => moves[0]) })
  assert.equal(game.phase().points.length, 10)
})

test("each named opening has Black's chance", async () => {
  const { Openings } = await open()
  const chances = Object.fromEntries(Openings.all().map(({ chineseName, chance }) => [chineseName, chance]))
  assert.ok(Object.values(chances).every((chance) => chance > 0 && chance < 1))
  assert.ok(chances['花月'] > chances['疏星'] && chances['疏星'] > chances['彗星'])
})

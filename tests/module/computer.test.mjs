// The Computer and its worker, on a clock that the test moves.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { fakeClock } from '../support/clock.mjs'
import { loadModule } from '../support/module.mjs'
import { points } from '../support/points.mjs'
import { fakeWorkers } from '../support/worker.mjs'

// Level 3 stops at a number of nodes, so a search that was cut short would show in the result.
const SEARCH = { level: 3, millis: 60_000, seed: 1 }
const ENDLESS = { level: 5, millis: 600_000 }

async function setUp(plan) {
  const logged = []
  const log = (line) => logged.push(String(line))
  const { Computer, Engine, Game } = await loadModule({ globals: { console: { warn: log, error: log } } })
  const clock = fakeClock()
  const { workers, createWorker, wait } = fakeWorkers(clock, plan ?? undefined)
  const computer = new Computer(plan === null ? { clock } : { clock, createWorker })
  const game = new Game()
  points('h8 i9 k6 g9 k9').forEach((point) => game.play(point))
  const [answers, errors, progress] = [[], [], []]
  const ask = (options = SEARCH, kind = 'bestMove') =>
    computer.start(kind, game, options, {
      onProgress: (value) => progress.push(value),
      onDone: (move) => answers.push(move),
      onError: (error) => errors.push(error.code),
    })
  const expected = new Engine().bestMove(game, SEARCH)
  return { computer, game, clock, workers, wait, ask, answers, errors, progress, expected, logged }
}

const count = (messages, wanted) => messages.filter(({ type }) => type === wanted).length

test('with no worker, a job runs later in slices, on a copy of the game, and leaves no timer', async () => {
  const { computer, game, clock, ask, answers, expected } = await setUp(null)
  ask()
  game.free()
  assert.deepEqual(answers, [])
  clock.advance(500)
  assert.deepEqual([answers, clock.pending(), computer.status().state], [[expected], 0, 'none'])
})

for (const [where, plan] of [
  ['on the page', null],
  ['in the worker', undefined],
]) {
  test(`${where}, a long job reports progress, lets a short one by, and can be stopped`, async () => {
    const { clock, workers, wait, ask, answers, progress, expected } = await setUp(plan)
    const long = ask(ENDLESS)
    ask()
    while (answers.length === 0 || progress.length === 0) await wait(1)
    long.stop()
    const heard = progress.length
    await wait(5)
    assert.deepEqual([answers, progress.length, clock.pending()], [[expected], heard, 0])
    ask()
    await wait(200)
    assert.deepEqual(answers, [expected, expected])
    assert.deepEqual(
      workers.map(({ isEnded, replies }) => [isEnded, count(replies, 'done')]),
      plan === null ? [] : [[false, 2]],
    )
  })

  test(`${where}, a mistaken job is an error with its code, and harms no other`, async () => {
    const { computer, game, workers, wait, ask, answers, errors, expected, logged } = await setUp(plan)
    ask({ level: 9 })
    ask({}, 'guess')
    computer.start('bestMove', game, { colour: 1 })
    ask()
    await wait(200)
    assert.deepEqual([errors, answers], [['bad-option', 'bad-option'], [expected]])
    assert.match(logged.join(), /colour/)
    assert.ok(workers.every(({ isEnded }) => !isEnded))
    assert.throws(() => computer.start('bestMove', {}), { code: 'bad-option' })
  })
}

test('an answer that is already on its way when the job stops is dropped', async () => {
  const { workers, wait, ask, answers } = await setUp()
  const job = ask()
  job.stop()
  workers[0].say({ type: 'done', id: workers[0].orders[1].request.id, value: {} })
  await wait(50)
  assert.deepEqual(answers, [])
})

test('a listener that throws does not stop the other jobs', async () => {
  const { computer, game, clock, ask, answers, expected } = await setUp(null)
  computer.start('bestMove', game, { level: 1 }, { onDone: () => assert.fail('oops') })
  ask()
  assert.throws(() => clock.advance(500), /oops/)
  clock.advance(500)
  assert.deepEqual(answers, [expected])
})

test('a worker that takes 4 s to start is kept, and the page searches in full meanwhile', async () => {
  const { computer, workers, wait, ask, answers, expected } = await setUp(() => ({ startMillis: 4000 }))
  computer.prepare()
  ask()
  await wait(1200)
  assert.deepEqual([answers, computer.status().state], [[expected], 'starting'])
  ask()
  await wait(200)
  assert.equal(answers.length, 2, 'nobody waits for it a second time')
  await wait(3000)
  ask()
  await wait(200)
  assert.deepEqual(answers, [expected, expected, expected])
  assert.deepEqual([workers.length, count(workers[0].replies, 'done')], [1, 1])
  const { state, experimental, startMillis } = computer.status()
  assert.deepEqual([state, experimental, Math.round(startMillis / 100)], ['ready', true, 40])
})

test('a worker that falls silent is kept for half a minute, and then replaced by a plain one', async () => {
  const { computer, clock, workers, wait, ask, answers, expected } = await setUp()
  computer.prepare()
  await wait(10)
  workers[0].isSilent = true
  ask()
  await wait(1200)
  assert.deepEqual([answers, computer.status().state, workers[0].isEnded], [[expected], 'late', false])
  clock.advance(31_000)
  ask()
  await wait(200)
  assert.deepEqual([workers[0].isEnded, workers[1].useExperimentalWorker], [true, false])
  assert.deepEqual([answers.length, count(workers[1].replies, 'done')], [2, 1])
})

for (const [fault, words] of [
  [{ refused: true }, /createWorker:fail/],
  [{ wasm: 'failing' }, /invalid wasm file/],
]) {
  test(`after ${words.source}, the plain worker is tried once, and the errors are logged`, async () => {
    const once = await setUp(({ useExperimentalWorker }) => (useExperimentalWorker ? fault : {}))
    const twice = await setUp(() => fault)
    for (const { wait, ask, answers, expected, logged } of [once, twice, once, twice]) {
      ask()
      await wait(200)
      assert.deepEqual(answers.splice(0), [expected])
      assert.match(logged[0], words)
    }
    const { state, experimental } = once.computer.status()
    assert.deepEqual([state, experimental, once.logged.length], ['ready', false, 1])
    assert.deepEqual([twice.computer.status().state, twice.computer.status().errors.length], ['failed', 2])
  })
}

for (const [name, harm, isExperimental] of [
  ['is killed', (worker) => worker.kill({}), true],
  ['has a script error', (worker) => worker.crash({ error: { message: 'oops' } }), false],
  ['traps', (worker) => worker.say({ type: 'error', id: 1, value: { code: 'failed', message: '' } }), false],
]) {
  test(`when the worker ${name}, its job is answered once and in full, and another worker follows`, async () => {
    const { workers, wait, ask, answers, errors, expected, logged } = await setUp()
    ask()
    await wait(2)
    harm(workers[0])
    await wait(200)
    ask()
    await wait(200)
    assert.deepEqual([answers, errors, logged.length], [[expected, expected], [], 1])
    assert.deepEqual([workers[0].isEnded, workers[1].useExperimentalWorker], [true, isExperimental])
    assert.equal(count(workers[1].replies, 'done'), 1)
  })
}

test('a worker script from another build says so', async () => {
  const { computer, workers, wait, logged } = await setUp()
  computer.prepare()
  workers[0].orders[0].build = 'another'
  await wait(10)
  assert.match(logged[0], /another build: copy it again/)
})

test('closing ends the worker and every job, and a later job starts afresh', async () => {
  const { computer, clock, workers, wait, ask, answers, expected } = await setUp()
  ask(ENDLESS)
  await wait(4)
  computer.close()
  await wait(4)
  assert.deepEqual([workers[0].isEnded, clock.pending(), answers], [true, 0, []])
  ask()
  await wait(200)
  assert.deepEqual([answers, workers.length], [[expected], 2])
})

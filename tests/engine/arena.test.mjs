import assert from 'node:assert/strict'
import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { test } from 'node:test'
import { playMatch } from '../../tools/arena/match.mjs'
import { parseOpenings } from '../../tools/arena/openings.mjs'
import { protocolPlayer } from '../../tools/arena/protocol-player.mjs'
import { elo, summarise } from '../../tools/arena/statistics.mjs'
import { NodeDate } from '../../tools/arena/wasm-player.mjs'
import { POSITIONS, gameOf } from '../../tools/bench/scripts/engine.mjs'
import { ROOT, run } from '../../tools/build/project.mjs'
import { loadModule } from '../../tools/host/node.mjs'

const TERMS = { size: 15, rule: 'freestyle', openings: [[{ col: 7, row: 7 }]], games: 2 }

const arena = (...args) =>
  spawnSync(process.execPath, ['tools/arena/main.mjs', ...args], { cwd: ROOT, encoding: 'utf8' })

/** A player that fills one row from the left, `step` points apart. */
function rowPlayer(row, step) {
  let col
  const begin = async () => void (col = -step)
  return {
    name: 'row',
    begin,
    move: async () => ({ col: (col += step), row }),
    cpuMillis: () => 0,
    close() {},
  }
}

test('the error is that of pairs, and does not vanish at a clean sweep', () => {
  const independent = summarise(Array(25).fill([1, 1, 1, 0, 0, 1, 0, 0]).flat())
  assert.deepEqual([independent.score, independent.low.toFixed(3)], [0.5, '0.431'])
  assert.ok(summarise(Array(50).fill([1, 1, 0, 0]).flat()).low < independent.low)
  const sweep = summarise(Array(100).fill(1))
  assert.deepEqual([sweep.wins, sweep.low.toFixed(3), sweep.high], [100, '0.963', 1])
  assert.equal(Math.round(elo(0.75)), 191)
})

test('openings are offsets from the centre, and a bad line is named', () => {
  assert.deepEqual(parseOpenings('\r\n0,0, -7,1\r\n', 15), [
    [
      { col: 7, row: 7 },
      { col: 0, row: 8 },
    ],
  ])
  for (const line of ['0,0, 1', '8,0', 'h8']) assert.throws(() => parseOpenings(`0,0\n${line}`, 15), /Line 2/)
  for (const name of ['gomoku', 'renju']) {
    assert.ok(
      parseOpenings(readFileSync(`${ROOT}/tools/arena/openings/${name}.txt`, 'utf8'), 15).length >= 100,
    )
  }
})

test('results belong to the first player with either colour, and an illegal move loses', async () => {
  assert.deepEqual((await playMatch([rowPlayer(0, 1), rowPlayer(2, 2)], TERMS)).results, [1, 1])
  const { results, usages } = await playMatch([rowPlayer(0, 0), rowPlayer(2, 2)], TERMS)
  assert.deepEqual(
    [results, usages.map((usage) => usage.faults)],
    [
      [0, 0],
      [2, 0],
    ],
  )
})

test('a game that is still open at the limit is a draw', async () => {
  const results = async (drawAfter) =>
    (await playMatch([rowPlayer(0, 1), rowPlayer(2, 2)], { ...TERMS, drawAfter })).results
  assert.deepEqual(await results(9), [0.5, 0.5])
  assert.deepEqual(await results(10), [0.5, 1])
})

test('by the node clock a search gets as many nodes as it is given milliseconds', async () => {
  const { Game, Engine } = await loadModule({ globals: { Date: NodeDate } })
  for (const millis of [2000, 20_000]) {
    const [engine, game] = [new Engine(), gameOf(Game, POSITIONS[0])]
    engine.bestMove(game, { millis: 0 })
    const { nodes } = engine.bestMove(game, { millis })
    assert.ok(Math.abs(nodes - millis) < 500, `${nodes} nodes for ${millis}`)
    engine.free()
    game.free()
  }
})

test('a program that is missing or ends is reported', async () => {
  for (const [command, cause] of [
    [['no-such-engine'], /could not be run/],
    [[process.execPath, '-e', '0'], /ended/],
  ]) {
    const player = protocolPlayer(command, 10)
    await assert.rejects(playMatch([player, rowPlayer(0, 1)], TERMS), cause)
    player.close()
  }
})

test('a program that lacks RESTART is run again for each game', async (t) => {
  const fillsTopRow = `let col = 0
    require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
      if (line.startsWith('START')) console.log('OK')
      if (line === 'RESTART') console.log('UNKNOWN command')
      if (line === 'DONE' || line.startsWith('TURN')) console.log(col++ + ',0')
    })`
  const player = protocolPlayer([process.execPath, '-e', fillsTopRow], 10)
  t.after(() => player.close())
  const points = []
  await playMatch([player, rowPlayer(2, 2)], TERMS, (_, game) =>
    points.push(game.moves().flatMap(({ col, row }) => (row === 0 ? [col] : []))),
  )
  assert.deepEqual(points, Array(2).fill([0, 1, 2, 3, 4]))
})

test('the command plays pbrain-wuziqi against the shipped wasm', () => {
  // Built first, or compiling would count towards the time that the arena waits for an answer.
  run('cargo', ['build', '-q', '--bin', 'pbrain-wuziqi'])
  const { stdout, stderr } = arena(
    'cargo run -q --bin pbrain-wuziqi',
    'wasm:1',
    '--games',
    '2',
    '--millis',
    '200',
  )
  assert.match(stdout, /2 won, 0 lost, 0 drawn/, stderr)
  assert.match(stdout, /wasm:1: \d+ moves, .* 0 illegal/)
  assert.match(stderr, /2\/2/)
})

test('the command refuses bad arguments with its usage', () => {
  for (const args of [
    ['wasm'],
    ['wasm:6', 'wasm'],
    ['wasm', 'wasm', '--rule', 'caro'],
    ['wasm', 'wasm', '--fast'],
    ['wasm', 'wasm', '--cpu-clock', '--node-clock'],
  ]) {
    const { status, stderr } = arena(...args)
    assert.deepEqual([status, stderr.includes('Usage:')], [1, true])
  }
})

// How many of the corpus's composed problems the shipped solver proves in a second each.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { Failure } from '../../build/project.mjs'
import { loadModule } from '../../host/node.mjs'

const MILLIS = 1000
const LEAST_SHARES = { fours: 1, threats: 0.93 }

/** @typedef {{ size: number, rule: string, black: number[][], white: number[][], turn: string, by: string }} Problem */

export default async function () {
  const corpus = process.env.WUZIQI_CORPUS
  if (!corpus) return console.log('\nThe solver was skipped: WUZIQI_CORPUS is not set.')
  const lines = readFileSync(join(corpus, 'problems.jsonl'), 'utf8').trim().split('\n')
  /** @type {Problem[]} */
  const problems = lines.map((line) => JSON.parse(line))
  const { Game, Engine, memoryBytes } = await loadModule()
  const engine = new Engine()
  const points = (/** @type {number[][]} */ pairs) => pairs.map(([col, row]) => ({ col, row }))

  /** @param {Problem} problem */
  function solve({ size, rule, black, white, turn, by }) {
    const game = new Game({ size, rule, setup: { black: points(black), white: points(white), turn } })
    const start = performance.now()
    const { verdict, line, nodes } = engine.solve(game, { by, millis: MILLIS })
    const millis = performance.now() - start
    for (const point of line) game.play(point)
    if ((verdict === 'win') !== (game.info().winner === turn)) throw new Failure('A line did not win')
    game.free()
    return { isProved: verdict === 'win', millis, nodes }
  }

  const kinds = Object.entries(LEAST_SHARES).map(([by, share]) => {
    const runs = problems.filter((problem) => problem.by === by).map(solve)
    const times = runs.filter((run) => run.isProved).map((run) => run.millis)
    const row = {
      proved: times.length,
      of: runs.length,
      'median, ms': Number(times.sort((a, b) => a - b)[times.length >> 1]?.toFixed(1)),
      'all proofs, ms': Math.round(sum(times)),
      'nodes a ms': Math.round(sum(runs.map((run) => run.nodes)) / sum(runs.map((run) => run.millis))),
      'memory, MB': Math.round(memoryBytes() / 1e6),
    }
    return { by, row, isShort: row.proved < share * row.of }
  })
  console.log(`\nThe solver in Node, at ${MILLIS} ms a problem`)
  console.table(Object.fromEntries(kinds.map(({ by, row }) => [by, row])))
  const short = kinds.find((kind) => kind.isShort)
  if (short) throw new Failure(`Too few problems by ${short.by} were proved`)
}

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0)

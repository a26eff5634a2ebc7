// The shipped .d.ts files, as a TypeScript user's compiler sees them.
import assert from 'node:assert/strict'
import { cpSync, readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { test } from 'node:test'
import ts from 'typescript'
import { ROOT, TYPES, filesIn } from '../../tools/build/project.mjs'
import { temporaryFolder } from '../support/folder.mjs'
import { loadModule } from '../support/module.mjs'

const USE = `
import { Computer, computer, load, useWorker } from 'wuziqi'
import type { Frame, Game, Mark, Point } from 'wuziqi'

export async function use(): Promise<Point[]> {
  useWorker('workers/wuziqi.js')
  const wuziqi = await load()
  const game: Game = new wuziqi.Game({ size: 9, rule: 'renju' })
  const frame: Frame = game.play({ col: 4, row: 4 })
  const winner: 'black' | 'white' | null = frame.winner
  const marks: Mark[] = [{ col: 0, row: 0, shape: 'label', text: winner ?? 'A' }]
  new wuziqi.Diagram().show({ moves: game.moves(), marks })
  computer.start('bestMove', game, { grade: 4 }, { onDone: (move) => game.play(move) }).stop()
  // @ts-expect-error
  new wuziqi.Game({ rule: 'chess' })
  // @ts-expect-error
  game.play('h8')
  // @ts-expect-error
  new Computer().start('guess', game)
  // @ts-expect-error
  computer.start('bestMove', game, {}, { onDone: (move) => move.column })
  // @ts-expect-error
  computer.threads()
  return game.moves()
}
`

test('the types name every class and method, accept right calls and refuse wrong ones', async (t) => {
  const { require, load } = await loadModule()
  const classes = Object.entries(await load()).filter(([, value]) => value.prototype)
  const methods = classes.flatMap(([name, { prototype }]) =>
    Object.getOwnPropertyNames(prototype)
      .filter((method) => method !== 'constructor')
      .map((method) => `import('wuziqi').${name}['${method}']`),
  )
  const exported = Object.keys(require('wuziqi/index.js')).map((name) => `typeof import('wuziqi').${name}`)
  const folder = temporaryFolder(t, { 'use.ts': `${USE}export type All = [${[...methods, ...exported]}]` })
  for (const part of ['package.json', 'types']) {
    cpSync(join(ROOT, part), join(folder, 'node_modules', 'wuziqi', part), { recursive: true })
  }
  const wechat = join(ROOT, 'node_modules', 'miniprogram-api-typings', 'index.d.ts')
  const program = ts.createProgram([join(folder, 'use.ts'), wechat], {
    strict: true,
    target: ts.ScriptTarget.ES2017,
    module: ts.ModuleKind.CommonJS,
    lib: ['lib.es2017.d.ts'],
    types: [],
  })
  const problems = program
    .getSourceFiles()
    .filter(({ fileName }) => fileName.includes(basename(folder)))
    .flatMap((file) => ts.getPreEmitDiagnostics(program, file))
    .map(
      ({ file, messageText }) => `${file?.fileName}: ${ts.flattenDiagnosticMessageText(messageText, '\n')}`,
    )
  assert.deepEqual(problems, [])
})

test('no type of ours has decayed to `any`', () => {
  const ours = filesIn(TYPES).filter((path) => !path.startsWith('generated/'))
  const code = (path) => readFileSync(join(TYPES, path), 'utf8').replace(/\/\*[^]*?\*\//g, '')
  assert.ok(ours.includes('game.d.ts'))
  assert.deepEqual(
    ours.filter((path) => /\bany\b/.test(code(path))),
    [],
  )
})

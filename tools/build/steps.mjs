import { createHash } from 'node:crypto'
import { existsSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { bindgenTool, compileWasm } from './cargo.mjs'
import { BUDGET, mainPackageSize, scriptProblems, sizeProblems, wasmProblems } from './checks.mjs'
import { makeGlue, makeTypes } from './glue.mjs'
import { Failure, GENERATED, MINIPROGRAM, ROOT, TARGET, filesIn, run, writeIfChanged } from './project.mjs'
import { makeWorker } from './worker.mjs'

const WORK = join(TARGET, 'bindgen')
const LOWERED = join(WORK, 'lowered.wasm')

// The prebuilt standard library uses later features. These are the ones that crates/bindgen leaves.
const LOWERING = [
  '--mvp-features',
  '--enable-sign-ext',
  '--enable-call-indirect-overlong',
  '--signext-lowering',
  '-Os',
  '--strip-target-features',
]

export async function runSteps() {
  console.error('Building the wasm module')
  const tool = bindgenTool()
  bindAndLower(tool, compileWasm())
  await writeGenerated()
  writeWorker()
  check(tool)
}

/**
 * The slow steps, skipped when their inputs are those of last time.
 * @param {string} tool
 * @param {string} wasm
 */
function bindAndLower(tool, wasm) {
  const optimiser = join(ROOT, 'node_modules', 'binaryen', 'bin', 'wasm-opt')
  const hash = createHash('sha256').update(LOWERING.join())
  for (const input of [wasm, tool, optimiser]) hash.update(readFileSync(input))
  const stamp = join(WORK, hash.digest('hex'))
  if (existsSync(stamp)) return

  rmSync(WORK, { recursive: true, force: true })
  run(tool, ['ship', wasm, WORK])
  run(process.execPath, [optimiser, join(WORK, 'wuziqi_bg.wasm'), ...LOWERING, '-o', LOWERED])
  writeIfChanged(stamp, '')
}

const read = (/** @type {string} */ name) => readFileSync(join(WORK, name), 'utf8')

/** The types made from Rust, with their comments. */
export const glueTypes = () => makeTypes(read('wuziqi.d.ts'))

/** The copy in miniprogram/ counts against the budget. @param {string} types */
const withoutComments = (types) => types.replace(/^ *\/\*[^]*?\*\/\n+/gm, '')

async function writeGenerated() {
  const wasm = readFileSync(LOWERED)
  const glue = await makeGlue({ entry: read('wuziqi.js'), bindings: read('wuziqi_bg.js'), wasm })
  writeIfChanged(join(GENERATED, 'wuziqi.wasm'), wasm)
  writeIfChanged(join(GENERATED, 'glue.js'), glue)
  writeIfChanged(join(GENERATED, 'glue.d.ts'), withoutComments(glueTypes()))
}

/** Our own pages start the worker from here, and the npm package ships the same file. */
function writeWorker() {
  const folder = join(MINIPROGRAM, 'workers', 'wuziqi')
  writeIfChanged(join(folder, 'worker.js'), makeWorker())
  // Keeps the type checker out of the minified file.
  writeIfChanged(join(folder, 'worker.d.ts'), 'export {}\n')
  for (const name of filesIn(folder)) if (!name.startsWith('worker.')) rmSync(join(folder, name))
}

/** @param {string} tool */
function check(tool) {
  const problems = [
    ...wasmProblems(tool, join(GENERATED, 'wuziqi.wasm')),
    ...filesIn(MINIPROGRAM)
      .filter((path) => path.endsWith('.js'))
      .flatMap((path) => scriptProblems(path, readFileSync(join(MINIPROGRAM, path), 'utf8'))),
    ...sizeProblems(MINIPROGRAM),
  ]
  if (problems.length > 0) throw new Failure(['This build does not suit phones:', ...problems].join('\n  '))
  const [all, wasm, budget] = [mainPackageSize(MINIPROGRAM), readFileSync(LOWERED).length, BUDGET].map(
    (bytes) => bytes.toLocaleString('en'),
  )
  console.error(`Built miniprogram/: its main package has ${all} of ${budget} bytes, ${wasm} of them wasm`)
}

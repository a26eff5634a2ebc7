// Runs a script on the shipped files, in a process of its own: Node, or jsc without its JIT.
import { fileURLToPath } from 'node:url'
import { Failure, MINIPROGRAM, capture, findOnPath } from '../build/project.mjs'

export const NO_JSC =
  'jsc was not found. Install it (Debian: libjavascriptcoregtk-4.0-bin) or set WUZIQI_JSC.'

const MACOS_HELPERS = '/System/Library/Frameworks/JavaScriptCore.framework/Versions/Current/Helpers'

/** @returns {string | undefined} */
export const findJsc = () =>
  process.env.WUZIQI_JSC ??
  findOnPath('jsc') ??
  (process.platform === 'darwin' ? `${MACOS_HELPERS}/jsc` : undefined)

/**
 * The script is an ES module that imports nothing of Node's. Its default export is called with the loaded
 * package (`Game`, `Engine`, `paint`, `memoryBytes()`, `now()` in milliseconds) and `input`.
 * @param {'node' | 'jsc'} engine
 * @param {URL} script
 * @param {unknown} [input] short JSON
 * @param {{ folder?: string, cold?: boolean }} [options] another built mini-program; and whether to load
 *   nothing, and give the script only `now` and `open(globals)`, which opens the mini-program's scripts
 * @returns {any} what the script returned, through JSON
 */
export function runScript(engine, script, input = null, { folder = MINIPROGRAM, cold = false } = {}) {
  const job = JSON.stringify({
    folder,
    cold,
    script: engine === 'jsc' ? fileURLToPath(script) : script,
    input,
  })
  const entry = fileURLToPath(new URL(`script-${engine}.mjs`, import.meta.url))
  const output = engine === 'jsc' ? runJsc(entry, job) : capture(process.execPath, [entry, job])
  const { result, error } = JSON.parse(output.trim().split('\n').at(-1) || '{"error":"it never finished"}')
  if (error) throw new Error(`${fileURLToPath(script)} failed in ${engine}: ${error}`)
  return result
}

/** @param {string} entry @param {string} job */
function runJsc(entry, job) {
  const jsc = findJsc()
  if (!jsc) throw new Failure(NO_JSC)
  // jsc reads its arguments as Latin-1.
  const ascii = job.replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)
  return capture(jsc, ['--useJIT=false', '-m', entry, '--', ascii])
}

// The process that `runScript` starts for jsc, whose shell has its own globals for files, time and output.
import { createRuntime, loadPackage } from './shipped.mjs'

const shell = /** @type {any} */ (globalThis)
const { folder, cold, script, input } = JSON.parse(shell.arguments[0])

/** @type {import('./shipped.mjs').Files} */
const files = {
  read(path) {
    try {
      return shell.readFile(`${folder}/${path}`)
    } catch {
      return undefined
    }
  },
  readBytes: (path) => shell.readFile(`${folder}/${path}`, 'binary'),
}
const open = (/** @type {Record<string, unknown>} */ globals) => createRuntime(files, globals)

try {
  const shipped = {
    ...(cold ? { open } : await loadPackage(open({}))),
    readBytes: (/** @type {string} */ path) => shell.readFile(path, 'binary'),
    now: () => shell.preciseTime() * 1000,
  }
  const { default: task } = await import(script)
  shell.print(JSON.stringify({ result: await task(shipped, input) }))
} catch (error) {
  shell.print(JSON.stringify({ error: error instanceof Error ? `${error}\n${error.stack}` : String(error) }))
}

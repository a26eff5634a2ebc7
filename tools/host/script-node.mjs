// The process that `runScript` starts for Node.
import { readFileSync } from 'node:fs'
import { loadModule, openMiniprogram } from './node.mjs'

const { folder, cold, script, input } = JSON.parse(process.argv[2])
const open = (/** @type {Record<string, unknown>} */ globals) => openMiniprogram({ folder, globals })
const shipped = {
  ...(cold ? { open } : await loadModule({ folder })),
  readBytes: readFileSync,
  now: () => performance.now(),
}
const { default: task } = await import(script)
console.log(JSON.stringify({ result: await task(shipped, input) }))

// The worker's script. A worker can require nothing outside its own folder, so this is one whole file.
import { join } from 'node:path'
import { buildSync } from 'esbuild'
import { PACKAGE } from './project.mjs'

export function makeWorker() {
  const { outputFiles } = buildSync({
    stdin: { contents: "require('./serve.js').serve(worker)", resolveDir: join(PACKAGE, 'computer') },
    bundle: true,
    format: 'cjs',
    target: 'es2017',
    minify: true,
    lineLimit: 200,
    banner: {
      js: "// The worker of the wuziqi package, made by `npm run build`. Do not edit.\n'use strict';",
    },
    write: false,
  })
  return outputFiles[0].text
}

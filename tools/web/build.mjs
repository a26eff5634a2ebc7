// Bundles the built mini-program with web/ into a static folder.
import { createHash } from 'node:crypto'
import { copyFileSync, readFileSync, rmSync } from 'node:fs'
import { basename, join } from 'node:path'
import { build } from 'esbuild'
import { generateSW } from 'workbox-build'
import { componentsOf, pagesOf } from '../../web/runtime/paths.mjs'
import { GENERATED, MINIPROGRAM, ROOT, writeIfChanged } from '../build/project.mjs'
import { compileTemplates, readPackage } from './compile.mjs'
import { compileStyles } from './styles.mjs'

const WEB = join(ROOT, 'web')
// The first with container queries, <dialog>, `inert`, and wasm under a Content-Security-Policy.
const BROWSERS = ['safari16', 'ios16', 'chrome105', 'firefox112']

/** @param {Record<string, string>} texts @returns {Record<string, string>} modules that mini-program.d.ts describes */
function codeModules(texts) {
  const configs = Object.fromEntries(
    Object.entries(texts)
      .filter(([path]) => path.endsWith('.json') && !path.startsWith('project.'))
      .map(([path, text]) => [path.slice(0, -'.json'.length), JSON.parse(text)]),
  )
  /** @param {string} path @returns {string[]} */
  const withComponents = (path) => [
    path,
    ...componentsOf(path, (name) => configs[name] ?? {}).flatMap(([, used]) => withComponents(used)),
  ]
  const first = new Set(withComponents(configs.app.pages[0]))
  const rest = new Set(
    pagesOf(configs.app)
      .flatMap(withComponents)
      .filter((path) => !first.has(path)),
  )

  /** A template includes only those of its own folder. @param {string[]} paths */
  function part(paths) {
    const folders = paths.map((path) => path.replace(/[^/]*$/, ''))
    const own = Object.entries(texts).filter(([path]) => folders.includes(path.replace(/[^/]*$/, '')))
    const scripts = paths.map(
      (path) => `${JSON.stringify(path)}: () => require(${JSON.stringify(`./${path}.js`)})`,
    )
    return `scripts: { ${scripts} }, templates: ${compileTemplates(Object.fromEntries(own))}`
  }
  return {
    'mini-program/first': `export const first = { configs: ${JSON.stringify(configs)}, ${part(['app', ...first])} }`,
    'mini-program/rest': `export default { ${part([...rest])} }`,
  }
}

/**
 * @param {string} folder
 * @param {Record<string, string>} modules by name, which `import` then finds
 * @param {import('esbuild').BuildOptions} options
 */
async function bundle(folder, modules, options) {
  const { metafile } = await build({
    absWorkingDir: WEB,
    outdir: folder,
    entryNames: '[name]-[hash]',
    bundle: true,
    minify: true,
    charset: 'utf8',
    target: BROWSERS,
    ...options,
    metafile: true,
    plugins: [
      {
        name: 'mini-program',
        setup({ onResolve, onLoad }) {
          onResolve({ filter: /^mini-program/ }, ({ path }) => ({ path, namespace: 'made' }))
          onLoad({ filter: /./, namespace: 'made' }, ({ path }) => ({
            contents: modules[path],
            loader: path.endsWith('.css') ? 'css' : 'js',
            resolveDir: MINIPROGRAM,
          }))
        },
      },
    ],
  })
  /** @param {string} name @returns {string[]} an entry's file, and those that it cannot start without */
  return (name) =>
    Object.entries(metafile.outputs)
      .filter(([path]) => basename(path).startsWith(`${name}-`))
      .flatMap(([path, { imports }]) => [
        path,
        ...imports.filter(({ kind }) => kind === 'import-statement').map((used) => used.path),
      ])
      .map((path) => basename(path))
}

/**
 * Every file that changes between versions has its content's hash in its name, so no page can load two versions.
 * @param {string} folder it is emptied first
 */
export async function buildWeb(folder) {
  rmSync(folder, { recursive: true, force: true })
  const { texts } = readPackage(MINIPROGRAM)
  const wasm = readFileSync(join(GENERATED, 'wuziqi.wasm'))
  const wasmFile = `wuziqi-${createHash('sha256').update(wasm).digest('hex').slice(0, 8)}.wasm`
  writeIfChanged(join(folder, wasmFile), wasm)
  const modules = {
    ...codeModules(texts),
    'mini-program/wasm': `export const wasmAddress = '${wasmFile}'`,
    'mini-program/worker': "import '../web/worker.mjs'; import './workers/search.js'",
    'mini-program/styles.css': `@import '../web/styles.css'; ${compileStyles(texts)}`,
  }

  const others = await bundle(folder, modules, {
    entryPoints: { worker: 'mini-program/worker', styles: 'mini-program/styles.css' },
  })
  const index = `export { first } from 'mini-program/first'
    export const loadRest = async () => (await import('mini-program/rest')).default
    export const workerAddress = '${others('worker')[0]}'`
  const scripts = await bundle(
    folder,
    { ...modules, 'mini-program': index },
    { entryPoints: ['main.mjs'], format: 'esm', splitting: true },
  )

  const [main, ...chunks] = scripts('main')
  const tags = [
    `<link rel="stylesheet" href="${others('styles')[0]}">`,
    `<script type="module" src="${main}"></script>`,
    ...chunks.map((chunk) => `<link rel="modulepreload" href="${chunk}">`),
    `<link rel="preload" as="fetch" href="${wasmFile}">`,
  ]
  const page = readFileSync(join(WEB, 'index.html'), 'utf8').replace(/<!--.*-->/, tags.join('\n'))
  writeIfChanged(join(folder, 'index.html'), page)
  for (const name of ['icon.svg', 'icon.png', 'app.webmanifest'])
    copyFileSync(join(WEB, name), join(folder, name))

  await generateSW({
    globDirectory: folder,
    globPatterns: ['*'],
    swDest: join(folder, 'service-worker.js'),
    dontCacheBustURLsMatching: /-\w{8}\./,
    // Chat programs add a query to the links that they open.
    ignoreURLParametersMatching: [/./],
    cacheId: 'wuziqi',
    cleanupOutdatedCaches: true,
    clientsClaim: true,
    inlineWorkboxRuntime: true,
    sourcemap: false,
  })
}

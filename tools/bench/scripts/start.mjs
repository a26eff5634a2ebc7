// A first launch, from the first script to the play page's own game on the board.
// The host does next to nothing, so that all the time is the mini-program's.

/** @typedef {Record<string, any>} Loose */

const WIDTH = 360
// More than any chain of promises in the launch.
const TURNS_TO_SETTLE = 100
const nothing = () => {}

/** An object on which any other call does nothing. @param {Loose} known */
const obliging = (known) =>
  new Proxy(known, { get: (target, name) => (name in target ? target[String(name)] : nothing) })

/** @param {Loose} context */
function canvasQuery(context) {
  const found = { left: 0, top: 0, width: WIDTH, height: WIDTH, node: { getContext: () => context } }
  /** @type {Loose} */
  const query = { exec: (/** @type {Function} */ take) => take([found]) }
  for (const step of ['select', 'fields', 'boundingClientRect']) query[step] = () => query
  return query
}

/** @param {Loose} members @param {Loose} data */
function instance(members, data) {
  const setData = (/** @type {Loose} */ changes, then = nothing) => Object.assign(data, changes) && then()
  return { ...members, data, setData }
}

/** @param {{ open: (globals: Loose) => { require: (path: string) => unknown }, now: () => number }} host */
export default async function ({ open, now }) {
  /** @type {Loose} */
  const defined = {}
  let shapes = 0
  const gradient = () => obliging({})
  const context = obliging({
    createLinearGradient: gradient,
    createRadialGradient: gradient,
    fillRect: () => (shapes += 1),
  })
  const { require } = open({
    App: (/** @type {Loose} */ app) => (defined.app = app),
    getApp: () => defined.app,
    Page: (/** @type {Loose} */ page) => (defined.page = page),
    Component: (/** @type {Loose} */ board) => (defined.board ??= board),
    getCurrentPages: () => [],
    setTimeout: nothing,
    clearTimeout: nothing,
    wx: obliging({
      getAppBaseInfo: () => ({ language: 'zh_CN', theme: 'light' }),
      getDeviceInfo: () => ({ platform: 'ios' }),
      getWindowInfo: () => ({ pixelRatio: 3, windowWidth: WIDTH, windowHeight: 640 }),
      getStorageSync: () => '',
      getStorageInfoSync: () => ({ keys: [], currentSize: 0, limitSize: 10240 }),
      createWorker: () => obliging({}),
    }),
  })

  const start = now()
  const names = ['button', 'face', 'result', 'seat', 'sheet', 'status', 'tournament']
  const components = ['wuziqi/step/index.js', ...names.map((name) => `components/${name}/index.js`)]
  for (const path of ['app.js', 'wuziqi/board/index.js', ...components, 'pages/play/play.js']) require(path)
  const { methods, properties, data, lifetimes } = defined.board
  const defaults = Object.fromEntries(Object.entries(properties).map(([name, { value }]) => [name, value]))
  /** @type {Loose} */
  const page = instance({ ...defined.page, selectComponent: () => board }, {})
  /** @type {Loose} */
  const board = instance(
    { ...methods, createSelectorQuery: () => canvasQuery(context) },
    { ...defaults, ...data },
  )
  await new Promise((resolve, reject) => {
    board.triggerEvent = (/** @type {string} */ name, /** @type {Loose} */ detail) => {
      if (name === 'error') reject(new Error(detail.message))
      if (name === 'ready') resolve(page.onBoardReady({ currentTarget: {}, detail }))
    }
    lifetimes.attached.call(board)
    for (const event of ['onLoad', 'onShow']) page[event]?.({})
    lifetimes.ready.call(board)
  })
  for (let turn = 0; turn < TURNS_TO_SETTLE; turn += 1) await null
  const millis = now() - start
  if (shapes === 0 || !page.data.status) throw new Error('the play page did not show its game')
  return millis
}

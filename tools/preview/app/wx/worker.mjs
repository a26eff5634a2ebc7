import { clockGlobals } from '../clock.mjs'
import {
  code,
  copy,
  createSignal,
  device,
  isPackaged,
  readConfig,
  report,
  strict,
  violation,
} from '../context.mjs'

const SLOW_START_MILLIS = 4000

/** @type {{ kill: () => void } | undefined} a killed worker counts until it is terminated, as WeChat asks */
let current

export const hasWorker = () => current !== undefined

/** Does what the system may do to a worker at any time. */
export function killWorker() {
  if (!current) throw new Error('There is no worker to kill')
  current.kill()
}

/** @param {string} entry @param {{ useExperimentalWorker?: boolean }} [options] */
export function createWorker(entry, options = {}) {
  if (current) throw violation('createWorker: terminate() the last worker first')
  const thread = startThread(entry, options)
  const send = sender(thread)
  const [message, killed, error] = [createSignal(), createSignal(), createSignal()]
  let isAlive = true
  /** @param {string} event */
  function stop(event) {
    device.log('worker', { event })
    isAlive = false
    thread.terminate()
  }
  thread.onerror = (event) => {
    event.preventDefault()
    report(new Error(`In the worker: ${event.message}`))
  }
  thread.onmessage = ({ data }) => {
    if (device.faults.worker === 'silent') return
    device.log('worker', { event: 'reply', message: JSON.parse(data) })
    device.unlessSlow('worker', () => isAlive && message.emit(JSON.parse(data)))
  }
  const running = {
    kill() {
      stop('kill')
      if (options.useExperimentalWorker) killed.emit({})
    },
  }
  current = running
  return strict('Worker', {
    onMessage: message.on,
    onProcessKilled: killed.on,
    onError: error.on,
    postMessage(/** @type {object} */ data) {
      device.log('worker', { event: 'request', message: copy(data) })
      send(JSON.stringify(data))
    },
    terminate() {
      stop('terminate')
      if (current === running) current = undefined
    },
  })
}

/** A worker that is slow to start gets its messages, in order, once it has. @param {Worker} thread */
function sender(thread) {
  const started = new Promise((resolve) => {
    if (device.faults.worker === 'slow-start') clockGlobals.setTimeout(resolve, SLOW_START_MILLIS)
    else resolve(undefined)
  })
  return (/** @type {string} */ json) => void started.then(() => thread.postMessage(json))
}

/** @param {string} entry @param {{ useExperimentalWorker?: boolean }} options */
function startThread(entry, { useExperimentalWorker = false }) {
  const folder = `${readConfig('app').workers}/`
  if (!entry.startsWith(folder) || !isPackaged(entry)) {
    throw violation(`createWorker: ${entry} is not in the folder that app.json names as "workers"`)
  }
  const isRefused = device.faults.worker === 'no-experimental' && useExperimentalWorker
  if (isRefused || device.faults.worker === 'failing') throw new Error('createWorker:fail')
  device.log('worker', { event: 'create' })
  const paths = code.paths.filter(isPackaged)
  const scripts = Object.fromEntries(
    paths.filter((path) => path.startsWith(folder)).map((path) => [path, code.texts[path]]),
  )
  const wasmPaths = device.faults.wasm === 'failing' ? [] : paths.filter((path) => !path.startsWith(folder))
  const thread = new Worker('/app/worker-main.js')
  thread.postMessage({ entry, scripts, wasmPaths })
  return thread
}

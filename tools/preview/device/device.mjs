import { Screen } from './screen.mjs'

/**
 * @typedef {object} Faults docs/testing.md says what each does
 * @property {'failing' | 'slow'} [wasm]
 * @property {'failing'} [canvas]
 * @property {'full' | 'failing'} [storage]
 * @property {number} [writesLeft]
 * @property {'failing' | 'no-experimental' | 'silent' | 'slow' | 'slow-start'} [worker]
 * @property {'denied'} [clipboard]
 * @property {'denied'} [filePicker]
 * @property {'denied'} [album]
 * @property {'failing'} [files]
 * @property {'client-only'} [touches]
 * @property {'lost' | 'no-changed-touches'} [touchEnd]
 * @property {'failing'} [audio]
 * @property {'absent'} [theme]
 * @property {'on-timers'} [promises]
 * @property {'no-now'} [performance]
 */

/**
 * @typedef {object} Options
 * @property {boolean} [interactive] a person, not a test, holds the phone
 * @property {string} [language]
 * @property {string} [platform]
 * @property {{ top: number, bottom: number }} [safeArea] insets
 * @property {string[]} [without] files of the code package to treat as missing
 * @property {Faults} [faults]
 */

/** What belongs to the phone and so survives the mini-program. */
export class Device {
  /** @type {Map<string, string>} each value as JSON */
  storage = new Map()
  /** @type {Map<string, Uint8Array>} */
  files = new Map()
  /** @type {Record<string, unknown[]>} */
  logs = {}
  /** @type {{ name: string, bytes: Uint8Array } | undefined} what the file picker will be given in a test */
  chatFile
  /** @type {import('../app/main.mjs').Controls | undefined} set by the running mini-program */
  app
  clipboard = ''
  clockShift = 0
  /** @type {number | null} while set, the clock moves only when a test advances it */
  stoppedAt = null
  launchUrl = ''
  onStorageChange = () => {}
  /** @type {(() => void)[]} */
  #held = []

  /** @param {Options} options */
  constructor({ interactive = false, language = 'zh_CN', platform = 'ios', safeArea, without, faults }) {
    this.interactive = interactive
    this.language = language.replace('-', '_')
    this.platform = platform
    this.safeArea = safeArea ?? { top: 0, bottom: 0 }
    this.without = without ?? []
    this.faults = faults ?? {}
    this.screen = new Screen(this)
  }

  /** @param {string} url a page's path and query, or nothing for the first page */
  launch(url) {
    this.launchUrl = url
    return this.screen.load('/app/index.html')
  }

  /** Ends the mini-program with no warning to it. */
  kill() {
    this.app = undefined
    this.#held = []
    return this.screen.load('about:blank')
  }

  /** @param {string} kind @param {unknown} entry */
  log(kind, entry) {
    if (!this.interactive) (this.logs[kind] ??= []).push(entry)
    else if (kind === 'error') this.screen.showError(String(entry))
  }

  /** @param {Faults} faults */
  setFaults(faults) {
    Object.assign(this.faults, faults)
    for (const retry of this.#held.splice(0)) retry()
  }

  /**
   * Holds an action back for as long as its part is slow.
   * @param {'wasm' | 'worker'} part
   * @param {() => void} action
   */
  unlessSlow(part, action) {
    if (this.faults[part] === 'slow') this.#held.push(() => this.unlessSlow(part, action))
    else action()
  }
}

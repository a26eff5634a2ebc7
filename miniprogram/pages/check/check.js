// Tries what the game needs of this phone, and shows a report that can be copied into a bug report.
const { words } = require('../../locale/index.js')
const { CHECKS, deviceLines } = require('../../platform/checks.js')
const { toast } = require('../../platform/dialogs.js')
const { copy } = require('../../platform/exchange.js')
const { messageOf } = require('../../wuziqi/core.js')
const { definePage } = require('../kit/screen.js')

const SIGNS = { waiting: '…', passed: '✓', failed: '✕' }
const IDS = /** @type {(keyof CHECKS)[]} */ (Object.keys(CHECKS))

/** @param {keyof CHECKS} id @param {keyof SIGNS} state @param {string} text */
const rowOf = (id, state, text) => ({ id, name: words().check.names[id], state, sign: SIGNS[state], text })

class CheckPage {
  /** @param {Screen} screen */
  constructor(screen) {
    this.screen = screen
    this.device = deviceLines().join('\n')
    /** @type {ReturnType<typeof rowOf>[]} */
    this.rows = []
    this.isRunning = false
  }

  start() {
    this.onRun()
  }

  /** The picture that its row speaks of may not survive the background. */
  show() {
    if (!this.isRunning) this.check('canvas').then(() => this.screen.refresh())
  }

  view() {
    return { device: this.device, rows: this.rows, isRunning: this.isRunning }
  }

  /** @param {keyof CHECKS} id */
  async check(id) {
    const { screen } = this
    /** @param {() => void} close */
    const whenLeft = (close) => void (screen.isClosed ? close() : screen.own({ close }))
    this.rows[IDS.indexOf(id)] = await CHECKS[id]({ words: words().check, whenLeft }).then(
      (text) => rowOf(id, 'passed', text),
      (error) => rowOf(id, 'failed', messageOf(error)),
    )
  }

  async onRun() {
    const { screen } = this
    if (this.isRunning) return
    this.rows = IDS.map((id) => rowOf(id, 'waiting', ''))
    this.isRunning = true
    // The canvas is in one of the rows.
    await screen.drawn()
    for (const [index, id] of IDS.entries()) {
      if (screen.isClosed) return
      await this.check(id)
      this.isRunning = index + 1 < IDS.length
      screen.refresh()
    }
    screen.dropAll()
  }

  onCopy() {
    const { title, cannotCopy } = words().check
    const lines = this.rows.map(({ sign, name, text }) => `${sign} ${name}: ${text}`)
    copy([title, this.device, ...lines].join('\n')).then((isCopied) => isCopied || toast(cannotCopy))
  }
}

definePage(CheckPage, { words: 'check' })

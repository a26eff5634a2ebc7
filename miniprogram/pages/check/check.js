// Tries what the game needs of this phone, and shows a report that can be copied into a bug report.
const { toast } = require('../../services/dialogs.js')
const { copy } = require('../../services/exchange.js')
const { guardedPage } = require('../../services/taps.js')
const { messageOf } = require('../../wuziqi/core.js')
const { CHECKS, deviceLines } = require('./checks.js')
const { checkWords } = require('./words.js')

/** @typedef {{ id: keyof CHECKS, name: string, state: keyof SIGNS, sign: string, text: string }} Row */

const SIGNS = { waiting: '…', passed: '✓', failed: '✕' }
const IDS = /** @type {(keyof CHECKS)[]} */ (Object.keys(CHECKS))

guardedPage({
  data: { device: '', rows: /** @type {Row[]} */ ([]), isRunning: false },
  /** @type {(() => void)[]} what the run in hand has to stop and free */
  stops: [],

  onLoad() {
    const { title, labels } = checkWords()
    wx.setNavigationBarTitle({ title })
    this.setData({ labels, device: deviceLines().join('\n') })
  },

  onReady() {
    this.onRun()
  },

  onUnload() {
    this.stop()
  },

  async onRun() {
    if (this.data.isRunning) return
    const words = checkWords()
    /** @type {(id: Row['id'], state: Row['state'], text: string) => Row} */
    const row = (id, state, text) => ({ id, name: words.names[id], state, sign: SIGNS[state], text })
    const stops = (this.stops = /** @type {(() => void)[]} */ ([]))
    /** @param {() => void} stop */
    const whenLeft = (stop) => void (stops === this.stops ? stops.push(stop) : stop())
    const rows = IDS.map((id) => row(id, 'waiting', ''))
    // The canvas is in one of the rows.
    await new Promise((resolve) => this.setData({ isRunning: true, rows }, () => resolve(null)))
    for (const [index, id] of IDS.entries()) {
      const done = await CHECKS[id]({ words, whenLeft }).then(
        (text) => row(id, 'passed', text),
        (error) => row(id, 'failed', messageOf(error)),
      )
      if (stops !== this.stops) return
      this.setData({ [`rows[${index}]`]: done })
    }
    this.stop()
    this.setData({ isRunning: false })
  },

  onCopy() {
    const { title, cannotCopy } = checkWords()
    const lines = this.data.rows.map(({ sign, name, text }) => `${sign} ${name}: ${text}`)
    copy([title, this.data.device, ...lines].join('\n')).then((isCopied) => isCopied || toast(cannotCopy))
  },

  stop() {
    this.stops.forEach((stop) => stop())
    this.stops = []
  },
})

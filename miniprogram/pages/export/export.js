// Gives out text by the clipboard or as a file. The box works where neither is permitted.
const { clock } = require('../../services/clock.js')
const { canSendFile } = require('../../services/device.js')
const { copy, sendFile } = require('../../services/exchange.js')
const { guardedPage } = require('../../services/taps.js')
const { load } = require('../../wuziqi/index.js')
const { passed } = require('../shared/passed.js')
const { Work } = require('../shared/progress.js')
const { refusalText } = require('../shared/refusals.js')
const { dayText } = require('../shared/words.js')
const { formsOf } = require('./sources.js')
const { exportWords } = require('./words.js')

// More would make the text box slow.
const ITEMS_IN_A_PART = 100
// `setData` takes at most 1 MB, and a character is up to three bytes.
const LONGEST_SHOWN = 300000

guardedPage({
  data: { chosen: 0, parts: /** @type {string[]} */ ([]), part: 0, text: '', warning: '' },
  forms: /** @type {import('./sources.js').Form[]} */ ([]),
  items: /** @type {string[]} */ ([]),
  work: /** @type {Work | null} */ (null),

  onLoad() {
    const { title, labels, formats, nothing, byHand } = exportWords()
    const { source } = passed
    this.work = new Work(this)
    wx.setNavigationBarTitle({ title })
    this.setData({ labels })
    load()
      .then((wuziqi) => {
        this.forms = formsOf(wuziqi, source)
        this.setData({ forms: this.forms.map(({ id }) => ({ id, name: formats[id].name })) })
        if (!source) return this.setData({ warning: nothing })
        this.write(0, 'message' in source ? byHand : '')
      })
      .catch((error) => this.setData({ warning: refusalText(error) }))
  },

  onUnload() {
    if (this.work) this.work.stop()
    this.work = null
  },

  /** The text is made beforehand, as a file can only be sent straight from a tap. @param {number} chosen */
  write(chosen, warning = '') {
    const [{ formats, skipped, nothing, whole }, form] = [exportWords(), this.forms[chosen]]
    const hasFile = Boolean(form.extension) && canSendFile()
    this.items = []
    this.setData({
      chosen,
      how: formats[form.id].how,
      hasFile,
      parts: [],
      text: '',
      note: '',
      hasText: false,
      warning,
    })
    if (!this.work) return
    this.work.run(form.write(), {
      canStop: true,
      onError: (error) => this.setData({ warning: refusalText(error) }),
      onDone: ({ items, unreadable }) => {
        const count = Math.ceil(items.length / ITEMS_IN_A_PART)
        const parts =
          count > 1 ? [whole, ...Array.from({ length: count }, (_, index) => String(index + 1))] : []
        this.items = items
        this.setData({
          parts,
          hasText: count > 0,
          warning: unreadable ? skipped(unreadable) : count ? warning : nothing,
        })
        this.show(0)
      },
    })
  },

  /** @param {number} part from 1; 0 for the whole */
  textOf(part) {
    const { header } = this.forms[this.data.chosen]
    const items = part ? this.items.slice((part - 1) * ITEMS_IN_A_PART, part * ITEMS_IN_A_PART) : this.items
    return (header && items.length > 0 ? header(items.length) : '') + items.join('')
  },

  /** @param {number} part */
  show(part) {
    const { parts, tooLong } = exportWords()
    const text = part === 0 && this.data.parts.length > 0 ? null : this.textOf(part)
    const fits = text !== null && text.length <= LONGEST_SHOWN
    this.setData({ part, text: fits ? text : '', note: fits ? '' : text === null ? parts : tooLong })
  },

  /** @param {WechatMiniprogram.CustomEvent} event */
  onChoose({ currentTarget: { dataset } }) {
    this.write(dataset.index)
  },

  /** @param {WechatMiniprogram.CustomEvent} event */
  onPart({ currentTarget: { dataset } }) {
    this.show(dataset.index)
  },

  onStop() {
    if (this.work) this.work.stop()
    this.setData({ warning: exportWords().stopped })
  },

  onCopy() {
    if (this.items.length === 0) return
    copy(this.textOf(this.data.part)).then(
      (isCopied) => isCopied || this.setData({ warning: exportWords().byHand }),
    )
  },

  onSendFile() {
    if (this.items.length === 0) return
    const { id, extension } = this.forms[this.data.chosen]
    const name = `wuziqi-${id === 'backup' ? 'backup-' : ''}${dayText(clock.now())}.${extension}`
    sendFile(name, this.textOf(0)).then((isSent) => isSent || this.setData({ warning: exportWords().noFile }))
  },
})

// Gives out text by the clipboard or as a file. The box works where neither is permitted.
const { copy, sendFile } = require('../../services/exchange.js')
const { guardedPage } = require('../../services/taps.js')
const { load } = require('../../wuziqi/index.js')
const { passed } = require('../shared/passed.js')
const { refusalText } = require('../shared/refusals.js')
const { dayText } = require('../shared/words.js')
const { formsOf } = require('./sources.js')
const { exportWords } = require('./words.js')

// `setData` takes at most 1 MB, and a character is up to three bytes.
const LONGEST_SHOWN = 300000

guardedPage({
  data: { chosen: 0, text: '', warning: '' },
  forms: /** @type {import('./sources.js').Form[]} */ ([]),
  text: '',

  onLoad() {
    const { title, labels, nothing } = exportWords()
    wx.setNavigationBarTitle({ title })
    this.setData({ labels })
    load()
      .then(({ Game }) => {
        this.forms = formsOf(Game, passed.source)
        this.setData({ forms: this.forms.map(({ id, name }) => ({ id, name })) })
        if (this.forms.length > 0) this.show(0)
        else this.setData({ warning: nothing })
      })
      .catch((error) => this.setData({ warning: refusalText(error) }))
  },

  /** @param {number} chosen */
  show(chosen) {
    const { how, write, file } = this.forms[chosen]
    let written
    try {
      written = write()
    } catch (error) {
      written = { text: '', warning: refusalText(error) }
    }
    this.text = written.text
    const isTooLong = this.text.length > LONGEST_SHOWN
    const warning = isTooLong ? exportWords().tooLong : written.warning || ''
    this.setData({
      chosen,
      how,
      warning,
      text: isTooLong ? '' : this.text,
      hasText: Boolean(this.text),
      hasFile: Boolean(file),
    })
  },

  /** @param {WechatMiniprogram.CustomEvent} event */
  onChoose({ currentTarget: { dataset } }) {
    this.show(dataset.index)
  },

  onCopy() {
    if (!this.text) return
    copy(this.text).then((isCopied) => isCopied || this.setData({ warning: exportWords().byHand }))
  },

  onSendFile() {
    const file = this.text && this.forms[this.data.chosen].file
    if (!file) return
    const { text, warning = '' } = file.write()
    sendFile(`wuziqi-${dayText(Date.now())}.${file.extension}`, text).then((isSent) => {
      this.setData({ warning: isSent ? warning : exportWords().noFile })
    })
  },
})

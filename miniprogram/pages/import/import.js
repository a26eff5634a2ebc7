// Takes a record, or with `?want=code` a friend's code, from a text box, the clipboard or a chat's file.
const { choose } = require('../../services/dialogs.js')
const { chooseFile, paste } = require('../../services/exchange.js')
const { openPage, replacePage } = require('../../services/navigation.js')
const { guardedPage } = require('../../services/taps.js')
const { load } = require('../../wuziqi/index.js')
const { pathOfCodeIn } = require('../shared/codes.js')
const { RECORD_SIZES, RULES } = require('../shared/options.js')
const { passed } = require('../shared/passed.js')
const { refusalText } = require('../shared/refusals.js')
const { gameWords } = require('../shared/words.js')
const { importWords } = require('./words.js')

// Longer text is read, but not put in the box, where it would slow the page.
const LONGEST_SHOWN = 20000

guardedPage({
  data: { wantsCode: false, text: '', isUnseen: false, refusal: '' },
  /** What was typed, pasted or chosen last. */
  input: /** @type {string | ArrayBuffer} */ (''),
  typed: '',
  known: /** @type {import('../../wuziqi/game.js').GameOptions} */ ({}),

  /** @param {Record<string, string | undefined>} query */
  onLoad({ want }) {
    const words = importWords()
    const mode = want === 'code' ? words.code : words.record
    this.known = {}
    wx.setNavigationBarTitle({ title: mode.title })
    this.setData({
      wantsCode: want === 'code',
      mode,
      labels: words.labels,
      rule: words.anyRule,
      size: words.anySize,
    })
  },

  onUnload() {
    passed.reading = null
  },

  /** @param {WechatMiniprogram.CustomEvent} event */
  onType({ detail }) {
    this.input = this.typed = detail.value
    if (this.data.refusal || this.data.isUnseen) this.setData({ refusal: '', isUnseen: false })
  },

  /**
   * Some phones send no `input` event for text pasted from the keyboard's own clipboard.
   * @param {WechatMiniprogram.CustomEvent} event
   */
  onLeaveBox(event) {
    if (event.detail.value !== this.typed) this.onType(event)
    // Or pasting the same text again would change no data, and the box would keep its edits.
    if (this.typed.length <= LONGEST_SHOWN) this.setData({ text: this.typed })
  },

  onPaste() {
    paste().then((text) => (text === null ? this.refuse({ code: 'no-clipboard' }) : this.take(text)))
  },

  onChooseFile() {
    chooseFile().then(
      (bytes) => bytes !== null && this.take(bytes),
      (error) => this.refuse(error),
    )
  },

  /** @param {string | ArrayBuffer} input an empty clipboard leaves what was typed */
  take(input) {
    const fits = typeof input === 'string' && input.length <= LONGEST_SHOWN
    if (input) {
      this.input = input
      this.setData(fits ? { text: input, isUnseen: false } : { isUnseen: true })
    }
    this.onOpen()
  },

  onChooseRule() {
    const names = [importWords().anyRule, ...RULES.map((rule) => gameWords().rules[rule])]
    choose(names, (index) => {
      this.known.rule = RULES[index - 1]
      this.setData({ rule: names[index] })
    })
  },

  onChooseSize() {
    const names = [importWords().anySize, ...RECORD_SIZES.map(gameWords().lines)]
    choose(names, (index) => {
      this.known.size = RECORD_SIZES[index - 1]
      this.setData({ size: names[index] })
    })
  },

  onOpen() {
    this.setData({ refusal: '' })
    load()
      .then(({ Game }) => this.read(Game))
      .catch((error) => this.refuse(error))
  },

  /**
   * A name in a record may look like a damaged code, so that is the complaint only if it is no record either.
   * @param {import('../../wuziqi/index.js').Wuziqi['Game']} Game
   */
  read(Game) {
    try {
      replacePage(pathOfCodeIn(Game, typeof this.input === 'string' ? this.input : ''))
    } catch (notCode) {
      if (this.data.wantsCode) throw notCode
      try {
        this.openRecord(Game)
      } catch (notRecord) {
        const isMeantAsCode =
          Object(notCode).code !== 'no-share-code' && Object(notRecord).code === 'record-empty'
        throw isMeantAsCode ? notCode : notRecord
      }
    }
  },

  /**
   * Read here first, so that a refusal is shown beside the text that can be mended.
   * @param {import('../../wuziqi/index.js').Wuziqi['Game']} Game
   */
  openRecord(Game) {
    Game.fromRecord(this.input, this.known).free()
    passed.reading = { input: this.input, options: Object.assign({}, this.known) }
    openPage('/pages/replay/replay')
  },

  /** @param {unknown} error */
  refuse(error) {
    this.setData({ refusal: refusalText(error) })
  },
})

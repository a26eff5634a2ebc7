// Steps through a game from the history (`?name=`), a card (`?code=`) or the import page.
const { choose, tell, toast } = require('../../services/dialogs.js')
const history = require('../../services/history.js')
const { guardedPage } = require('../../services/taps.js')
const { load } = require('../../wuziqi/index.js')
const { RECORD_SIZES, RULES } = require('../shared/options.js')
const { openExport } = require('../shared/passed.js')
const { resultCard } = require('../shared/pictures.js')
const { playOn } = require('../shared/play-on.js')
const { refusalText } = require('../shared/refusals.js')
const { gameWords } = require('../shared/words.js')
const { find, fromReading, heading, leftOutText, remarks } = require('./subject.js')
const { replayWords } = require('./words.js')

/** @typedef {import('./subject.js').Subject} Subject */
/** @typedef {WechatMiniprogram.CustomEvent} PageEvent */

// After these the board is still undecided.
const DECLARED = [null, 'resign', 'time', 'agreed']

guardedPage({
  data: {
    heading: /** @type {ReturnType<typeof heading> | null} */ (null),
    shown: 0,
    remark: '',
    refusal: '',
  },
  query: /** @type {Record<string, string | undefined>} */ ({}),
  open: /** @type {Subject & { Game: import('./subject.js').Games, remarks: string[] } | null} */ (null),
  isGone: false,

  /** @param {Record<string, string | undefined>} query */
  onLoad(query) {
    const { title, labels, refused } = replayWords()
    this.query = query
    wx.setNavigationBarTitle({ title })
    this.setData({ labels, refused })
  },

  onUnload() {
    this.isGone = true
    if (this.open) this.open.game.free()
    this.open = null
  },

  onBoardReady() {
    load()
      .then(({ Game }) => {
        if (this.isGone) return
        const subject = find(Game, this.query)
        this.show(Game, subject)
        const content = leftOutText(subject.game)
        if (content && subject.reading) tell({ title: replayWords().leftOut, content })
      })
      .catch((error) => this.setData({ refusal: refusalText(error) }))
  },

  /**
   * @param {import('./subject.js').Games} Game
   * @param {Subject} subject
   */
  show(Game, subject) {
    const last = this.open
    this.open = Object.assign({ Game, remarks: remarks(subject.game) }, subject)
    this.selectComponent('#board').attach(subject.game)
    if (last) last.game.free()
    this.setData({ heading: heading(subject) })
    this.showMove(Infinity)
  },

  /** @param {number} wanted */
  showMove(wanted) {
    if (!this.open) return
    const shown = Math.max(0, Math.min(wanted, this.open.remarks.length - 1))
    this.selectComponent('#board').apply(this.open.game.showMove(shown))
    this.setData({ shown, remark: this.open.remarks[shown] })
  },

  /** @param {PageEvent} event */
  onStep({ currentTarget: { dataset } }) {
    this.showMove(this.data.shown + Number(dataset.by))
  },

  /** @param {PageEvent} event */
  onSlide({ detail }) {
    if (detail.value !== this.data.shown) this.showMove(detail.value)
  },

  onChangeRule() {
    choose(
      RULES.map((rule) => gameWords().rules[rule]),
      (index) => this.readAgain({ rule: RULES[index] }),
    )
  },

  onChangeSize() {
    choose(RECORD_SIZES.map(gameWords().lines), (index) => this.readAgain({ size: RECORD_SIZES[index] }))
  },

  /** @param {import('../../wuziqi/game.js').GameOptions} changes if the moves do not fit, the game stays */
  readAgain(changes) {
    if (!this.open || !this.open.reading) return
    const { Game, game, reading } = this.open
    const options = Object.assign({ id: game.info().id }, reading.options, changes)
    try {
      this.show(Game, fromReading(Game, { input: reading.input, options }))
    } catch (error) {
      tell({ title: replayWords().unchanged, content: refusalText(error) })
    }
  },

  onPlayOn() {
    if (!this.open) return
    const [{ game, side, level, grade }, { shown }, words] = [this.open, this.data, replayWords()]
    if (shown === game.moves().length && !DECLARED.includes(game.info().ending)) toast(words.stepBack)
    else
      choose(words.opponents, (index) =>
        playOn(game, { count: shown, opponent: index === 0 ? 'person' : 'computer', side, level, grade }),
      )
  },

  onKeep() {
    if (!this.open) return
    const { game } = this.open
    // Named apart from a game of the same id that was played here, which it must not replace.
    this.open.isKept = history.keep(
      game,
      { opponent: 'record' },
      `record-${game.info().id}-${game.moves().length}`,
    )
    if (this.open.isKept) toast(replayWords().kept)
    this.setData({ heading: heading(this.open) })
  },

  onExport() {
    if (this.open) openExport({ save: this.open.game.save() })
  },

  onShareAppMessage() {
    if (!this.open) return { title: gameWords().app, path: '/pages/play/play' }
    return resultCard(this.open.game)
  },
})

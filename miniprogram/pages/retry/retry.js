// Plays the reviewed game again from one of its positions (`?moves=`). Nothing here is saved or scored.
const { Hints } = require('../../controllers/hint.js')
const { Match, seat } = require('../../controllers/match.js')
const { clock, random } = require('../../services/clock.js')
const { toast } = require('../../services/dialogs.js')
const { stonePlaced } = require('../../services/feedback.js')
const { goBack } = require('../../services/navigation.js')
const { guardedPage, ignoresTouch } = require('../../services/taps.js')
const { computer, load } = require('../../wuziqi/index.js')
const { hintText } = require('../shared/hint-words.js')
const { passed } = require('../shared/passed.js')
const { announce, isAnnouncing, noteEnding, pieces, verdict } = require('../shared/result.js')
const { boardSettings, settings } = require('../shared/settings.js')
const { gameWords } = require('../shared/words.js')
const { retryWords } = require('./words.js')

/**
 * The same computer, or the same two people. For a friend or a stranger, the player's usual computer stands in.
 * @param {import('../shared/open-review.js').About} about
 */
function opponentFor({ opponent, level, grade }) {
  if (opponent === 'person') return {}
  return level && !grade ? { level } : { grade: grade || settings().grade }
}

guardedPage({
  data: { refusal: '', movable: 'none' },
  subject: /** @type {import('../shared/open-review.js').Subject | null} */ (null),
  /** How many moves of the game stay. */
  start: 0,
  match: /** @type {Match | null} */ (null),
  hints: /** @type {Hints | null} */ (null),
  isShown: false,
  isGone: false,

  /** @param {Record<string, string | undefined>} query */
  onLoad({ moves }) {
    const { title, labels, gone } = retryWords()
    this.subject = passed.review
    this.start = Number(moves) || 0
    this.hints = new Hints({ computer, onChange: () => this.refresh() })
    wx.setNavigationBarTitle({ title })
    this.setData({ labels, look: boardSettings(settings().size), refusal: this.subject ? '' : gone })
  },

  onShow() {
    this.isShown = true
    if (this.match) this.match.setPaused(false)
  },

  onHide() {
    this.isShown = false
    if (this.hints) this.hints.clear()
    if (this.match) this.match.setPaused(true)
  },

  onUnload() {
    this.isGone = true
    if (this.hints) this.hints.clear()
    if (this.match) this.match.free()
    this.match = null
  },

  /** Also when the board is ready, and so the module has loaded. */
  onRestart() {
    load().then((wuziqi) => !this.isGone && this.begin(wuziqi))
  },

  /** @param {import('../../wuziqi/index.js').Wuziqi} wuziqi */
  begin(wuziqi) {
    const { subject, hints, match: last } = this
    if (!subject || !hints) return
    const [board, whole] = [this.selectComponent('#board'), wuziqi.Game.restore(subject.save)]
    const game = whole.copy(this.start)
    whole.free()
    const { turn, size } = game.info()
    const seating = Object.assign({ near: subject.side || turn || undefined }, opponentFor(subject))
    const match = new Match({ clock, random, computer }, seat(wuziqi, game, seating), {
      paint: (frame) => board.apply(frame),
      onChange: () => this.refresh(),
      onPlay(frame) {
        if (frame.placed) stonePlaced(settings())
        noteEnding(frame)
        hints.clear()
      },
    })
    this.match = match
    hints.clear()
    this.setData({ look: boardSettings(size), movable: match.movable() })
    board.attach(game, Object.assign(match.hooks(), { ignoresTouch }))
    if (last) last.free()
    match.setPaused(!this.isShown)
  },

  refresh() {
    const { match, hints } = this
    if (!match || !hints) return
    const [words, info, { grade }] = [retryWords(), match.game.info(), match.standing()]
    const aidFor = settings().threats ? match.side() || info.turn : null
    this.selectComponent('#board').apply(match.game.showMarks(hints.marks(match.game, { aidFor })))
    const turn = info.turn && (match.awaitsTouch() ? words.turn(pieces()[info.turn]) : words.thinking)
    const about = words.about(this.start + 1, grade ? gameWords().grades[grade - 1] : null)
    this.setData({
      status: turn || verdict(info, match.side()).title,
      detail: hints.isThinking ? words.seekingHint : hintText(hints, { pieces: pieces() }).text || about,
      canHint: match.awaitsTouch(),
      hint: hints.hasLine && !hints.showsLine ? words.line : words.labels.hint,
    })
  },

  onEndShown() {
    const { match } = this
    if (match && this.isShown) announce(verdict(match.game.info(), match.side()))
  },

  /** @param {WechatMiniprogram.CustomEvent} event */
  onNotice({ detail: { notice } }) {
    const text = gameWords().notices[notice]
    if (text && !isAnnouncing()) toast(text)
  },

  onHint() {
    if (this.match && this.hints && this.match.awaitsTouch()) this.hints.ask(this.match.game)
  },

  onLeave() {
    goBack()
  },
})

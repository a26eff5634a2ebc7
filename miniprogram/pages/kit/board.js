// A page's <wuziqi-board id="board">: what it shows, and how a move, a refusal and the end of a game are told.
const { confirms } = require('../../features/settings.js')
const { words } = require('../../locale/index.js')
const { verdict } = require('../../locale/phrases.js')
const { TOAST_MILLIS, toast } = require('../../platform/dialogs.js')
const { playSound, stonePlaced } = require('../../platform/feedback.js')
const { ignoresTouch } = require('../../platform/taps.js')

// From the last move until the toast has come and gone.
const ANNOUNCEMENT_MILLIS = 3000
// How long a five that was not drawn stone by stone, or a foul's rows, are in view before the toast covers them.
const LOOK_MILLIS = 900
const FADE_MILLIS = 200
const NOTICE_MILLIS = 4000

class Board {
  /**
   * @param {Parts} app
   * @param {() => WechatMiniprogram.Component.TrivialInstance | null} find the component, while its page is open
   * @param {() => void} onNotice
   */
  constructor({ settings, clock, store }, find, onNotice) {
    this.settings = settings
    this.clock = clock
    this.store = store
    this.find = find
    this.onNotice = onNotice
    /** Why the last touch placed nothing. The page shows it beside the board, since a toast would hide the cause. */
    this.notice = ''
    this.timer = 0
    this.endedAt = -Infinity
    this.wasStruck = false
    /** For what is still to come of an announcement. */
    this.endTimer = 0
    /** @type {Match | null} */
    this.match = null
  }

  /** Those that the player has chosen. */
  properties(size = this.settings.all().size) {
    const chosen = this.settings.all()
    const { theme, numbers, animate } = chosen
    return { theme, numbers, animate, confirm: confirms(chosen, size) }
  }

  /**
   * @param {import('../../wuziqi/view.js').View} view
   * @param {import('../../wuziqi/board/fingers.js').Hooks} [hooks]
   */
  attach(view, hooks = {}) {
    const [board, { ignoresTouch: isBusy = () => false, afterTouch = () => {} }] = [this.find(), hooks]
    /** @type {typeof hooks} */
    const own = {
      ignoresTouch: () => isBusy() || ignoresTouch(),
      afterTouch: (frame) => {
        if (frame.chosen) this.say('')
        afterTouch(frame)
      },
    }
    this.hush()
    this.wasStruck = false
    if (board) board.attach(view, Object.assign({}, hooks, own))
  }

  /** @param {Frame} frame */
  paint(frame) {
    const board = this.find()
    if (board) board.apply(frame)
  }

  /** A stone's sound and vibration. */
  placed() {
    stonePlaced(this.settings.all())
  }

  /** @param {import('../../platform/sounds.js').Sound} name */
  sound(name) {
    if (this.settings.all().sound) playSound(name)
  }

  /** Shows whichever match it is given: `Match.Listener`, but for `onChange`. */
  listener() {
    return {
      onMatch: (/** @type {Match} */ match) => this.showMatch(match),
      paint: (/** @type {Frame} */ frame) => this.paint(frame),
      /** @type {import('../../features/play/match.js').Listener['onPlay']} */
      onPlay: ({ placed, over, justEnded, ending, animating }, by) => {
        // With no animation, `endshown` has come already.
        if (over) this.say('')
        else this.hush()
        if (placed && by !== 'card') this.placed()
        this.endedAt = justEnded ? this.clock.now() : -Infinity
        this.wasStruck = justEnded && ending === 'five' && animating
        if (this.wasStruck) this.sound('five')
      },
    }
  }

  /** @private @param {Match} match */
  showMatch(match) {
    const [{ game }, hooks, { store }] = [match, match.hooks(), this]
    // Required late, as the first board does not need it.
    const marked = () => require('../../features/play/marked.js')
    /** @param {Frame} frame */
    const afterTouch = (frame) => {
      if (frame.chosen && match.allows('offer')) marked().keepMarked(store, game)
      hooks.afterTouch(frame)
    }
    this.match = match
    this.attach(game, Object.assign({}, hooks, { afterTouch }))
    const frame = match.allows('offer') && marked().restoreMarked(store, game)
    if (frame) this.paint(frame)
  }

  /** Follows the board's `endshown`. The toast covers the five, so that is seen before it and again after it. */
  announce() {
    const { match } = this
    if (!match) return
    const { ending } = match.game.info()
    /** @type {(millis: number, step: () => void) => void} */
    const after = (millis, step) => void (this.endTimer = this.clock.setTimeout(step, millis))
    const tell = () => {
      const { title, tone } = verdict(match.game.info(), match.side())
      toast(title, tone === 'win' ? 'success' : 'none')
      if (tone !== 'draw') this.sound(tone)
      if (this.wasStruck) after(TOAST_MILLIS + FADE_MILLIS, () => this.paint(match.game.showFive()))
    }
    this.clock.clearTimeout(this.endTimer)
    if (ending === 'foul' || (ending === 'five' && !this.wasStruck)) after(LOOK_MILLIS, tell)
    else tell()
  }

  /** Drops the notice and the rest of an announcement, when what they speak of has gone from view. */
  hush() {
    this.clock.clearTimeout(this.endTimer)
    this.say('')
  }

  /** A notice that came as the page was hidden, as by sharing, is there on its return. @param {boolean} isShown */
  setShown(isShown) {
    if (isShown) return this.say(this.notice)
    this.clock.clearTimeout(this.endTimer)
    this.clock.clearTimeout(this.timer)
  }

  /**
   * Says why a touch placed nothing, unless that would take the place of a result.
   * @param {string} notice
   * @param {Record<string, string>} [own] the page's own words
   */
  explain(notice, own = {}) {
    const text = own[notice] || words().game.notices[notice] || words().steps.own.notices[notice]
    if (text && Math.abs(this.clock.now() - this.endedAt) >= ANNOUNCEMENT_MILLIS) this.say(text)
  }

  /** @param {string} text it stays for a few seconds; empty for none */
  say(text) {
    if (!text && !this.notice) return
    this.clock.clearTimeout(this.timer)
    if (text) this.timer = this.clock.setTimeout(() => this.say(''), NOTICE_MILLIS)
    this.notice = text
    this.onNotice()
  }
}

module.exports = { Board }

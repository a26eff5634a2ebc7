// The game screen for a live game, `?room=`.
const { LiveGame } = require('../../features/live/live-game.js')
const { isFull, roomIn } = require('../../features/live/state.js')
const { words } = require('../../locale/index.js')
const { keepAwake } = require('../../platform/device.js')
const { network } = require('../../platform/network.js')
const { boardUncovered } = require('../../platform/taps.js')
const { failure } = require('../../wuziqi/core.js')
const { copyMessage } = require('../kit/codes.js')
const { boardCard, resultCard } = require('../kit/pictures.js')
const { openReview, pathOf } = require('../kit/routes.js')
const { invitation, liveDisplay, liveSheet } = require('./live-display.js')

const TICK_MILLIS = 250

class LivePage {
  /** @param {Screen} screen */
  constructor(screen) {
    const room = roomIn(String(screen.query.room))
    if (!room) throw failure('no-room', 'not a room')
    if (!network.address()) throw failure('no-server', 'no server is named')
    this.screen = screen
    this.rooms = screen.app.rooms()
    /** Whether the board has shown an end that the server has yet to confirm. */
    this.isEndShown = false
    this.isAwake = false
    this.timer = 0
    /** How the game stood when 更多 was opened; empty while that is closed. */
    this.moreAt = ''
    const listener = Object.assign(screen.board.listener(), {
      onChange: screen.later(() => this.follow()),
      onNews: (/** @type {import('../../features/live/live-game.js').News} */ news) => {
        // Any sooner, the position that comes with the news would clear the notice.
        Promise.resolve().then(screen.later(() => screen.board.say(words().live.news[news])))
      },
    })
    /** @type {LiveGame} */
    this.open = screen.own(new LiveGame(this.rooms, room, listener))
  }

  start() {
    this.open.start()
  }

  show() {
    const { screen } = this
    const tick = () => (this.timer = screen.app.clock.setTimeout(screen.later(tick), TICK_MILLIS))
    tick()
    this.open.setShown(true)
  }

  hide() {
    this.screen.app.clock.clearTimeout(this.timer)
    this.open.setShown(false)
    this.follow()
  }

  view() {
    const { screen, open, moreAt } = this
    return Object.assign(liveDisplay(screen.board, open), { sheet: moreAt !== '' && liveSheet(open) })
  }

  share() {
    const [{ app }, { match, state, room }] = [this.screen, this.open]
    const contents = Object.assign({ path: pathOf('card', { room }) }, invitation(this.open))
    if (!match || !state) return { title: contents.title, path: contents.path }
    return state.ending ? resultCard(app, match.game) : boardCard(app, match.game, contents)
  }

  standing() {
    const { state } = this.open
    return JSON.stringify(state && [state.actions.length, state.request, state.ending, isFull(state)])
  }

  closeMore() {
    this.moreAt = ''
    boardUncovered()
  }

  follow() {
    const { state, unsent } = this.open
    // The sheet hides the board and the clock, so the friend's move or request closes it.
    if (this.moreAt && this.moreAt !== this.standing()) this.closeMore()
    // A screen that locks while the friend thinks would cost the player their time.
    const isAwake = this.screen.isShown && Boolean(state && state.you && state.running)
    if (isAwake !== this.isAwake) keepAwake(isAwake)
    this.isAwake = isAwake
    if (!this.isEndShown || unsent.length > 0) return
    this.isEndShown = false
    if (state && state.ending) this.screen.board.announce()
  }

  onEndShown() {
    this.isEndShown = true
    this.follow()
  }

  /** @param {{ notice: string }} given */
  onNotice({ notice }) {
    const { state } = this.open
    const { acceptFirst, watching } = words().live
    const own = state && !state.you && { [notice]: this.open.isInvited() ? acceptFirst : watching }
    this.screen.board.explain(notice, own || words().card.notices)
  }

  onAccept() {
    this.open.accept()
  }

  /** @param {{ value: import('../../wuziqi/game.js').Action }} given */
  onAct({ value }) {
    if (this.open.match) this.open.match.choose(value)
  }

  onPass() {
    const { match } = this.open
    // An undo or a rematch may have brought another position while the question was open.
    const pass = () => match === this.open.match && this.onAct({ value: { type: 'pass' } })
    this.screen.ifAgreed(words().steps.askPass, pass)
  }

  /** @param {{ what: 'undo' | 'draw', on: boolean }} given */
  onAsk({ what, on }) {
    if (on) this.open.ask(what)
  }

  /** @param {{ agrees: boolean }} given */
  onReply({ agrees }) {
    this.open.answer(agrees)
  }

  onAgain() {
    this.open.ask('rematch')
  }

  onClaim() {
    this.open.claim()
  }

  onMore() {
    this.moreAt = this.standing()
  }

  onDone() {
    this.closeMore()
  }

  onResign() {
    this.closeMore()
    const { state } = this.open
    // The next game may have begun, from another phone, while the question was open.
    const isSameGame = () => state && this.open.state && this.open.state.round === state.round
    this.screen.ifAgreed(words().live.resign, () => isSameGame() && this.open.resign())
  }

  onSay() {
    const [{ isMuted }, { phrases, mute, unmute }] = [this.rooms.profile(), words().live]
    const items = [...phrases, isMuted ? unmute : mute]
    this.screen.choose(items, String, (item) =>
      phrases.includes(item)
        ? this.open.say(phrases.indexOf(item))
        : this.rooms.setProfile({ isMuted: !isMuted }),
    )
  }

  /** @param {{ picture: number, on: boolean }} given */
  onPicture({ picture, on }) {
    if (!on) return
    this.closeMore()
    this.rooms.setProfile({ picture })
    this.open.enter()
  }

  /** The server also serves the web app, so its link opens for anyone. */
  onCopy() {
    this.closeMore()
    const { room } = this.open
    copyMessage(`${invitation(this.open).title}\n${network.address()}/#${pathOf('card', { room })}`)
  }

  onReview() {
    const [{ match, state, room }, { rooms }] = [this.open, this]
    if (!match || !state || !state.ending) return
    const held = state.you && rooms.saved.read(room).value
    openReview(match.game, { name: held && held.filed[state.round], side: match.side(), opponent: 'friend' })
  }
}

module.exports = { LivePage }

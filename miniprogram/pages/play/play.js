// The first screen. It shows the `Play` controller, and passes taps on to it.
// It loads while the module compiles, and not after that.
require('../../features/play/play.js')
const { words } = require('../../locale/index.js')
const { isDialogOpen, watchDialogs } = require('../../platform/dialogs.js')
const { ROUTES, openReview } = require('../kit/routes.js')
const { definePage } = require('../kit/screen.js')
const { display } = require('./display.js')
const { Menu } = require('./menu.js')
const { Questions } = require('./questions.js')

/** @typedef {import('../../features/play/local-game.js').Player} Player */

class PlayPage {
  /** @param {Screen} screen */
  constructor(screen) {
    this.screen = screen
    this.play = screen.app.play()
    this.questions = new Questions(screen, this.play)
    this.menu = new Menu(this.play, this.questions, () => this.wake())
    /** @type {import('../../features/review/review.js').Review | null} looks for the move that lost the game */
    this.review = null
    /** How many games with friends wait for the player; `null` until the first board has been shown. */
    this.waiting = /** @type {number | null} */ (null)
    this.hasSaveToOffer = false
  }

  start() {
    const { screen, play } = this
    const [{ app }, board] = [screen, screen.board.listener()]
    play.listen({
      paint: board.paint,
      onChange: () => screen.refresh(),
      onSaveFound: screen.later(() => {
        this.hasSaveToOffer = true
        this.wake()
      }),
      onMatch: (match) => {
        this.stopReview()
        board.onMatch(match)
      },
      onPlay: (frame) => {
        board.onPlay(frame)
        this.stopReview()
        this.startReview()
      },
    })
    screen.own({ close: watchDialogs(screen.later(() => this.wake())) })
    // The first board does not wait for these.
    const afterwards = screen.later(() => {
      this.countWaiting()
      this.questions.offerLostSave()
      app.computer.prepare()
    })
    app.clock.setTimeout(afterwards, 0)
  }

  show() {
    this.wake()
    if (this.waiting !== null) this.countWaiting()
  }

  hide() {
    this.wake()
  }

  close() {
    this.play.listen(null)
  }

  view() {
    const { screen, play, review, menu, waiting } = this
    const offer = this.questions.offer()
    return Object.assign(display(screen.board, play, review), {
      offer: offer ? offer.label : '',
      sheet: menu.contents(),
      waiting: waiting ? { count: waiting, label: words().play.waiting(waiting) } : null,
    })
  }

  /** A finished game is shared as its replay, and anything else as the app. */
  share() {
    const { local, match } = this.play
    if (match.game.phase()) return { title: words().play.title, path: ROUTES.play }
    const { grade, assisted } = local.standing()
    const hasWon = grade && match.game.info().winner === match.side()
    const boast = hasWon ? words().play.beat(words().game.grades[grade - 1]) : undefined
    const about = { boast, assisted, grade: grade || undefined, side: match.side() }
    // Required late, as the first board does not need it.
    return require('../kit/pictures.js').resultCard(this.screen.app, match.game, about)
  }

  /** Play goes on only while the board can be seen. */
  wake() {
    const { isShown } = this.screen
    this.play.setPaused(!isShown || this.menu.name !== null || isDialogOpen())
    if (!isShown) return this.stopReview()
    this.startReview()
    if (!this.hasSaveToOffer) return
    this.hasSaveToOffer = false
    this.questions.offerLostSave()
  }

  countWaiting() {
    const { screen } = this
    /** @param {number} cards */
    const addRooms = (cards) =>
      screen.app.rooms().countWaiting(screen.later((rooms) => (this.waiting = cards + rooms)))
    screen.app.friends().countWaiting(addRooms)
  }

  about() {
    return Object.assign({ name: this.play.notes.entry }, this.play.local.circumstances())
  }

  /** Begins if somebody here has lost, and it has not begun. */
  startReview() {
    const { match } = this.play
    const { winner } = match.game.info()
    if (this.review || !winner || winner === match.side()) return
    this.review = this.screen.app.newReview(() => this.screen.refresh())
    this.review.start(match.game, this.about())
  }

  stopReview() {
    if (this.review) this.review.leave()
    this.review = null
  }

  /** @param {{ notice: string }} given */
  onNotice({ notice }) {
    this.screen.board.explain(notice, words().play.notices)
  }

  /** @param {{ player: Player }} given */
  onUndo({ player }) {
    this.questions.request(player, 'undo')
  }

  /** @param {{ value: import('../../wuziqi/game.js').Action }} given */
  onAct({ value }) {
    this.play.match.choose(value)
  }

  /** @param {{ on: boolean }} given */
  onPass({ on }) {
    if (!on) return
    this.questions.ifAgreed(words().steps.askPass, () => {
      this.play.match.choose({ type: 'pass' })
      this.menu.close()
    })
  }

  /** A tap on the computer's face offers the others. */
  onOpponent() {
    if (this.play.match.side()) this.menu.open('ladder')
  }

  onHint() {
    this.play.local.hint()
  }

  onAgain() {
    this.questions.restart({})
  }

  onReview() {
    // The review page makes the puzzles, once it has had its time.
    if (this.review) this.review.stop()
    openReview(this.play.match.game, this.about())
  }

  onOffer() {
    const offer = this.questions.offer()
    if (offer) offer.take()
  }

  /** @param {{ value: Parameters<Menu['open']>[0] }} given */
  onSheet({ value }) {
    this.menu.open(value)
  }

  /** @param {{ name: string, value: unknown }} given */
  onChoose({ name, value }) {
    this.menu.choose({ [name]: value })
  }

  /** @param {{ value: import('./sheets.js').FootButton }} given */
  onFoot({ value }) {
    this.menu.press(value)
  }

  /** @param {{ name: string, on: boolean }} given */
  onToggle({ name, on }) {
    this.play.change({ [name]: !on })
  }

  onClearScore() {
    this.questions.ifAgreed(words().play.questions.clearScore, () => this.play.clearScore())
  }

  /** @param {{ player?: Player, on: boolean }} given who resigns; nobody, for a draw */
  onConclude({ player, on }) {
    if (on && player) this.questions.resign(player, () => this.menu.close())
    else if (on) this.questions.request('near', 'draw', { then: () => this.menu.close() })
  }
}

definePage(PlayPage, { words: 'play', hasBoard: true })

// The review of the game that `openReview` has passed on.
const { ReviewBoard } = require('../../features/review/board.js')
const { words } = require('../../locale/index.js')
const { Diagram } = require('../../wuziqi/diagram.js')
const { Game } = require('../../wuziqi/game.js')
const { reviewedIn } = require('../kit/reviewed.js')
const { go } = require('../kit/routes.js')
const { definePage } = require('../kit/screen.js')
const { versusOf } = require('../kit/versus.js')
const { display } = require('./display.js')

class ReviewPage {
  /** @param {Screen} screen */
  constructor(screen) {
    const { app } = screen
    this.screen = screen
    this.subject = reviewedIn(screen)
    this.diagram = screen.own(new Diagram())
    /** @type {import('../../features/review/review.js').Review} */
    this.review = app.newReview(() => this.board.follow())
    const onChange = screen.later(() => screen.board.paint(this.diagram.show(this.board.position())))
    /** @type {ReviewBoard} */
    this.board = screen.own(
      new ReviewBoard(Game.restore(this.subject.save), this.review, { clock: app.clock, onChange }),
    )
    this.graph = { left: 0, width: 1 }
    this.isMaking = false
  }

  start() {
    this.screen.board.attach(this.diagram)
    this.resize()
    this.onAgain()
  }

  show() {
    this.setMaking(false)
  }

  hide() {
    this.board.pause()
    this.setMaking(false)
  }

  resize() {
    const query = this.screen.native.createSelectorQuery().select('#graph')
    query.boundingClientRect((box) => (this.graph = box || this.graph)).exec()
  }

  view() {
    const { board, subject, screen } = this
    return Object.assign(display(board, subject), {
      versus: versusOf(board.game.info(), subject, screen.board.properties().theme),
      isMaking: this.isMaking,
    })
  }

  /** A puzzle that is being made needs all the phone's time. @param {boolean} isMaking */
  setMaking(isMaking) {
    this.isMaking = isMaking
    this.review.setOpen(this.screen.isShown && !isMaking)
  }

  onAgain() {
    this.review.start(this.board.game, this.subject)
    this.board.follow()
  }

  /** @param {unknown} _ @param {WechatMiniprogram.TouchEvent} event */
  onGraphTouch(_, { touches: [touch] }) {
    if (!touch) return
    const { board, graph } = this
    const move = Math.floor(((touch.clientX - graph.left) / graph.width) * (board.moves.length + 1))
    if (move !== board.shown || board.view !== 'move') board.goTo(move)
  }

  /** @param {{ by: string }} given */
  onStep({ by }) {
    this.board.step(Number(by))
  }

  /** @param {{ move: number }} given */
  onNote({ move }) {
    this.board.goTo(move)
  }

  onLine() {
    this.board.playLine()
  }

  onBetter() {
    this.board.showBetter()
  }

  onPuzzle() {
    const [{ screen, subject }, { note }] = [this, this.board]
    if (!note || this.isMaking) return
    this.setMaking(true)
    const open = screen.later((/** @type {string | null} */ code) => {
      // The player may have gone elsewhere meanwhile.
      if (!this.isMaking) return
      this.setMaking(false)
      if (code) go('puzzle', { list: 'own', code })
      else screen.board.say(words().review.noPuzzle)
    })
    screen.app.ownPuzzles().add(subject.save, note, open)
  }

  onRetry() {
    const { board, subject } = this
    board.catchUp()
    const moves = board.retryFrom(subject.side)
    board.goTo(board.shown)
    if (moves !== null) go('retry', Object.assign({}, this.screen.query, { moves }), subject)
  }
}

definePage(ReviewPage, { words: 'review', hasBoard: true })

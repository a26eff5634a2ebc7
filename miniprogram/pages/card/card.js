// A game with a friend. `?code=` opens a card; `?colour=&size=&rule=&protocol=&fouls=` starts a game;
// `?room=` is a live one.
const { FriendGame } = require('../../features/friends/friend-game.js')
const { words } = require('../../locale/index.js')
const { tell } = require('../../platform/dialogs.js')
const { goBack, openPaths, replacePage } = require('../../platform/navigation.js')
const { boardUncovered } = require('../../platform/taps.js')
const { copyCode, pasteCode } = require('../kit/codes.js')
const { boardCard } = require('../kit/pictures.js')
const { ROUTES, go, openReview, pathOf } = require('../kit/routes.js')
const { definePage } = require('../kit/screen.js')
const { cardText, display, sheetOf } = require('./display.js')
const { LivePage } = require('./live.js')

/** @typedef {import('../../features/friends/friends.js').Opening} Opening */

class CardPage {
  /** @param {Screen} screen */
  constructor(screen) {
    this.screen = screen
    this.friends = screen.app.friends()
    this.review = screen.app.newReview(() => screen.refresh())
    /**
     * While More is open, the game's name as it was then. Sending each change would rewrite the box that is being typed in.
     * @type {{ name: string } | null}
     */
    this.more = null
    this.isOlder = false
    /** Whether the query's game is the one on the board, and not its rematch. */
    this.showsQuery = true
    this.isLeaving = false
    this.open = this.gameOf(this.receive())
  }

  /** @returns {Opening} */
  receive() {
    const [{ screen, friends }, said] = [this, words().card]
    const { colour, size, fouls, code = '' } = screen.query
    const { rule, protocol } = /** @type {import('../../wuziqi/game.js').GameOptions} */ (screen.query)
    if (colour)
      return FriendGame.begin(friends, {
        side: colour === 'white' ? colour : 'black',
        size: Number(size),
        rule,
        protocol,
        foulsLose: fouls === 'lose',
      })
    const opening = friends.receive(
      code,
      screen.later(() => this.showsQuery && this.replace(this.receive())),
    )
    this.isLeaving = opening.verdict === 'others'
    if (this.isLeaving) replacePage(pathOf('replay', { code: opening.held.code }))
    this.isOlder = opening.verdict === 'older'
    if (opening.verdict === 'overtaken' && !opening.held.asked) tell(said.overtaken)
    return opening
  }

  /** @param {Opening} opening */
  gameOf(opening) {
    const { screen } = this
    const listener = Object.assign(screen.board.listener(), {
      onChange: screen.later(() => this.startReview()),
    })
    return screen.own(new FriendGame(this.friends, opening, listener))
  }

  /** @param {Opening} opening */
  replace(opening) {
    if (this.isLeaving) return
    const last = this.open
    this.review.leave()
    this.more = null
    this.open = this.gameOf(opening)
    this.screen.refresh()
    this.start()
    this.screen.drop(last)
  }

  start() {
    if (!this.isLeaving) this.open.start()
    if (this.isOlder) this.screen.board.say(words().card.older)
    this.isOlder = false
    this.startReview()
  }

  show() {
    this.startReview()
  }

  hide() {
    this.review.leave()
  }

  view() {
    const { screen, open, review, more } = this
    if (this.isLeaving) return {}
    return Object.assign(display(screen.board, open), {
      sheet: more && sheetOf(open, more.name),
      losingMove: review.losingText(open.side()),
    })
  }

  address() {
    const { isSaved, isUnplaced, conflict, held } = this.open
    return isSaved && !isUnplaced && !conflict && !this.isLeaving && { code: held.code }
  }

  share() {
    const [{ game }, code] = [this.open, this.send()]
    if (!code) return null
    return boardCard(this.screen.app, game, Object.assign({ path: pathOf('card', { code }) }, cardText(game)))
  }

  /** Looks for the losing move, once the player has lost. */
  startReview() {
    const { open, review, screen } = this
    const [{ winner }, side] = [open.game.info(), open.side()]
    const isLost = open.state() === 'over' && !open.held.asked && winner !== null && winner !== side
    if (isLost && screen.isShown && review.state === 'idle')
      review.start(open.game, { name: open.held.name, side })
  }

  /** @returns {string | null} the code; without one, the player has been told why */
  send() {
    const [{ open }, { failing, chooseFirst, finishFirst, moveFirst }] = [this, words().card]
    const [code, phase] = [open.send(), open.game.phase()]
    const unfinished = phase && phase.opening ? finishFirst : moveFirst
    this.closeMore()
    if (!code) this.screen.board.say(open.isUnplaced ? failing : open.conflict ? chooseFirst : unfinished)
    return code
  }

  closeMore() {
    if (this.more) boardUncovered()
    this.more = null
  }

  onEndShown() {
    if (!this.open.held.asked) this.screen.board.announce()
  }

  /** @param {{ notice: string }} given */
  onNotice({ notice }) {
    const [{ open }, { notices, changeFirst, chooseFirst }] = [this, words().card]
    const own = open.conflict ? chooseFirst : notice === 'not-your-turn' && open.held.draft && changeFirst
    this.screen.board.explain(notice, own ? { [notice]: own } : notices)
  }

  /** @param {{ value: import('../../wuziqi/game.js').Action }} given */
  onAct({ value }) {
    this.open.match.choose(value)
  }

  onPass() {
    this.screen.ifAgreed(words().steps.askPass, () => this.open.match.choose({ type: 'pass' }))
  }

  onTakeBack() {
    this.open.takeBack()
  }

  /** @param {{ value: string }} given */
  onRename({ value }) {
    this.open.rename(value)
  }

  /** @param {{ own: boolean }} given */
  onAnswer({ own }) {
    this.open.answer(own)
  }

  onMore() {
    this.more = { name: this.open.held.title }
  }

  onDone() {
    this.closeMore()
  }

  onMayBeOwn() {
    this.closeMore()
    this.screen.ifAgreed(words().card.ownCard, () => this.open.answer(true))
  }

  /** @param {{ value: 'own' | 'rival' }} given */
  onPreview({ value }) {
    this.open.preview(value)
  }

  /** @param {{ both: boolean }} given */
  onSettle({ both }) {
    this.open.settle(both)
  }

  onResign() {
    this.closeMore()
    this.screen.ifAgreed(words().card.resign, () => this.open.resign())
  }

  onCopy() {
    const code = this.send()
    if (code) copyCode(cardText(this.open.game).title, 'card', code)
  }

  onReview() {
    const { open } = this
    this.review.stop()
    openReview(open.game, { name: open.held.name, side: open.side(), opponent: 'friend' })
  }

  onReplay() {
    this.closeMore()
    const { code, name } = this.open.held
    go('replay', { code, name })
  }

  onAgain() {
    const opening = this.open.rematch()
    if (!opening) return this.screen.board.say(words().card.failing)
    this.showsQuery = false
    this.replace(opening)
  }
}

definePage(CardPage, {
  words: 'card',
  hasBoard: true,
  variant: { opensBy: 'room', Class: LivePage },
  always: {
    // Redirecting keeps the page stack short, however long the game.
    onPaste: () => pasteCode(replacePage),
    onGames: () => (openPaths().slice(-2)[0] === ROUTES.friends ? goBack() : replacePage(ROUTES.friends)),
  },
})

// A game with a friend. `?code=` opens a card; `?colour=&size=&rule=` starts a game.
const { random } = require('../../services/clock.js')
const { ask, tell, toast } = require('../../services/dialogs.js')
const { stonePlaced } = require('../../services/feedback.js')
const friends = require('../../services/friends.js')
const { goBack, replacePage } = require('../../services/navigation.js')
const { cardPath } = require('../../services/sharing.js')
const { boardCard } = require('../shared/pictures.js')
const { guardedPage } = require('../../services/taps.js')
const { load } = require('../../wuziqi/index.js')
const { copyCode, pathOfPastedCode } = require('../shared/codes.js')
const { refusalText } = require('../shared/refusals.js')
const { settings } = require('../shared/settings.js')
const { gameWords } = require('../shared/words.js')
const { Correspondence } = require('./correspondence.js')
const { cardTitle, display } = require('./display.js')
const { cardWords } = require('./words.js')

/** @typedef {import('../../services/friends.js').Games} Games */
/** @typedef {Record<string, string | undefined>} Query */

const LIST_PAGE = 'pages/friend/friend'

/**
 * @param {Games} Game
 * @param {Query} query
 */
function start(Game, { colour, size, rule }) {
  const game = new Game(Object({ size: Number(size), rule, id: random() }))
  const code = game.shareCode({ sender: colour === 'white' ? 'white' : 'black' })
  game.free()
  return new Correspondence(Game, friends.hold(Game, code), false)
}

/**
 * @param {Games} Game
 * @param {string} code
 * @returns {Promise<Correspondence>}
 */
async function receive(Game, code) {
  const words = cardWords()
  const { verdict, held, rival, differsAt } = friends.receive(Game, code)
  if (verdict === 'older') toast(words.older)
  if (verdict === 'overtaken') tell(words.overtaken)
  if (!rival || !(await ask(words.conflict(differsAt)))) return new Correspondence(Game, held, true)
  friends.store(Game, rival)
  return new Correspondence(Game, rival, true)
}

guardedPage({
  data: { view: /** @type {ReturnType<typeof display> | null} */ (null), refusal: '' },
  query: /** @type {Query} */ ({}),
  open: /** @type {Correspondence | null} */ (null),
  isGone: false,

  /** @param {Query} query */
  onLoad(query) {
    const { title, labels, refused } = cardWords()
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
    const { colour, code = '' } = this.query
    load()
      .then(({ Game }) => (colour ? start(Game, this.query) : receive(Game, code)))
      .then(
        (open) => this.show(open),
        (error) => this.setData({ refusal: refusalText(error) }),
      )
  },

  /** @param {Correspondence} open */
  show(open) {
    this.open = open
    if (this.isGone) this.onUnload()
    else if (open.state() === 'over') this.onReplay()
    else this.selectComponent('#board').attach(open.game)
  },

  onMove() {
    stonePlaced(settings())
  },

  onChange() {
    if (!this.open) return
    this.open.noteChange()
    this.setData({ view: display(this.open) })
  },

  /** @param {WechatMiniprogram.CustomEvent} event */
  onNotice({ detail: { notice } }) {
    const { notices, changeFirst } = cardWords()
    const text =
      notice === 'not-your-turn' && this.open && this.open.held.draft
        ? changeFirst
        : notices[notice] || gameWords().notices[notice]
    if (text && this.open) toast(text)
  },

  onTakeBack() {
    if (this.open && this.open.held.draft) this.selectComponent('#board').undo()
  },

  onResign() {
    ask(cardWords().resign).then((agreed) => {
      const { open } = this
      if (agreed && open && open.game.info().turn)
        this.selectComponent('#board').apply(open.game.resign(open.side))
    })
  },

  /** @param {Correspondence} open */
  send(open) {
    const code = open.send()
    this.setData({ view: display(open) })
    return { code, title: cardTitle(open.game) }
  },

  onShareAppMessage() {
    if (!this.open) return { title: gameWords().app, path: '/pages/play/play' }
    const { code, title } = this.send(this.open)
    return boardCard(this.open.game.copy(), {
      title,
      path: cardPath(code),
      headline: cardWords().states.yours.title,
    })
  },

  onCopy() {
    if (!this.open) return
    const { code, title } = this.send(this.open)
    copyCode(title, code)
  },

  // Redirecting keeps the page stack short, however long the game.
  onPaste() {
    pathOfPastedCode().then(replacePage)
  },

  onReplay() {
    if (this.open) replacePage(`/pages/replay/replay?code=${this.open.held.code}&name=${this.open.held.name}`)
  },

  onGames() {
    const below = getCurrentPages().slice(-2)[0]
    if (below.route === LIST_PAGE) goBack()
    else replacePage(`/${LIST_PAGE}`)
  },
})

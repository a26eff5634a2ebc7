const { ask, tell, toast } = require('../../services/dialogs.js')
const { stonePlaced } = require('../../services/feedback.js')
const { takeOffer } = require('../../services/handover.js')
const { openPage } = require('../../services/navigation.js')
const { guardedPage } = require('../../services/taps.js')
const { load } = require('../../wuziqi/index.js')
const { gameWords } = require('../shared/words.js')
const { seatingFor, sheet } = require('./choices.js')
const { display, resultText } = require('./display.js')
const { Match } = require('./match.js')
const { playWords } = require('./words.js')

/** @typedef {import('./match.js').Match} Playing */
/** @typedef {WechatMiniprogram.CustomEvent} PageEvent */

/**
 * Makes a handler that does nothing until the game has loaded.
 * @param {(this: WechatMiniprogram.Page.TrivialInstance, match: Playing, event: PageEvent) => void} handle
 * @returns {(this: WechatMiniprogram.Page.TrivialInstance, event: PageEvent) => void}
 */
const withMatch = (handle) =>
  function (event) {
    if (this.match) handle.call(this, this.match, event)
  }

/**
 * @param {Playing} match
 * @param {Parameters<typeof ask>[0]} question
 * @param {() => void} act not called if a card has replaced the page meanwhile
 */
function ifAgreed(match, question, act) {
  ask(question).then((agreed) => agreed && !match.isClosed && act())
}

/**
 * @param {Playing} match
 * @param {() => void} start called once the player has agreed to lose an unfinished game
 */
function startAnother(match, start) {
  if (!match.isUnderWay()) start()
  else ifAgreed(match, playWords().questions.restart, start)
}

guardedPage({
  data: {
    labels: {},
    board: { theme: 'wood', numbers: false, confirm: false, movable: 'both' },
    isSheetOpen: false,
  },
  match: /** @type {Playing | null} */ (null),
  isShown: false,
  isGone: false,

  onLoad() {
    const { title, labels } = playWords()
    wx.setNavigationBarTitle({ title })
    this.setData({ labels })
  },

  onShow() {
    this.isShown = true
    this.wake()
  },

  onHide() {
    this.isShown = false
    this.wake()
  },

  onUnload() {
    this.isGone = true
    if (this.match) this.match.close()
    this.match = null
  },

  onShareAppMessage() {
    return { title: playWords().title, path: '/pages/play/play' }
  },

  // The board shows its own failure and offers to try again, so once it is ready the module has loaded.
  onBoardReady() {
    load().then((wuziqi) => {
      if (this.isGone) return
      const board = this.selectComponent('#board')
      this.match = new Match(wuziqi, {
        attach: (game, hooks) => board.attach(game, hooks),
        apply: (frame) => board.apply(frame),
        refresh: () => this.refresh(),
        report: (trouble) => tell(playWords().troubles[trouble]),
      })
      this.match.lend()
      this.wake()
    })
  },

  /** Play goes on only while the board can be seen. */
  wake() {
    const { match } = this
    if (!match) return
    match.setPaused(!this.isShown || this.data.isSheetOpen)
    const offer = this.isShown && takeOffer()
    if (offer) startAnother(match, () => match.playOn(offer))
  },

  /** Sends the view only what has changed. */
  refresh() {
    if (!this.match) return
    const words = playWords()
    const next = Object.assign(
      display(this.match, words),
      this.data.isSheetOpen && { sheet: sheet(this.match, words) },
    )
    const changed = Object.entries(next).filter(
      ([key, value]) => JSON.stringify(value) !== JSON.stringify(Object(this.data)[key]),
    )
    if (changed.length > 0)
      this.setData(Object.assign({}, ...changed.map(([key, value]) => ({ [key]: value }))))
  },

  /** @param {boolean} isSheetOpen */
  showSheet(isSheetOpen) {
    this.setData({ isSheetOpen })
    this.wake()
    this.refresh()
  },

  onChange: withMatch((match) => match.changed()),
  onMove: withMatch((match) => stonePlaced(match.settings)),
  onUndo: withMatch((match, { currentTarget }) => match.undo(currentTarget.dataset.seat)),
  onHint: withMatch((match) => match.hint()),
  onRestart: withMatch((match) => startAnother(match, () => match.restart())),

  onEnd: withMatch((match, { detail }) => {
    toast(resultText(match, playWords(), detail.winner))
    match.ended()
  }),

  onNotice: withMatch((_match, { detail }) => {
    const text = playWords().notices[detail.notice] || gameWords().notices[detail.notice]
    if (text) toast(text)
  }),

  onSwitchOpponent: withMatch((match) => {
    startAnother(match, () => match.restart({ seating: seatingFor(match, !match.standing().level) }))
  }),

  onOpenSheet: withMatch(function () {
    this.showSheet(true)
  }),

  onCloseSheet() {
    this.showSheet(false)
  },

  onChoose: withMatch((match, { currentTarget: { dataset } }) => {
    const { isChosen, settings, restart } = sheet(match, playWords()).choices[dataset.choice].options[
      dataset.option
    ]
    const take = () => {
      if (settings) match.change(settings)
      if (restart) match.restart(restart)
    }
    if (isChosen) return
    if (restart) startAnother(match, take)
    else take()
  }),

  onToggle: withMatch((match, { currentTarget: { dataset } }) =>
    match.change({ [dataset.setting]: !dataset.on }),
  ),

  onConclude: withMatch(function (match, { currentTarget: { dataset } }) {
    if (!match.isUnderWay()) return
    const { questions, pieces } = playWords()
    const loser = dataset.by === 'resigning' ? match.resigner() : null
    ifAgreed(match, loser ? questions.resign(pieces[match.settings.theme][loser]) : questions.draw, () => {
      match.act((game) => (loser ? game.resign(loser) : game.agreeDraw()))
      this.showSheet(false)
    })
  }),

  onClearScore: withMatch((match) => {
    ifAgreed(match, playWords().questions.clearScore, () => match.clearScore())
  }),

  /** @param {PageEvent} event */
  onGo({ currentTarget: { dataset } }) {
    openPage(dataset.url)
    this.showSheet(false)
  },
})

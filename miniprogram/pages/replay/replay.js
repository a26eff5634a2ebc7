// The study board. It opens as a plain replay, and `subject.js` lists what it can be opened on.
const { StudyBoard } = require('../../controllers/study/board.js')
const { Editor } = require('../../controllers/study/editor.js')
const { clock } = require('../../services/clock.js')
const { choose, tell, toast } = require('../../services/dialogs.js')
const { goBack } = require('../../services/navigation.js')
const { boardUncovered, guardedPage, ignoresTouch } = require('../../services/taps.js')
const { computer, load } = require('../../wuziqi/index.js')
const { challengeCard } = require('../shared/challenge.js')
const { resultCard } = require('../shared/pictures.js')
const { Work } = require('../shared/progress.js')
const { refusalText } = require('../shared/refusals.js')
const { boardSettings } = require('../shared/settings.js')
const { gameWords } = require('../shared/words.js')
const { ACTIONS, using, withGame } = require('./actions.js')
const { LONGEST_COMMENT, display, gameRow } = require('./display.js')
const { EDITOR_ACTIONS, editorDisplay } = require('./editing.js')
const { close, find, read, studies } = require('./subject.js')
const { replayWords } = require('./words.js')

/** @typedef {WechatMiniprogram.CustomEvent} PageEvent */
/** @typedef {import('../../wuziqi/game.js').Frame} Frame */

const GAMES_AT_ONCE = 20

guardedPage({
  data: {
    /** @type {'steps' | 'comment' | 'games' | 'editor'} what lies below the board */
    panel: 'steps',
    showsTools: false,
    games: /** @type {ReturnType<typeof gameRow>[]} */ ([]),
    refusal: '',
  },
  query: /** @type {Record<string, string | undefined>} */ ({}),
  subject: /** @type {import('./subject.js').Subject | null} */ (null),
  board: /** @type {StudyBoard | null} */ (null),
  editor: /** @type {Editor | null} */ (null),
  draft: '',
  work: /** @type {Work | null} */ (null),
  isGone: false,

  /** @param {Record<string, string | undefined>} query */
  onLoad(query) {
    const { title, labels, refused } = replayWords()
    this.query = query
    wx.setNavigationBarTitle({ title })
    this.setData({ labels, refused, look: boardSettings(0) })
  },

  onHide() {
    if (this.board) this.board.rest()
    if (this.editor) this.editor.rest()
    this.refresh()
  },

  onUnload() {
    this.isGone = true
    if (this.work) this.work.cancel()
    for (const controller of [this.editor, this.board]) if (controller) controller.close()
    if (this.subject) close(this.subject)
    this.board = this.editor = this.subject = null
  },

  onBoardReady() {
    const onError = (/** @type {unknown} */ error) => this.setData({ refusal: refusalText(error) })
    load()
      .then((wuziqi) => {
        if (this.isGone) return
        const subject = (this.subject = find(wuziqi, this.query))
        this.work = new Work(this)
        this.work.run(read(wuziqi, subject), {
          onDone: (/** @type {StudyBoard['study']} */ study) =>
            this.begin(new StudyBoard(this.host(wuziqi), study, subject)),
          onError,
        })
      })
      .catch(onError)
  },

  /**
   * @param {import('../../wuziqi/index.js').Wuziqi} wuziqi
   * @returns {import('../../controllers/study/board.js').Host}
   */
  host(wuziqi) {
    const paint = (/** @type {Frame} */ frame) => this.selectComponent('#board').apply(frame)
    const onTooLarge = () => tell(replayWords().tooLarge)
    return { wuziqi, computer, clock, studies, paint, onTooLarge, onChange: () => this.refresh() }
  },

  /** @param {StudyBoard} board */
  begin(board) {
    this.board = board
    this.setData({ showsTools: Boolean(this.query.engine) })
    this.showStudy()
    if (this.query.engine) board.setEngine(true)
    if (this.query.edit) this.onSetUp()
  },

  showStudy() {
    const { board } = this
    if (!board) return
    const afterTouch = (/** @type {Frame} */ frame) => board.touched(frame)
    this.selectComponent('#board').attach(board.study, { ignoresTouch, afterTouch })
    this.onClosePanel()
  },

  refresh() {
    const { board, editor, subject } = this
    if (editor) this.setData({ editor: editorDisplay(editor), look: boardSettings(editor.board.size) })
    else if (board && subject)
      this.setData(Object.assign({ look: boardSettings(board.main.size) }, display(board, subject)))
  },

  /** @param {PageEvent} event */
  onNotice({ detail: { notice } }) {
    const text = notice === 'game-over' ? replayWords().stepBack : gameWords().notices[notice]
    if (text) toast(text)
  },

  /** @param {PageEvent} event */
  onStep({ currentTarget: { dataset } }) {
    if (this.board) this.board.goTo(this.board.place.shown + Number(dataset.by))
  },

  /** @param {PageEvent} event */
  onSlide({ detail }) {
    if (!this.board) return
    if (!ignoresTouch()) return this.board.goTo(detail.value)
    // It was a second tap on a button that has given way to the slider, whose knob must now go back.
    this.setData({ 'steps.shown': detail.value })
    this.refresh()
  },

  /** @param {PageEvent} event */
  onBranch({ currentTarget: { dataset } }) {
    if (this.board) this.board.choose(dataset.index)
  },

  /** @param {PageEvent} event */
  onEngineMove({ currentTarget: { dataset } }) {
    const line = this.board && this.board.analyser.lines[dataset.index]
    if (this.board && line) this.board.play(line.moves[0])
  },

  /** @param {PageEvent} event */
  onAction({ currentTarget: { dataset } }) {
    this.act(dataset.action)
  },

  /** @param {string} action */
  act(action) {
    if (this.editor) EDITOR_ACTIONS[action](this.editor)
    else if (this.board && this.subject) ACTIONS[action](this.board, this.subject)
    this.refresh()
  },

  onTools() {
    this.setData({ showsTools: !this.data.showsTools })
    if (this.data.showsTools || !this.board) return
    this.board.rest()
    this.board.setEngine(false)
  },

  onMore() {
    if (!this.board) return
    const { menu } = replayWords()
    const canRemove = this.board.place.shown > 0 && !this.board.place.isTrying
    const items = ['comment', 'picture', 'export', ...(canRemove ? ['removeFromHere'] : [])]
    choose(
      items.map((item) => menu[item]),
      (index) => (index === 0 ? this.onComment() : this.act(items[index])),
    )
  },

  onComment() {
    if (!this.board) return
    this.draft = this.board.place.comment
    if (this.draft.length > LONGEST_COMMENT) toast(replayWords().longComment)
    else this.setData({ panel: 'comment', draft: this.draft })
  },

  /** @param {PageEvent} event */
  onType({ detail }) {
    this.draft = detail.value
  },

  onCommentDone() {
    if (this.board && this.draft !== this.board.place.comment) this.board.comment(this.draft)
    this.onClosePanel()
  },

  onClosePanel() {
    this.setData({ panel: 'steps' })
    boardUncovered()
    this.refresh()
  },

  onGames() {
    if (this.data.panel === 'games') return this.onClosePanel()
    this.setData({ panel: 'games', games: [] })
    this.onMoreGames()
  },

  onMoreGames() {
    const [{ board }, listed] = [this, this.data.games.length]
    if (!board) return
    const more = Array.from(
      { length: Math.min(GAMES_AT_ONCE, board.place.gameCount - listed) },
      (_, at) => listed + at,
    )
    this.setData(Object.assign({}, ...more.map((index) => ({ [`games[${index}]`]: gameRow(board, index) }))))
  },

  /** @param {PageEvent} event */
  onOpenGame({ currentTarget: { dataset } }) {
    if (!this.board) return
    this.board.openGame(dataset.index)
    this.onClosePanel()
  },

  onSetUp() {
    const { board } = this
    if (!board || this.editor) return
    board.rest()
    const editor = (this.editor = using(board.study.position(), (game) => new Editor(board.host, game)))
    const afterTouch = (/** @type {Frame} */ { chosen }) => chosen && editor.toggle(chosen)
    this.selectComponent('#board').attach(editor.diagram, { ignoresTouch, afterTouch })
    this.setData({ panel: 'editor' })
    editor.show()
  },

  onLeaveEditor() {
    const { editor } = this
    if (!editor) return
    if (this.query.edit && getCurrentPages().length > 1) return goBack()
    this.editor = null
    this.showStudy()
    editor.close()
  },

  onShareAppMessage() {
    const { board, editor, subject } = this
    const puzzle = editor && editor.challenge && editor.challenge.puzzle
    if (!board || !subject) return { title: gameWords().app, path: '/pages/play/play' }
    return puzzle
      ? challengeCard(board.host.wuziqi, puzzle)
      : withGame(board, subject, (game) => resultCard(game))
  },
})

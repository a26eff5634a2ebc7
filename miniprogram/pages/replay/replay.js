// The study board. It opens as a plain replay, and `subject.js` lists what it can be opened on.
const { RULES } = require('../../features/settings.js')
const { StudyBoard } = require('../../features/study/board.js')
const { Editor } = require('../../features/study/editor.js')
const { Keeper } = require('../../features/study/keeper.js')
const { words } = require('../../locale/index.js')
const { refusalText, ruleText } = require('../../locale/phrases.js')
const { tell, toast } = require('../../platform/dialogs.js')
const { goBack, openPaths } = require('../../platform/navigation.js')
const { using } = require('../../wuziqi/using.js')
const { openProblem } = require('../kit/problem.js')
const { definePage } = require('../kit/screen.js')
const { ACTIONS, studyCard } = require('./actions.js')
const { LONGEST_COMMENT, display, gameRow } = require('./display.js')
const { EDITOR_ACTIONS, editorCard, editorDisplay, keepPosition } = require('./editing.js')
const { readSubject } = require('./subject.js')

const GAMES_AT_ONCE = 20
const RECHECK_MILLIS = 2000

class ReplayPage {
  /**
   * @param {Screen} screen
   * @param {{ subject: import('./subject.js').Subject, keeper: Keeper, study: Study }} read
   */
  constructor(screen, { subject, keeper, study }) {
    this.screen = screen
    this.subject = subject
    /** @type {'steps' | 'comment' | 'games' | 'editor'} what lies below the board */
    this.panel = 'steps'
    this.showsTools = Boolean(screen.query.engine)
    /** @type {Editor | null} */
    this.editor = null
    /** The note that is being written, and what its box began with. */
    this.draft = this.firstDraft = ''
    /** @type {object[]} */
    this.games = []
    /** @type {number | null} where the slider's knob is, if that is not the step shown */
    this.knob = null
    this.recheck = 0
    /** Whoever came by a link has no page to go back to, and may never have seen the game. */
    this.isVisitor =
      Boolean(subject.told) && !screen.query.edit && !screen.query.engine && openPaths().length === 1
    /** How the picture is turned. It is not stored, and no move changes with it. */
    this.facing = { turns: 0, mirrored: false }
    this.board = this.boardOf(keeper, study, subject.index || 0)
  }

  /** @param {Keeper} keeper @param {Study} study @param {number} index of the game to open */
  boardOf(keeper, study, index) {
    const [{ screen }, { computer, clock }] = [this, this.screen.app]
    const paint = (/** @type {Frame} */ frame) => void (this.editor || screen.board.paint(frame))
    const onChange = screen.later(() => this.watchTrouble())
    study.openGame(Math.min(index, study.info().gameCount - 1))
    return screen.own(new StudyBoard({ computer, clock, paint, onChange }, study, keeper))
  }

  start() {
    const { engine, edit } = this.screen.query
    this.showStudy()
    if (engine) this.board.setEngine(true)
    if (!edit) return
    // The empty board may have a study of its own.
    this.board.goTo(0)
    this.onSetUp()
  }

  /** A page above this one may have changed the same study. */
  show() {
    const { screen, board } = this
    if (!board.keeper.isStale()) return
    // A note that was typed during a long reading would go to the old version, and make two studies.
    if (!this.editor) this.onClosePanel()
    const keeper = screen.own(new Keeper(screen.app))
    this.read(keeper, keeper.open({ name: board.keeper.name }))
  }

  /** Keeps a typed note, a tried line and a set-up position, as a hidden mini-program may be ended without warning. */
  hide() {
    const { screen, board, editor } = this
    const isChanged = [this.keepDraft(), board.keepTried()].includes(true)
    const isStored = (editor && keepPosition(screen, editor)) || (isChanged && !board.keeper.trouble())
    if (isStored && screen.isClosed) toast(words().replay.keptStudy)
    board.rest()
    if (editor) editor.rest()
  }

  view() {
    const { screen, board, editor, panel, showsTools, games, firstDraft, knob } = this
    const trouble = board.keeper.trouble()
    const properties = screen.board.properties(editor ? editor.board.size : board.main.size)
    const shown = editor
      ? { editor: editorDisplay(editor, properties.theme) }
      : display(board, this.subject, properties.theme)
    return Object.assign(shown, {
      isVisitor: this.isVisitor,
      panel,
      showsTools,
      games,
      draft: firstDraft,
      knob: knob === null ? board.place.shown : knob,
      board: properties,
      trouble: trouble ? words().replay.troubles[trouble] : '',
    })
  }

  /** Back asks first only where the work cannot simply be kept. */
  question() {
    const [{ editor, panel }, { keeper, hasTried }] = [this, this.board]
    if (editor && editor.isUnkept && editor.check().flaw) return words().editor.leave.content
    const hasWork = hasTried || panel === 'comment' || (editor && editor.isUnkept)
    return keeper.isRefused || (keeper.isDoubtful && hasWork) ? words().replay.leaveUnsaved : ''
  }

  /** A game's address opens on any phone. What is no game has an address once it is kept. */
  address() {
    const [{ keeper }, { entry }, { code, study, edit }] = [this.board, this.subject, this.screen.query]
    const setUp = edit && this.editor && this.editor.withGame((game) => game.shareCode())
    if (setUp) return { code: setUp, edit }
    if (entry) return { code: entry.code, name: entry.name }
    return !code && !study && !edit && keeper.isKept && { study: keeper.name }
  }

  share() {
    return this.editor ? editorCard(this.screen, this.editor) : studyCard(this)
  }

  /** The store does not tell when a pending change has been stored. */
  watchTrouble() {
    const [{ screen }, { clock }] = [this, this.screen.app]
    clock.clearTimeout(this.recheck)
    if (this.board.keeper.trouble() !== 'pending') return
    this.recheck = clock.setTimeout(
      screen.later(() => this.watchTrouble()),
      RECHECK_MILLIS,
    )
  }

  /**
   * The study that is shown stays until the new one is ready.
   * @param {Keeper} keeper
   * @param {Steps<Study>} steps
   */
  read(keeper, steps) {
    const { screen } = this
    const onStop = () => (keeper === this.board.keeper ? keeper.stop() : screen.drop(keeper))
    screen.work.interrupt()
    screen.work.run(steps, {
      onStop,
      onError(error) {
        onStop()
        tell({ title: words().replay.unchanged, content: refusalText(error) })
      },
      onDone: (study) => {
        const last = this.board
        this.board = this.boardOf(keeper, study, last.place.game)
        if (!this.editor) this.showStudy()
        this.board.goAlong(last.place)
        screen.drop(last)
        if (last.keeper !== keeper) screen.drop(last.keeper)
      },
    })
  }

  showStudy() {
    const { board } = this
    board.study.configure(this.facing)
    this.screen.board.attach(board.study, { afterTouch: (frame) => board.touched(frame) })
    this.onClosePanel()
  }

  /** @returns {boolean} whether a note was being written */
  keepDraft() {
    const isChanged = this.panel === 'comment' && this.draft !== this.board.place.comment
    if (isChanged) this.board.comment(this.draft)
    return isChanged
  }

  /** @param {{ notice: string }} given */
  onNotice({ notice }) {
    this.screen.board.explain(notice, { 'game-over': words().replay.stepBack })
  }

  /** @param {{ by: string }} given */
  onStep({ by }) {
    this.board.goTo(this.board.place.shown + Number(by))
  }

  /** @param {{ value: number }} given */
  onSlide({ value }) {
    this.board.goTo(value)
  }

  /** @param {{ value?: number }} given */
  undoDrag({ value = 0 }) {
    this.knob = value
    this.screen.refresh()
    this.knob = null
  }

  /** @param {{ index: number }} given */
  onBranch({ index }) {
    this.board.choose(index)
  }

  /** @param {{ index: number }} given */
  onEngineMove({ index }) {
    const line = this.board.analyser.lines[index]
    if (line) this.board.play(line.moves[0])
  }

  /** @param {{ action?: string, value?: string }} given a button's action, or a brush */
  onAction({ value = '', action = value }) {
    if (this.editor) EDITOR_ACTIONS[action](this.editor, this.screen)
    else ACTIONS[action](this)
  }

  /** @param {Partial<ReplayPage['facing']>} changes */
  face(changes) {
    this.screen.board.paint(this.board.study.configure(Object.assign(this.facing, changes)))
  }

  onTurn() {
    this.face({ turns: (this.facing.turns + 1) % 4 })
  }

  /** The mirror comes before the turns, which must run backwards for the picture itself to flip. */
  onMirror() {
    this.face({ turns: (4 - this.facing.turns) % 4, mirrored: !this.facing.mirrored })
  }

  onTools() {
    this.showsTools = !this.showsTools
    if (this.showsTools) return
    this.board.rest()
    this.board.setEngine(false)
  }

  onMore() {
    const [{ place, main, keeper }, { entry }] = [this.board, this.subject]
    /** @type {Record<string, false | (() => unknown)>} */
    const menu = {
      comment: () => this.onComment(),
      picture: () => ACTIONS.picture(this),
      export: () => ACTIONS.export(this),
      puzzle: main.isSetUp && (() => this.onPuzzle({})),
      // The rule of a game that came from a record may have been guessed.
      rule: (entry ? entry.opponent === 'record' : !keeper.kept.played) && (() => this.chooseRule()),
      removeFromHere: place.shown > place.played && !place.isTrying && (() => ACTIONS.removeFromHere(this)),
    }
    const items = Object.entries(menu).filter(([, take]) => take)
    this.screen.choose(
      items,
      ([name]) => words().replay.menu[name],
      ([, take]) => take && take(),
    )
  }

  chooseRule() {
    this.screen.choose(RULES, ruleText, (rule) => {
      const { board } = this
      if (rule === board.main.rule) return
      board.keepTried()
      board.rest()
      this.read(board.keeper, board.keeper.read({ rule }))
    })
  }

  /** @param {{ index?: number }} given of the set-up position to open as a puzzle; the open one by default */
  onPuzzle({ index }) {
    this.board.rest()
    using(this.board.study.mainLine(index), (game) => openProblem(this.screen, game))
  }

  onComment() {
    const { comment } = this.board.place
    if (comment.length > LONGEST_COMMENT) this.screen.board.say(words().replay.longComment)
    else Object.assign(this, { panel: 'comment', draft: comment, firstDraft: comment })
  }

  /** @param {{ value: string }} given */
  onType({ value }) {
    this.draft = value
  }

  onCommentDone() {
    this.keepDraft()
    this.onClosePanel()
  }

  onCommentCancel() {
    this.screen.ifAgreed(this.draft !== this.board.place.comment && words().replay.dropNote, () =>
      this.onClosePanel(),
    )
  }

  onClosePanel() {
    this.panel = 'steps'
  }

  onGames() {
    if (this.panel === 'games') return this.onClosePanel()
    this.keepDraft()
    Object.assign(this, { panel: 'games', games: [] })
    this.onMoreGames()
  }

  onMoreGames() {
    const { board, games } = this
    const end = Math.min(games.length + GAMES_AT_ONCE, board.place.gameCount)
    while (games.length < end) games.push(gameRow(board, games.length))
  }

  /** @param {{ index: number }} given */
  onOpenGame({ index }) {
    if (this.screen.work.progress) return
    this.board.openGame(index)
    this.onClosePanel()
  }

  onSetUp() {
    const { screen, board } = this
    if (this.editor) return
    board.rest()
    const host = Object.assign({}, board.host, {
      paint: (/** @type {Frame} */ frame) => screen.board.paint(frame),
    })
    const editor = screen.own(using(board.study.position(), (game) => new Editor(host, game)))
    Object.assign(this, { editor, panel: 'editor' })
    editor.diagram.configure(this.facing)
    screen.board.attach(editor.diagram, {
      afterTouch: ({ chosen }) => void (chosen && editor.toggle(chosen)),
    })
    editor.show()
  }

  onLeaveEditor() {
    const { screen, editor } = this
    if (!editor) return
    const news = keepPosition(screen, editor) ? words().replay.keptStudy : ''
    screen.ifAgreed(editor.isUnkept && words().editor.leave, () => {
      editor.isUnkept = false
      screen.refresh()
      if (screen.query.edit && openPaths().length > 1) {
        if (news) toast(news)
        return goBack()
      }
      this.editor = null
      this.showStudy()
      screen.drop(editor)
      screen.board.say(news)
    })
  }
}

definePage(ReplayPage, {
  words: 'replay',
  hasBoard: true,
  prepare: readSubject,
  source: 'import',
  opensBy: ['name', 'study', 'code', 'edit'],
})

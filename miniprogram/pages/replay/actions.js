// What the study board's buttons do, where it takes more than a call of the controller.
const { words } = require('../../locale/index.js')
const { joined } = require('../../locale/phrases.js')
const { ask } = require('../../platform/dialogs.js')
const { returnTo } = require('../../platform/navigation.js')
const { using } = require('../../wuziqi/using.js')
const { boardCard, replayPath, resultCard, sharePicture } = require('../kit/pictures.js')
const { ROUTES, go, openReview } = require('../kit/routes.js')

/** @typedef {import('../kit/pictures.js').Facing} Facing */
/** @typedef {{ screen: Screen, board: import('../../features/study/board.js').StudyBoard, subject: import('./subject.js').Subject, facing: Facing }} Open */

/**
 * The game to review or share: the one that was played, or else the study's main line.
 * @template Result
 * @param {Open} open
 * @param {(game: Game) => Result} use
 */
const withGame = ({ board, subject: { game, entry } }, use) =>
  game && entry ? use(game) : using(board.study.mainLine(), use)

/**
 * Opens the play page on a position, unless the player would rather keep the game that is there.
 * @param {Screen} screen
 * @param {import('../../features/play/local-game.js').Position} position
 */
function playOn(screen, position) {
  const play = screen.app.play()
  screen.ifAgreed(play.isUnderWay() && words().play.questions.abandon, () => {
    play.playOn(position)
    returnTo(ROUTES.play)
  })
}

/** @param {Screen} screen @param {Game} game */
function positionCard({ app }, game) {
  const [{ turn, moveCount }, said] = [game.info(), words().game]
  if (!turn) return resultCard(app, game)
  const headline = joined([
    words().replay.position,
    moveCount > 0 && said.moves(moveCount),
    said.first(said.pieces[turn]),
  ])
  return boardCard(app, game, { title: joined([said.app, headline]), headline, path: replayPath(game) })
}

/** A finished game is shared whole from any of its moves, but a problem goes without its answer. @param {Open} open */
function studyCard(open) {
  const [{ screen }, { main, place, study }, { entry, told }] = [open, open.board, open.subject]
  const isProblem = main.isSetUp && !entry && place.shown < place.line.length
  const isGame = main.ending && place.isMainLine && !place.isTrying && !isProblem
  return isGame
    ? withGame(open, (game) => resultCard(screen.app, game, entry || told))
    : using(study.position(), (game) => positionCard(screen, game))
}

/** @type {Record<string, (open: Open) => unknown>} by the name in the button's `data-action` */
const ACTIONS = {
  engine: ({ board }) => board.setEngine(!board.analyser.isOn),
  fifths: ({ board }) => board.setEngine(true, !board.analyser.wantsFifths),
  thinkOn: ({ board }) => board.thinkOn(),
  solve: ({ screen, board }) =>
    board.place.turn ? board.solve() : screen.board.say(words().replay.stepBack),

  back({ screen, board }) {
    if (!board.hasTried) return board.backToGame()
    // Closing the dialog in any other way keeps them.
    const settle = screen.later((/** @type {boolean} */ drops) => {
      if (!drops) board.keep()
      board.backToGame()
    })
    ask(words().replay.dropTried).then(settle)
  },

  promote({ screen, board }) {
    board.promote()
    if (board.keeper.kept.played && !board.place.isMainLine) screen.board.say(words().replay.staysPlayed)
  },

  keepVariation({ screen, board }) {
    board.keep()
    if (!board.keeper.trouble()) screen.board.say(words().replay.keptStudy)
  },

  /** A finished game that somebody sent belongs in the history. Anything else is a study. */
  keep(open) {
    const [{ screen, board, subject }, { history }] = [open, open.screen.app]
    if (!subject.game || !board.main.ending || board.place.isTrying) return ACTIONS.keepVariation(open)
    const { name, status } = history.importer()(subject.game, null)
    const { value } = history.read(name)
    if (status === 'refused' || !value) return
    subject.entry = Object.assign({ name }, value)
    screen.board.say(words().replay.kept)
  },

  removeVariation: ({ screen, board }) =>
    screen.ifAgreed(words().replay.removeVariation, () => board.removeVariation()),
  removeFromHere: ({ screen, board }) =>
    screen.ifAgreed(words().replay.removeFromHere, () => board.removeFromHere()),

  review: (open) =>
    withGame(open, (game) =>
      game.moves().length > 0
        ? openReview(game, open.subject.entry || open.subject.told)
        : open.screen.board.say(words().replay.nothingToReview),
    ),

  playOwn: () => returnTo(ROUTES.play),

  playOn({ screen, board: { study, place }, subject: { entry } }) {
    const [{ opponents, stepBack }, { grade, side } = { grade: null, side: null }] = [words().replay, entry]
    if (!place.turn) return screen.board.say(stepBack)
    const save = using(study.position(), (game) => game.save())
    const kinds = /** @type {const} */ (['person', 'computer'])
    screen.choose(
      kinds,
      (kind) => opponents[kind],
      (opponent) => playOn(screen, { save, opponent, grade, side }),
    )
  },

  picture: ({ screen, board, facing }) =>
    using(board.study.position(), (game) => sharePicture(screen.app, game, facing)).catch(() =>
      screen.board.say(words().replay.noPicture),
    ),

  export: (open) =>
    withGame(open, (game) => go('export', {}, { save: game.save(), study: open.board.study })),
}

module.exports = { ACTIONS, playOn, positionCard, studyCard }

// What the page shows of the study board.
const { logText } = require('../../features/history/log.js')
const { playersText } = require('../../features/history/text.js')
const { words } = require('../../locale/index.js')
const {
  dayText,
  endingText,
  joined,
  protocolText,
  refusalText,
  resultText,
  timeText,
} = require('../../locale/phrases.js')
const { using } = require('../../wuziqi/using.js')
const { versusOf } = require('../kit/versus.js')

/** @typedef {import('../../features/study/board.js').StudyBoard} StudyBoard */
/** @typedef {import('./subject.js').Subject} Subject */

// A record can hold more text than `setData` takes.
const LONGEST_COMMENT = 20000
const LONGEST_DATE = 20
const PROBLEMS_TOLD = 3

/**
 * @param {StudyBoard} board
 * @param {Subject} subject
 * @param {string} [theme]
 */
function versus({ main, keeper }, { entry, told }, theme) {
  if (entry) return versusOf(entry, entry, theme)
  const [shown, { position, labels }] = [versusOf(main, told || {}, theme), words().replay]
  const kind = !main.ending && (main.hasVariations ? labels.tools : main.moveCount === 0 && position)
  const own = joined([keeper.kept.name, playersText(main.players) || (main.isSetUp && main.title)])
  return Object.assign(shown, kind && { title: kind }, own && { about: own, isOwnWords: true })
}

/**
 * @param {StudyBoard} board
 * @param {Subject} subject
 */
function heading({ main, place, keeper }, { entry, wanted }) {
  const said = words().game
  return {
    facts: joined([
      entry && entry.side && words().replay.yourSide(words().game.pieces[entry.side]),
      place.opening && said.opening(place.opening),
      protocolText(main),
      said.rules[main.rule],
      said.lines(main.size),
      entry ? (entry.dated ? dayText : timeText)(entry.time) : main.date.slice(0, LONGEST_DATE),
    ]),
    games: place.gameCount > 1 ? `${place.game + 1} / ${place.gameCount}` : '',
    // A finished game from a link can go into the history, whether or not it has a study.
    canKeep: !entry && (!keeper.isKept || ('game' in wanted && Boolean(wanted.isPlayed))),
  }
}

/** @param {StudyBoard} board */
function findingText(board) {
  const [{ finding, winSearch }, said] = [board, words().replay.solver]
  if (!finding) return winSearch ? said.searching : ''
  const side = words().game.pieces[finding.side]
  if (finding.verdict !== 'win') return said[finding.verdict](side)
  return said.win(side, said.by[finding.by], finding.line.length)
}

/** @param {StudyBoard} board */
function engine({ analyser: { state, lines, isOn, isRanking, wantsFifths }, place, study }) {
  const said = words().replay.engine
  /** @param {Game} game */
  const movesIn = (game) =>
    lines.map(({ moves: [point], chance, verdict }) => ({
      name: game.nameOf(point).toUpperCase(),
      chance: verdict ? said[verdict] : `${Math.round(100 * chance)}%`,
    }))
  const moves = lines.length > 0 ? using(study.position(), movesIn) : []
  const text =
    moves.length > 0 && place.turn ? said.chances(words().game.pieces[place.turn]) : said.states[state]
  const canThinkOn = state === 'resting' || state === 'failed'
  return { isOn, moves, text, canThinkOn, isRanking, wantsFifths, canRank: place.awaitsFifth }
}

/**
 * @param {StudyBoard} board
 * @param {Subject} subject
 * @param {string} [theme]
 */
function display(board, subject, theme) {
  const { shown, line, next, entries, comment, isMainLine, isTrying } = board.place
  const said = words().replay
  const isOpeningStep = isMainLine && shown === board.openingStep
  return {
    versus: versus(board, subject, theme),
    heading: heading(board, subject),
    steps: { shown, total: line.length },
    variation: isTrying ? 'tried' : isMainLine ? '' : 'kept',
    // A pass or a change of the stones has no point to tap.
    branches: next
      .map((point, index) => (point || next.length < 2 ? null : { index, text: said.branch(index + 1) }))
      .filter(Boolean),
    log:
      entries.length > 0
        ? using(board.study.mainLine(), (game) => logText(entries, game, subject.entry || {}))
        : '',
    engine: engine(board),
    problems: problemsText(board),
    finding: findingText(board),
    isSolving: board.winSearch !== null,
    remark: comment.slice(0, LONGEST_COMMENT),
    tip:
      isOpeningStep && !isTrying && !board.analyser.isOn
        ? joined([subject.entry && endingText(board.main), said.tip])
        : '',
  }
}

/** The faults of the open game, which each cost a variation. @param {StudyBoard} board */
function problemsText({ main: { problems, problemCount } }) {
  const told = problems.slice(0, PROBLEMS_TOLD).map(refusalText)
  return problemCount > 0 ? [words().replay.problems(problemCount), ...told].join('\n') : ''
}

/**
 * @param {StudyBoard} board
 * @param {number} index
 */
function gameRow({ study }, index) {
  const [info, { title, isSetUp, moves }] = [
    using(study.mainLine(index), (game) => game.info()),
    study.about(index),
  ]
  // A finished game with a handicap is set up too.
  const isProblem = isSetUp && Boolean(title || info.turn)
  const text = isProblem
    ? title || joined([words().replay.position, words().game.first(words().game.pieces[info.setup.turn])])
    : joined([playersText(info.players) || title, resultText(info), words().game.moves(moves)])
  return { index, text, isProblem, isOwnWords: Boolean(title || playersText(info.players)) }
}

module.exports = { LONGEST_COMMENT, display, gameRow }

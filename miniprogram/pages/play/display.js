// What the play page shows of its game, worked out afresh each time.
const { tournamentText } = require('../../features/play/conditions.js')
const { hintText } = require('../../features/play/hint-text.js')
const { newsOf, stepOf } = require('../../features/play/step.js')
const { words } = require('../../locale/index.js')
const { clockText, endingText, joined, verdict } = require('../../locale/phrases.js')
const { isPc } = require('../../platform/device.js')
const { Openings } = require('../../wuziqi/openings.js')

/** @typedef {import('../kit/board.js').Board} Board */
/** @typedef {import('../../features/play/local-game.js').LocalGame} LocalGame */
/** @typedef {import('../../features/play/play.js').Play} Play */
/** @typedef {import('../../features/review/review.js').Review} Review */
/** @typedef {import('../../features/play/step.js').Step} Step */
/** @typedef {{ title: string, detail: string, tone?: string }} Status */

const HURRY_MILLIS = 10000

/** @param {LocalGame['game']} game */
function openingText(game) {
  const opening = Openings.of(game)
  return opening && words().game.opening(opening)
}

/** The rule, the size, and how the game began. @param {LocalGame['game']} game */
function gameText(game) {
  const [said, info, handicap] = [words().game, game.info(), game.handicap()]
  return joined([
    said.rules[info.rule],
    `${info.size}×${info.size}`,
    tournamentText(info),
    handicap ? said.handicap(handicap.stones) : openingText(game),
  ])
}

/** @type {(board: Board, local: LocalGame, review: Review | null) => Status} */
function result(board, local, review) {
  const [info, { assisted }] = [local.game.info(), local.standing()]
  const { title, tone } = verdict(info, local.match.side(), board.pieces())
  const lesson =
    review &&
    (review.losingText(info.winner === 'black' ? 'white' : 'black') ||
      (review.state === 'running' && words().play.reviewing))
  // On the board a five speaks for itself, which leaves the line to what can be learnt.
  const cause = !(lesson && info.ending === 'five') && endingText(info, board.pieces())
  return { title, tone, detail: joined([cause, lesson, assisted && tone === 'win' && words().game.assisted]) }
}

/** @type {(board: Board, local: LocalGame, review: Review | null, step: Step | null) => Status} */
function status(board, local, review, step) {
  const [{ game, match, hints }, said] = [local, words().play]
  const { turn, size, rule, moveCount } = game.info()
  if (!turn) return result(board, local, review)
  if (!match.awaitsTouch()) return { title: step ? step.text : said.thinking, detail: gameText(game) }
  const title = step ? step.text : (match.side() ? said.yourTurn : said.turn)(board.pieces()[turn])
  const tone = step ? 'step' : ''
  if (hints.isThinking) return { title, tone, detail: said.findingHint }
  if ((hints.hint || hints.hasFailed) && !(step && match.notice)) {
    const { text, again } = hintText(hints, board.pieces())
    return { title: text, detail: again, tone: 'hint' }
  }
  const news = newsOf(match, board.pieces())
  if (news || step) return { title, tone, detail: news || gameText(game) }
  if (board.properties(size).confirm) return { title, detail: joined([said.tapTwice, openingText(game)]) }
  return { title, detail: moveCount > 0 || game.handicap() ? gameText(game) : said.goals[rule] }
}

/** @type {(board: Board, play: Play, player: 'near' | 'far') => object} */
function seat(board, play, player) {
  const [{ local, match }, said, standing] = [play, words().play, play.local.standing()]
  const [{ grade }, { colour, canUndo, seat: own }] = [standing, standing[player]]
  const [{ winner, clocks }, phase] = [match.game.info(), match.game.phase()]
  const isActing = phase !== null && phase.seat === own
  const { used, left } = clocks[colour]
  const [score, piece] = [play.record()[grade || 0], board.pieces()[colour]]
  const isComputer = grade !== null && player === 'far'
  return {
    colour,
    theme: board.properties().theme,
    name: !grade ? piece : isComputer ? said.computer(words().game.grades[grade - 1]) : said.you,
    wins: score[player],
    score: said.score(score[player], score.draws),
    clock: clockText(left === null ? Math.floor(used / 1000) : Math.ceil(left / 1000)),
    clockLabel: left === null ? said.timeUsed : said.timeLeft,
    isActive: isActing || winner === colour,
    isHurried: isActing && left !== null && left <= HURRY_MILLIS,
    // Two people at a computer sit side by side.
    isTurned: player === 'far' && !isComputer && !isPc(),
    isThinking: isComputer && isActing,
    hasUndo: !isComputer,
    canUndo,
    undoLabel: said.undoFor(piece),
    canHint: match.awaitsTouch() && !local.hints.isThinking,
  }
}

/**
 * @param {Board} board
 * @param {Play} play
 * @param {Review | null} review of the game that has just ended
 */
function display(board, play, review) {
  const [{ turn, size }, step] = [play.match.game.info(), stepOf(play.match, board.pieces())]
  return {
    board: Object.assign(board.properties(size), { movable: play.match.movable() }),
    far: seat(board, play, 'far'),
    near: seat(board, play, 'near'),
    status: status(board, play.local, review, step),
    step,
    isOver: !turn,
  }
}

module.exports = { display, gameText }

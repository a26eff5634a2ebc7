// What the play page shows of its game, worked out afresh each time.
const { tournamentText } = require('../../features/play/conditions.js')
const { newsOf, stepOf } = require('../../features/play/step.js')
const { FACES } = require('../../features/play/talk.js')
const { words } = require('../../locale/index.js')
const { clockText, endingText, joined, verdict } = require('../../locale/phrases.js')
const { Openings } = require('../../wuziqi/openings.js')

/** @typedef {import('../kit/board.js').Board} Board */
/** @typedef {import('../../features/play/local-game.js').LocalGame} LocalGame */
/** @typedef {import('../../features/play/play.js').Play} Play */
/** @typedef {import('../../features/review/review.js').Review} Review */
/** @typedef {import('../../features/play/step.js').Step} Step */
/** @typedef {{ title: string, detail: string, kind?: string, tone?: string, isFirstWin?: boolean, isPlain?: boolean }} Status a plain one's detail is no news */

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

/** @type {(play: Play, review: Review | null) => Status} */
function result(play, review) {
  const [{ game, match }, { assisted, grade }, isFirstWin] = [
    play.local,
    play.local.standing(),
    play.isFirstWin(),
  ]
  const info = game.info()
  const { title, tone } = verdict(info, match.side())
  const lesson =
    review &&
    (review.losingText(info.winner === 'black' ? 'white' : 'black') ||
      (review.state === 'running' && words().play.reviewing))
  // On the board a five speaks for itself, which leaves the line to what can be learnt.
  const cause = !(lesson && info.ending === 'five') && endingText(info)
  const news = grade && isFirstWin ? words().play.firstWin(words().game.grades[grade - 1]) : cause
  const detail = joined([news, lesson, assisted && tone === 'win' && words().game.assisted])
  const isPlain = info.ending === 'five' && detail === cause
  return { title, tone, detail, isFirstWin, isPlain, kind: tone === 'win' ? 'good' : '' }
}

/** @type {(board: Board, play: Play, review: Review | null, step: Step | null) => Status} */
function status(board, play, review, step) {
  const [{ game, match, hints }, said] = [play.local, words().play]
  const { turn, size, rule, moveCount } = game.info()
  if (!turn) return result(play, review)
  const kind = step ? 'long' : ''
  if (!match.awaitsTouch())
    return { title: step ? step.text : said.thinking, kind, detail: gameText(game), isPlain: true }
  const title = step ? step.text : (match.side() ? said.yourTurn : said.turn)(words().game.pieces[turn])
  if (hints.isThinking) return { title, kind, detail: said.findingHint }
  if (hints.hint || hints.hasFailed) {
    const { text, again } = require('../../features/play/hint-text.js').hintText(hints)
    return { title: text, detail: again, kind: 'long' }
  }
  const news = newsOf(match)
  if (news || step) return { title, kind, detail: news }
  if (board.properties(size).confirm) return { title, detail: joined([said.tapTwice, openingText(game)]) }
  return {
    title,
    detail: moveCount > 0 || game.handicap() ? gameText(game) : said.goals[rule],
    isPlain: true,
  }
}

/** @type {(board: Board, play: Play, player: 'near' | 'far') => object} */
function seat(board, play, player) {
  const [{ match, host }, said, standing] = [play, words().play, play.local.standing()]
  const [{ grade }, { colour, seat: own }] = [standing, standing[player]]
  const [{ winner, clocks }, phase] = [match.game.info(), match.game.phase()]
  const isActing = phase !== null && phase.seat === own
  const { used, left } = clocks[colour]
  const [score, piece] = [play.record()[grade || 0], words().game.pieces[colour]]
  const person = {
    colour,
    theme: board.properties().theme,
    name: grade ? said.you : piece,
    note: said.score(score[player], score.draws),
    clock: clockText(left === null ? Math.floor(used / 1000) : Math.ceil(left / 1000)),
    clockLabel: left === null ? said.timeUsed : said.timeLeft,
    isActive: isActing || winner === colour,
    isHurried: isActing && left !== null && left <= HURRY_MILLIS,
    isTurned: player === 'far' && !grade && host.settings.all().faceToFace,
  }
  if (!grade || player === 'near') return person
  const hasMedal = play.record(true)[grade].near > 0
  return Object.assign(person, {
    name: said.seated(words().game.grades[grade - 1]),
    face: FACES[grade - 1],
    isThinking: isActing,
    hasMedal,
  })
}

/** Two people share one button, which takes back whatever was done last. @type {(play: Play) => object} */
function undo({ local, match }) {
  const [standing, [last]] = [local.standing(), match.game.log().slice(-1)]
  const { ending, winner } = match.game.info()
  const wasFar =
    ending === 'resign' ? winner === standing.near.colour : last && last.seat === standing.far.seat
  const player = wasFar && !standing.grade ? 'far' : 'near'
  const { canUndo, colour } = standing[player]
  return { player, isOn: canUndo, label: words().play.undoFor(words().game.pieces[colour]) }
}

/** @param {LocalGame} local */
function speechOf(local) {
  const [remark, { grade }, { talk }] = [local.remark(), local.standing(), words()]
  return remark && grade ? Object.assign({}, talk.anyone, talk.grades[grade - 1])[remark] : ''
}

/**
 * @param {Board} board
 * @param {Play} play
 * @param {Review | null} review of the game that has just ended
 */
function display(board, play, review) {
  const [{ local, match }, step] = [play, stepOf(play.match)]
  const [{ turn, size }, shown, speech] = [
    match.game.info(),
    status(board, play, review, step),
    speechOf(local),
  ]
  return {
    board: Object.assign(board.properties(size), { movable: match.movable() }),
    far: seat(board, play, 'far'),
    near: seat(board, play, 'near'),
    status: shown,
    speech,
    quote: speech && shown.isPlain && !board.notice ? words().talk.quote(speech) : '',
    step,
    undo: undo(play),
    canHint: match.awaitsTouch() && !local.hints.isThinking,
    nextFace: FACES[play.nextGrade() - 1],
    isIdle: Boolean(turn) && !match.side() && !play.isUnderWay(),
    isOver: !turn,
  }
}

module.exports = { display, gameText }

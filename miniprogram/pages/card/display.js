// What the card page shows of a game, and what its card says.
const { factsOf } = require('../../features/friends/cards.js')
const { tournamentText } = require('../../features/play/conditions.js')
const { newsOf, stepOf } = require('../../features/play/step.js')
const { words } = require('../../locale/index.js')
const { endingText, gameNumber, joined, resultText, verdict } = require('../../locale/phrases.js')

/** @typedef {import('../../features/friends/friend-game.js').FriendGame} FriendGame */
/** @typedef {import('../kit/board.js').Board} Board */
/** @typedef {import('../../features/play/step.js').Step} Step */

/** The link for a pass, which only the player whose turn it is gets. @param {Match} match */
const passOf = (match) => (match.allows('pass') ? words().steps.pass : '')

/** @type {(board: Board, open: FriendGame, step: Step | null) => { title: string, detail: string }} */
function statusOf(board, open, step) {
  const [said, info, state, { conflict, held }] = [words().card, open.game.info(), open.state(), open]
  if (conflict) {
    const isPreferred = (held === conflict.rival) === conflict.prefersRival
    return {
      title: said.conflict(conflict.differsAt),
      detail: isPreferred ? said.preferred : said.notPreferred,
    }
  }
  const result = {
    title: resultText(info, held.asked ? null : open.side()),
    detail: state === 'over' ? endingText(info, board.pieces()) : said.sendResult,
  }
  const { title, detail } = info.turn ? said.states[state] : result
  if (open.isUnplaced) return { title, detail: said.failing }
  if (open.isAsking()) return { title, detail: said.whoSent }
  if (state !== 'yours') return { title, detail }
  const news = newsOf(open.match, board.pieces())
  const hint = board.properties(info.size).confirm && !(step && step.isAsked) && said.tapTwice
  return { title: step ? step.text : title, detail: news || hint || (step ? said.finishFirst : detail) }
}

/** @param {Board} board @param {FriendGame} open */
function display(board, open) {
  const [{ labels, youPlay }, { lines, rules }] = [words().card, words().game]
  const [info, state, side, { held, conflict }] = [open.game.info(), open.state(), open.side(), open]
  const isFree = state === 'yours' && !open.isAsking()
  const tournament = tournamentText(info)
  const step = isFree ? stepOf(open.match, board.pieces()) : null
  return Object.assign(statusOf(board, open, step), {
    state,
    step,
    isLong: Boolean(step),
    pass: isFree ? passOf(open.match) : '',
    hasDraft: Boolean(held.draft),
    side,
    board: Object.assign(
      board.properties(info.size),
      conflict ? { movable: 'none', numbers: true } : { movable: open.match.movable() },
    ),
    tone: info.turn || held.asked || conflict ? '' : verdict(info, side, board.pieces()).tone,
    youPlay: youPlay(board.pieces()[side]),
    facts: joined([gameNumber(info.id), !tournament && lines(info.size), rules[info.rule], tournament]),
    positions: [
      { id: 'show-own', value: 'own', label: labels.ownGame },
      { id: 'show-rival', value: 'rival', label: labels.rivalGame },
    ],
    shown: conflict && held === conflict.rival ? 'rival' : 'own',
    isAsking: open.isAsking(),
    mayBeOwn: Boolean(held.asked),
    sendLabel: state === 'inviting' ? labels.invite : state === 'waiting' ? labels.sendAgain : labels.send,
    canResign: open.canResign(),
  })
}

/** @param {Game} game @returns {{ title: string, headline: string }} */
function cardText(game) {
  const [info, { app, pieces }, { cardTurn, cardStep, headlines }] = [game.info(), words().game, words().card]
  const phase = game.phase()
  const result = joined([resultText(info), endingText(info)])
  const news = !phase
    ? result
    : phase.opening
      ? cardStep(info.moveCount)
      : cardTurn(pieces[info.seats[phase.seat]], info.moveCount + 1)
  return {
    title: joined([`${app} ${gameNumber(info.id)}`, tournamentText(info), news]),
    headline: !info.turn ? result : factsOf(game).isInvitation ? headlines.invite : headlines.turn,
  }
}

module.exports = { cardText, display, passOf }

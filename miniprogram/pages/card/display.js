// What the card page shows of a game, and what its card says.
const { factsOf } = require('../../features/friends/cards.js')
const { cardFaces } = require('../../features/friends/faces.js')
const { otherSide } = require('../../features/marks.js')
const { tournamentText } = require('../../features/play/conditions.js')
const { newsOf, stepOf } = require('../../features/play/step.js')
const { words } = require('../../locale/index.js')
const { endingText, gameNumber, joined, resultText, verdict } = require('../../locale/phrases.js')

/** @typedef {import('../../features/friends/friend-game.js').FriendGame} FriendGame */
/** @typedef {import('../kit/board.js').Board} Board */
/** @typedef {import('../../features/play/step.js').Step} Step */

/** The tool for a pass, which only the player whose turn it is gets. @param {Match} match */
const passOf = (match) => (match.allows('pass') ? words().steps.pass : '')

/** @type {(board: Board, open: FriendGame, step: Step | null, isWelcome: boolean) => { title: string, detail: string }} */
function statusOf(board, open, step, isWelcome) {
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
    detail: state === 'over' ? endingText(info) : said.sendResult,
  }
  const { title, detail } = info.turn ? said.states[state] : result
  if (open.isUnplaced) return { title, detail: said.failing }
  if (open.isAsking()) return { title, detail: said.whoSent }
  if (state !== 'yours') return { title, detail }
  const news = newsOf(open.match)
  const hint = board.properties(info.size).confirm && !(step && step.isAsked) && said.tapTwice
  if (isWelcome && !step) return { title: words().live.invited, detail: hint || said.firstTurn }
  return { title: step ? step.text : title, detail: news || hint || (step ? said.finishFirst : detail) }
}

/** The size, the rule and any tournament's. @param {ReturnType<Game['info']>} info */
function rulesText(info) {
  const [{ lines, rules }, tournament] = [words().game, tournamentText(info)]
  return joined([!tournament && lines(info.size), rules[info.rule], tournament])
}

/**
 * A card says nothing of presence or a score. Until it is known who sent it, the seats go by their colours.
 * @type {(board: Board, open: FriendGame, isWelcome: boolean) => object[]}
 */
function playersOf(board, open, isWelcome) {
  const [facts, { you, friend }, { greeting }] = [factsOf(open.game), words().live, words().card]
  const [faces, isKnown] = [cardFaces(facts), !open.isAsking() && !open.isUnplaced]
  return [true, false].map((isOwn) => {
    const colour = isOwn ? facts.side : otherSide(facts.side)
    const piece = words().game.pieces[colour]
    return {
      id: isOwn ? 'near' : 'far',
      colour,
      theme: board.properties().theme,
      face: isOwn ? faces.own : faces.friend,
      name: !isKnown ? piece : isOwn ? you : friend,
      note: isKnown ? piece : '',
      speech: isWelcome && !isOwn ? greeting : '',
      isActive: facts.turn ? (facts.isYours || Boolean(open.held.draft)) === isOwn : facts.winner === colour,
    }
  })
}

/** @param {Board} board @param {FriendGame} open */
function display(board, open) {
  const { labels } = words().card
  const [info, state, side, { held, conflict }] = [open.game.info(), open.state(), open.side(), open]
  const isFree = state === 'yours' && !open.isAsking()
  const step = isFree ? stepOf(open.match) : null
  /** @type {Record<string, string>} */
  const sendLabels = { inviting: labels.invite, waiting: labels.sendAgain, unsent: labels.send }
  const isWelcome = isFree && held.guessed && !held.draft && factsOf(open.game).isInvitation
  return Object.assign(statusOf(board, open, step, isWelcome), {
    state,
    step,
    players: playersOf(board, open, isWelcome),
    welcome: isWelcome && !step ? words().play.goals[info.rule] : '',
    isLong: Boolean(step || conflict),
    pass: isFree ? passOf(open.match) : '',
    hasDraft: Boolean(held.draft) && !conflict,
    board: Object.assign(
      board.properties(info.size),
      conflict ? { movable: 'none', numbers: true } : { movable: open.match.movable() },
    ),
    tone: info.turn || held.asked || conflict ? '' : verdict(info, side).tone,
    named: held.title,
    facts: rulesText(info),
    positions: [
      { id: 'show-own', value: 'own', label: labels.ownGame },
      { id: 'show-rival', value: 'rival', label: labels.rivalGame },
    ],
    shown: conflict && held === conflict.rival ? 'rival' : 'own',
    isAsking: open.isAsking(),
    sendLabel: sendLabels[state] || '',
  })
}

const sheetFoot = () => [{ id: 'done', label: words().card.labels.back, isMain: true }]

/** What is seldom needed. @param {FriendGame} open @param {string} name for the box */
function sheetOf(open, name) {
  const [{ labels }, info, state] = [words().card, open.game.info(), open.state()]
  const isSettled = state !== 'conflict' && state !== 'unplaced'
  const mayBeOwn = isSettled && open.held.asked && !open.held.draft && !open.isAsking()
  const entries = [
    { id: 'copy', label: labels.copy, tap: 'onCopy' },
    { id: 'paste', label: labels.paste, tap: 'onPaste' },
    mayBeOwn && { id: 'may-be-own', label: labels.mayBeOwn, tap: 'onMayBeOwn' },
    open.canResign() && !open.isAsking() && { id: 'resign', label: labels.resign, tap: 'onResign' },
    state === 'over' && { id: 'replay', label: labels.replay, tap: 'onReplay' },
    { id: 'games', label: labels.games, tap: 'onGames' },
  ]
  return {
    title: gameNumber(info.id),
    terms: rulesText(info),
    canRename: isSettled,
    name,
    entries: entries.filter(Boolean),
    tip: labels.cannotShare,
    foot: sheetFoot(),
  }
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

module.exports = { cardText, display, passOf, sheetFoot, sheetOf }

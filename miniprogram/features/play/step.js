// The steps of an opening protocol, as a match's player is told them.
const { words } = require('../../locale/index.js')
const { joined } = require('../../locale/phrases.js')
const { otherSide } = require('../marks.js')

/** @typedef {import('../../wuziqi/generated/glue.js').Entry} Entry */
/** @typedef {import('../../wuziqi/step/task.js').Task & { news: string }} Step for <ui-step>; the page shows its words */

/**
 * What an entry of a game's log did. It is empty for a stone, which the board shows.
 * @param {Entry} entry
 * @param {object} about
 * @param {(point: Point) => string} about.nameOf
 * @param {string} [about.who] by default, the seat is called by the colour that it had
 */
function entryText({ colour, action }, { nameOf, who = words().game.pieces[colour] }) {
  const [{ done }, { pieces }] = [words().steps, words().game]
  /** @param {Point} point */
  const name = (point) => nameOf(point).toUpperCase()
  if (action.type === 'swap') return done.swap(who, pieces[otherSide(colour)])
  if (action.type === 'stay') return done.stay(who, pieces[colour])
  if (action.type === 'declare') return done.declare(who, action.count)
  if (action.type === 'offer') return done.offer(who, action.points.map(name).join(' '))
  if (action.type === 'pick') return done.pick(who, name(action.point))
  return action.type === 'extend' || action.type === 'pass' ? done[action.type](who) : ''
}

/** What the player calls a seat. @type {(match: Match, seat: Entry['seat']) => string | undefined} */
function whoIn(match, seat) {
  const { who } = words().steps
  return match.side() ? who[match.occupants[seat].kind] : undefined
}

/**
 * The last choice of colour or pass, until somebody at this phone has acted after it. So nobody misses a swap.
 * @param {Match} match
 */
function newsOf(match) {
  const [{ game }, side, [own]] = [match, match.side(), match.fingers()]
  const { protocol, rule } = game.info()
  if (!protocol && rule !== 'renju') return ''
  const log = game.log()
  const seen = side ? log.map(({ seat }) => seat).lastIndexOf(own) + 1 : log.length - 1
  const entry = log
    .slice(seen)
    .filter(({ action }) => ['swap', 'stay', 'extend', 'pass'].includes(action.type))
    .pop()
  if (!entry) return ''
  const text = entryText(entry, { nameOf: (point) => game.nameOf(point), who: whoIn(match, entry.seat) })
  return joined([
    text,
    side && entry.action.type === 'swap' && words().steps.youPlay(words().game.pieces[side]),
  ])
}

/**
 * What to do now, or what the other seat is doing.
 * @param {Match} match
 * @returns {Step | null} none outside an opening
 */
function stepOf(match) {
  const [{ game }, phase, said] = [match, match.game.phase(), words().steps]
  if (!phase || !phase.opening) return null
  // Required late, as the first board does not need it.
  const { kindOf, taskOf } = require('../../wuziqi/step/task.js')
  const [news, { pieces }] = [newsOf(match), words().game]
  if (match.awaitsTouch())
    return Object.assign({ news }, taskOf(game, phase, { words: said.own, pieces, isShared: !match.side() }))
  const text = said.doing[kindOf(phase)](whoIn(match, phase.seat) || pieces[game.info().seats[phase.seat]])
  return { text, news, buttons: [], counts: null, isAsked: false }
}

module.exports = { entryText, newsOf, stepOf }

// What the play page shows, worked out from the match each time, so that the page keeps no state of its own.
const { confirms } = require('../../controllers/settings.js')
const { endingText, gameWords } = require('../shared/words.js')

/** @typedef {import('./match.js').Match} Match */
/** @typedef {import('./words.js').Words} Words */
/** @typedef {import('../../wuziqi/game.js').Colour} Colour */

const HURRY_MILLIS = 10000

/** Two people at a computer sit side by side. */
const isDesktop = () => ['windows', 'mac'].includes(wx.getDeviceInfo().platform)

/** @param {number} seconds */
function clockText(seconds) {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`
}

/**
 * @param {Match} match
 * @param {Words} words
 * @param {Colour | null} winner
 */
function resultText(match, words, winner) {
  return winner ? words.wins(words.pieces[match.settings.theme][winner]) : words.draw
}

/**
 * @param {Match} match
 * @param {Words} words
 * @returns {{ title: string, detail: string }}
 */
function status(match, words) {
  const { turn, winner, ending, size, rule, moveCount } = match.game.info()
  const { level, near, assisted } = match.standing()
  const pieces = words.pieces[match.settings.theme]
  if (!turn) {
    const cause = endingText({ winner, ending }, pieces)
    const mark = assisted && winner === near.colour ? ` · ${words.assisted}` : ''
    return { title: resultText(match, words, winner), detail: cause + mark }
  }
  const isComputers = Boolean(level) && turn !== near.colour
  const title = isComputers ? words.thinking : level ? words.yourTurn(pieces[turn]) : words.turn(pieces[turn])
  if (match.thinker.task === 'hint') return { title, detail: words.findingHint }
  if (match.hintReason) return { title, detail: words.hints[match.hintReason] || words.hints.search }
  if (confirms(match.settings, size) && !isComputers) return { title, detail: words.tapTwice }
  return {
    title,
    detail: moveCount === 0 ? words.goals[rule] : `${gameWords().rules[rule]} · ${size}×${size}`,
  }
}

/**
 * @param {Match} match
 * @param {Words} words
 * @param {'near' | 'far'} seat
 */
function bar(match, words, seat) {
  const standing = match.standing()
  const { colour, wins, canUndo } = standing[seat]
  const { turn, winner, clocks } = match.game.info()
  const { used, left } = clocks[colour]
  const { level, draws } = standing
  const piece = words.pieces[match.settings.theme][colour]
  const isComputer = Boolean(level) && seat === 'far'
  return {
    seat,
    colour,
    theme: match.settings.theme,
    name: !level ? piece : isComputer ? words.computer(gameWords().levels[level - 1]) : words.you,
    score: words.score(wins, draws),
    clock: clockText(left === null ? Math.floor(used / 1000) : Math.ceil(left / 1000)),
    clockLabel: left === null ? words.timeUsed : words.timeLeft,
    isActive: (turn || winner) === colour,
    isHurried: turn === colour && left !== null && left <= HURRY_MILLIS,
    isTurned: seat === 'far' && !level && !isDesktop(),
    isThinking: isComputer && turn === colour,
    hasUndo: !isComputer,
    canUndo,
    undoLabel: words.undoFor(piece),
  }
}

/**
 * @param {Match} match
 * @param {Words} words
 */
function display(match, words) {
  const { level, near } = match.standing()
  const { turn, size } = match.game.info()
  const { theme, numbers } = match.settings
  return {
    board: { theme, numbers, confirm: confirms(match.settings, size), movable: level ? near.colour : 'both' },
    far: bar(match, words, 'far'),
    near: bar(match, words, 'near'),
    status: status(match, words),
    isOver: !turn,
    isComputer: Boolean(level),
    canHint: Boolean(turn) && !match.thinker.task,
  }
}

module.exports = { display, resultText }

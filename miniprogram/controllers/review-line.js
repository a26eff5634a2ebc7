// A note's line, with what each of its moves does.
const { LONGEST_GUESS, attackOf, isSamePoint } = require('./marks.js')

/** @typedef {import('../wuziqi/game.js').Point} Point */
/** @typedef {import('./marks.js').Threat} Threat */
/** @typedef {import('./review.js').Note} Note */

/**
 * One move of a line.
 * @typedef {object} Step
 * @property {Point} point
 * @property {import('../wuziqi/game.js').Colour} colour
 * @property {Threat[]} threats those that it makes
 * @property {import('./marks.js').Attack | 'five' | 'foul' | 'block' | 'prepare' | 'quiet'} deed
 */

/** How many moves of the game come before a note's line. @param {Pick<Note, 'move' | 'kind'>} note */
const lineStart = ({ move, kind }) => (kind === 'losing-move' ? move : move - 1)

/**
 * @param {import('../wuziqi/game.js').Game} game
 * @param {Note} note
 * @returns {Step[]}
 */
function stepsOf(game, note) {
  const [copy, isProved] = [game.copy(lineStart(note)), note.kind !== 'mistake']
  let isThreatened = false
  const steps = note.line.slice(0, isProved ? Infinity : LONGEST_GUESS).map((point, index) => {
    const { placedColour, ending } = copy.play(point)
    const colour = placedColour || note.colour
    const made = ending ? [] : copy.threats(colour)
    const threats = made.filter(({ stones }) => stones.some((stone) => isSamePoint(stone, point)))
    const deed = deedOf(attackOf(threats), { ending, isThreatened, isWinning: isProved && index % 2 === 0 })
    isThreatened = deed !== 'block' && deed !== 'quiet'
    return { point, colour, threats: deed === 'block' ? [] : threats, deed }
  })
  copy.free()
  return steps
}

/**
 * @param {import('./marks.js').Attack | null} attack
 * @param {{ ending: string | null, isThreatened: boolean, isWinning: boolean }} facts
 * @returns {Step['deed']}
 */
function deedOf(attack, { ending, isThreatened, isWinning }) {
  if (ending === 'five' || ending === 'foul') return ending
  // The loser's block may happen to make a three, which is beside the point.
  if (isThreatened && (!attack || (!isWinning && !attack.includes('four')))) return 'block'
  return attack || (isWinning ? 'prepare' : 'quiet')
}

module.exports = { lineStart, stepsOf }

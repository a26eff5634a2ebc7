// How hints, reviews and lessons show threats and lines on a board.

/** @typedef {import('../wuziqi/generated/glue.js').Threat} Threat */

/** A line that proves nothing soon becomes a guess. */
const LONGEST_GUESS = 6

/** @type {(colour: Colour) => Colour} */
const otherSide = (colour) => (colour === 'black' ? 'white' : 'black')

/** @type {(a: Point, b: Point) => boolean} */
const isSamePoint = (a, b) => a.col === b.col && a.row === b.row

/**
 * @param {Point} point
 * @param {Mark['shape']} shape
 * @param {Mark['tone']} [tone]
 * @returns {Mark}
 */
const mark = ({ col, row }, shape, tone = 'info') => ({ col, row, shape, tone })

/** The move to play, which texts call the target. @param {Point} point */
const choiceMarks = (point) => [mark(point, 'ring', 'good'), mark(point, 'dot', 'good')]

/**
 * @param {Threat[]} threats
 * @param {Mark['tone']} tone
 * @returns {Mark[]}
 */
function threatMarks(threats, tone) {
  const stones = threats.reduce((all, threat) => all.concat(threat.stones), /** @type {Point[]} */ ([]))
  return stones.map((stone) => mark(stone, 'ring', tone))
}

/**
 * Numbered ghost stones.
 * @param {Point[]} line
 * @param {boolean} isProved
 */
const lineMarks = (line, isProved) =>
  line.slice(0, isProved ? line.length : LONGEST_GUESS).map((point) => mark(point, 'stone'))

/** Offered fifth moves, with the letters that they had in the game. @param {Point[]} points @returns {Mark[]} */
const offerMarks = (points) =>
  points.map((point, index) => Object.assign(mark(point, 'offer'), { text: String.fromCharCode(65 + index) }))

module.exports = {
  choiceMarks,
  isSamePoint,
  lineMarks,
  mark,
  offerMarks,
  otherSide,
  threatMarks,
}

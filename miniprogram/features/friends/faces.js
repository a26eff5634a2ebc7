// The pictures of two friends, which are never the same.

// Their places go over the wire, so new ones go last.
const PICTURES = /** @type {const} */ (['panda', 'tiger', 'rabbit', 'pig', 'fox', 'frog'])
// A rematch's id is the next one, so a long run of ids shares a pair of pictures.
const IDS_IN_A_RUN = 1024

/** @param {number} place */
const pictureAt = (place) => PICTURES[place % PICTURES.length]

/** The place of a picture, or of the next if the other player has it. @type {(wanted: number, taken: number) => number} */
const besides = (wanted, taken) =>
  pictureAt(wanted) === pictureAt(taken) ? (wanted + 1) % PICTURES.length : wanted

/**
 * A card carries no picture, so both phones work them out from its id. A picture follows its player through a swap,
 * and into a rematch, which the other player begins.
 * @param {{ id: number, begunAs: Colour }} facts
 * @returns {{ own: string, friend: string }}
 */
function cardFaces({ id, begunAs }) {
  const run = Math.floor(id / IDS_IN_A_RUN)
  const [one, other] = [run, besides(Math.floor(run / PICTURES.length), run)].map(pictureAt)
  return (id % 2 === 0) === (begunAs === 'black') ? { own: one, friend: other } : { own: other, friend: one }
}

/**
 * A free seat has none. If both chose one picture, it stays with whoever began the room's first game.
 * @param {Pick<import('../live/state.js').State, 'seats' | 'round'>} state
 * @returns {{ first: string, second: string }}
 */
function roomFaces({ seats, round }) {
  const [first, second] = [seats.first, seats.second].map((seat) => seat && (seat.picture || 0))
  /** @type {(own: number | null, other: number | null, yields: boolean) => string} */
  const face = (own, other, yields) =>
    own === null ? '' : pictureAt(yields && other !== null ? besides(own, other) : own)
  return { first: face(first, second, round % 2 === 1), second: face(second, first, round % 2 === 0) }
}

module.exports = { PICTURES, besides, cardFaces, roomFaces }

// What a step of an opening protocol asks of the seat that is to act, in words and buttons.

/** @typedef {import('../game.js').Action} Action */
/** @typedef {import('../generated/glue.js').Phase} Phase */
/** @typedef {typeof import('./words.js').STEP_WORDS.zh} Words */
/** @typedef {Record<import('../game.js').Colour, string>} Pieces what the sides are called */
/** @typedef {{ id: string, label: string, action: Action, isMain?: boolean, isOff?: boolean }} Button */

/**
 * @typedef {object} Task
 * @property {string} text one sentence
 * @property {Button[]} buttons
 * @property {{ labels: string[], fewer: string, more: string } | null} counts those that may be declared, from 1
 * @property {boolean} isAsked whether there is any button to show
 */

const KINDS = /** @type {const} */ (['extend', 'offer', 'stay', 'declare', 'pick'])

/** A step is named by the type of action that sets it apart. @param {Phase} phase */
const kindOf = ({ types }) => KINDS.find((kind) => types.includes(kind)) || 'place'

/**
 * @param {import('../game.js').Game} game
 * @param {Phase} phase its own, in an opening
 * @param {{ words: Words, pieces: Pieces, isShared: boolean }} reader two who share a board are told who is meant
 * @returns {Task}
 */
function taskOf(game, phase, { words: { tasks, labels, forSide }, pieces, isShared }) {
  const [{ seats, turn, moveCount }, marked, { types, within = 0, count = 0, most }] = [
    game.info(),
    game.offers(),
    phase,
  ]
  const [own, other] = [pieces[seats[phase.seat]], pieces[seats[phase.seat === 'first' ? 'second' : 'first']]]
  // Once a fifth move is marked, the seat has chosen to offer, until it takes the marks back.
  const maySwap = types.includes('swap') && marked.length === 0
  /** @type {Button[]} */
  const buttons = []
  if (maySwap) {
    buttons.push(
      { id: 'stay', label: labels.stay(own), action: { type: 'stay' } },
      { id: 'swap', label: labels.swap(other), action: { type: 'swap' } },
    )
    if (types.includes('extend'))
      buttons.push({ id: 'extend', label: labels.extend, action: { type: 'extend' } })
  } else if (types.includes('offer')) {
    const [label, isOff] = [labels.offer(marked.length, count), marked.length < count]
    buttons.push({ id: 'send-offer', label, action: { type: 'offer', points: marked }, isMain: true, isOff })
  }
  const all = Array.from({ length: most || 0 }, (_, index) => labels.declare(index + 1))
  const counts = most ? { labels: all, fewer: labels.fewer, more: labels.more } : null
  const facts = Object.assign(
    { number: moveCount + 1, next: turn ? pieces[turn] : '', within, count },
    pieces,
  )
  const text = tasks[maySwap && types.includes('offer') ? 'chooseOrOffer' : kindOf(phase)](facts)
  return {
    text: isShared ? forSide(own, text) : text,
    buttons,
    counts,
    isAsked: buttons.length > 0 || !!counts,
  }
}

module.exports = { kindOf, taskOf }

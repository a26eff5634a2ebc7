// A friend's game as this phone holds it, and what a card does to it.
// docs/players/friends.md and docs/contributors/storage.md give the rules.
const { core } = require('../../wuziqi/core.js')
const { Game } = require('../../wuziqi/game.js')
const { using } = require('../../wuziqi/using.js')
const { otherSide } = require('../marks.js')

/**
 * Each code's sender is this phone's colour in that position. A swap in the draft makes the two differ.
 * @typedef {object} Saved
 * @property {number} time of the last change
 * @property {string} code the position that both players may know
 * @property {string | null} draft the position after the actions of a turn that has not been sent
 * @property {string} title what the player calls the game
 * @property {boolean} guessed the colour comes from a card alone: this phone has sent no move yet
 * @property {Colour | null} asked the sender's colour of a card that the player may have sent themselves
 */

/** @typedef {Saved & { name: string, isFiled: boolean, isDeleted?: boolean }} Held `isFiled` in the history */

const LONGEST_TITLE = 20

/** @param {unknown} title */
const cleanTitle = (title) =>
  typeof title === 'string'
    ? Array.from(title.trim().slice(0, 2 * LONGEST_TITLE))
        .slice(0, LONGEST_TITLE)
        .join('')
    : ''

/** @type {Kind<Saved>} */
const FRIEND = {
  key: 'friend',
  version: 1,
  read({ time, code, draft, title, guessed, asked }) {
    if (typeof code !== 'string' || (draft && typeof draft !== 'string'))
      throw new Error('not a friend’s game')
    return {
      time: Number.isFinite(time) ? Number(time) : 0,
      code,
      draft: draft ? String(draft) : null,
      title: cleanTitle(title),
      guessed: guessed === true,
      asked: asked === 'black' || asked === 'white' ? asked : null,
    }
  },
  merge: (ours, theirs) => Object.assign({}, ours, { title: ours.title || theirs.title }),
  // Which is the later takes the rules to tell: `Friends` joins the two when it next sees them.
  keepsBoth: (ours, theirs) => ours.code !== theirs.code,
}

const { read, merge } = FRIEND

/** @type {typeof FRIEND} deleted games: their cards are still known, and no rematch takes their ids */
const DELETED = { key: 'friend-deleted', version: 1, isFixed: true, read, merge }

/** @type {typeof FRIEND} last cards that came while storage failed */
const UNPLACED = { key: 'friend-card', version: 1, isFixed: true, read, merge }

/** @type {<Value>(code: string, use: (game: Game) => Value) => Value} */
const inspect = (code, use) => using(Game.fromShareCode(code), use)

/**
 * A game as its sender sees it. `begunAs` is their colour before any swap, and so stands for their seat.
 * @param {Game} game
 */
function factsOf(game) {
  const {
    id,
    size,
    rule,
    protocol,
    foulsLose,
    seats,
    sender,
    turn,
    winner,
    ending,
    moveCount: moves,
  } = game.info()
  const [side, phase] = [sender || 'black', game.phase()]
  /** @type {Colour} */
  const begunAs = seats.first === side ? 'black' : 'white'
  const isYours = phase !== null && seats[phase.seat] === side
  const isInvitation = phase !== null && game.log().every(({ seat }) => seat !== phase.seat)
  return {
    id,
    size,
    rule,
    protocol,
    foulsLose,
    side,
    begunAs,
    turn,
    isYours,
    isInvitation,
    winner,
    ending,
    moves,
  }
}

/** @param {string} code */
const describe = (code) => inspect(code, factsOf)

/** @type {(code: string, sender: Colour) => string} */
const withSide = (code, sender) => inspect(code, (game) => game.shareCode({ sender }))

/**
 * @param {string} card
 * @param {Held[]} games
 */
const compare = (card, games) => core().receiveCard(card, games.map(({ code }) => code).join(' '))

/**
 * Takes a game to a card's position. A card sent for this phone's own colour is either the player's own,
 * which the phone has lost, or a sign that both phones play one colour. Only the player can tell which.
 * @param {Held} held
 * @param {string} code the card's position, with this phone's colour as its sender
 * @param {Colour} sender the card's
 * @returns {Held}
 */
function advance(held, code, sender) {
  const isClaimed = sender === describe(code).side && code !== held.draft && !held.isFiled
  const isInDoubt = isClaimed || (held.guessed && held.asked !== null)
  return Object.assign({}, held, {
    code: isClaimed && held.guessed ? withSide(code, otherSide(sender)) : code,
    draft: null,
    asked: isInDoubt ? sender : null,
  })
}

/**
 * @param {Held} held
 * @param {boolean} isOwn whether the player sent the card that they were asked about
 * @returns {Held}
 */
function answered(held, isOwn) {
  if (!held.asked) return held
  const code = withSide(held.code, isOwn ? held.asked : otherSide(held.asked))
  return Object.assign({}, held, { code, draft: code === held.code ? held.draft : null, asked: null })
}

/**
 * An invitation is nearly always the friend's, so the player may say otherwise but is not asked.
 * @param {Held} held
 * @param {Pick<ReturnType<typeof describe>, 'isInvitation' | 'isYours'>} facts
 */
const mustAsk = ({ asked, draft }, { isInvitation, isYours }) =>
  Boolean(asked) && !draft && !(isInvitation && isYours)

/**
 * Two records of one game as one: a backup brings a second, and so does a card opened while storage fails.
 * @param {Held} later
 * @param {Held} earlier
 * @returns {Held}
 */
function joined(later, earlier) {
  const surer = later.guessed && !earlier.guessed ? earlier : later
  const { side, begunAs } = describe(later.code)
  const code = withSide(later.code, begunAs === describe(surer.code).begunAs ? side : otherSide(side))
  const drafter = [later, earlier].find((held) => held.code === code && held.draft)
  const { guessed, asked } = surer
  const title = later.title || earlier.title
  return Object.assign({}, later, { code, draft: drafter ? drafter.draft : null, title, guessed, asked })
}

module.exports = {
  DELETED,
  FRIEND,
  UNPLACED,
  advance,
  answered,
  cleanTitle,
  compare,
  describe,
  factsOf,
  inspect,
  joined,
  mustAsk,
}

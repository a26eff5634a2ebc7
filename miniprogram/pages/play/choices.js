// The sheet's choices: what each offers, which is taken, and what taking another does.
const { confirms } = require('../../controllers/settings.js')
const { gameWords } = require('../shared/words.js')

/** @typedef {import('./match.js').Match} Match */
/** @typedef {import('./words.js').Words} Words */

/**
 * @typedef {object} Option
 * @property {string} label
 * @property {boolean} isChosen
 * @property {string} [note] a line that explains it
 * @property {Partial<import('../../controllers/settings.js').Settings>} [settings] to remember
 * @property {Parameters<Match['restart']>[0]} [restart] where it needs a new game
 */

/** @typedef {{ id: string, title: string, options: Option[] }} Choice */

const SIZES = [9, 13, 15, 19]
const RULES = /** @type {const} */ (['freestyle', 'standard', 'renju'])
const COLOURS = /** @type {const} */ (['black', 'white'])
const THEMES = /** @type {const} */ (['wood', 'paper'])
const LIMITS = [
  { perMove: null, perGame: null },
  { perMove: 15000, perGame: null },
  { perMove: 60000, perGame: null },
  { perMove: null, perGame: 300000 },
  { perMove: null, perGame: 600000 },
]

/**
 * @param {Match} match
 * @param {boolean} isComputer
 * @returns {import('./match.js').Seating}
 */
function seatingFor({ settings }, isComputer) {
  return isComputer ? { level: settings.level, near: settings.colour } : { level: null, near: 'black' }
}

/**
 * @param {Match} match
 * @param {Words} words
 * @returns {Choice[]}
 */
function opponentChoices(match, words) {
  const { level, near } = match.standing()
  const opponents = [false, true].map((isComputer) => ({
    label: isComputer ? words.sheet.computer : words.sheet.person,
    isChosen: isComputer === Boolean(level),
    restart: { seating: seatingFor(match, isComputer) },
  }))
  const opponent = { id: 'opponent', title: words.sheet.opponent, options: opponents }
  if (!level) return [opponent]
  const levels = gameWords().levels.map((label, index) => ({
    label,
    isChosen: index + 1 === level,
    settings: { level: index + 1 },
    restart: { seating: { level: index + 1, near: near.colour } },
  }))
  const colours = COLOURS.map((colour) => ({
    label: words.sheet.colours[colour](words.pieces[match.settings.theme][colour]),
    isChosen: colour === near.colour,
    settings: { colour },
    restart: { seating: { level, near: colour } },
  }))
  return [
    opponent,
    { id: 'level', title: words.sheet.level, options: levels },
    { id: 'colour', title: words.sheet.colour, options: colours },
  ]
}

/**
 * @param {Match} match
 * @param {Words} words
 * @returns {Choice[]}
 */
function gameChoices(match, words) {
  const info = match.game.info()
  const rules = RULES.map((rule) => ({
    label: gameWords().rules[rule],
    note: gameWords().ruleLines[rule],
    isChosen: rule === info.rule,
    restart: { options: { rule } },
  }))
  const sizes = SIZES.map((size) => ({
    label: `${size}×${size}`,
    isChosen: size === info.size,
    restart: { options: { size } },
  }))
  const limits = LIMITS.map((timeLimit) => ({
    label: words.sheet.limit(timeLimit),
    isChosen: timeLimit.perMove === info.timeLimit.perMove && timeLimit.perGame === info.timeLimit.perGame,
    restart: { options: { timeLimit } },
  }))
  const themes = THEMES.map((theme) => ({
    label: words.sheet.themes[theme],
    isChosen: theme === match.settings.theme,
    settings: { theme },
  }))
  return [
    { id: 'theme', title: words.sheet.theme, options: themes },
    { id: 'rule', title: words.sheet.rule, options: rules },
    { id: 'size', title: words.sheet.size, options: sizes },
    { id: 'limit', title: words.sheet.time, options: limits },
  ]
}

/**
 * @param {Match} match
 * @param {Words} words
 */
function sheet(match, words) {
  const { numbers, vibrate, sound } = match.settings
  const states = { confirm: confirms(match.settings, match.game.info().size), numbers, vibrate, sound }
  return {
    canConclude: match.isUnderWay(),
    choices: opponentChoices(match, words).concat(gameChoices(match, words)),
    switches: Object.entries(states).map(([id, isOn]) => ({ id, isOn, label: words.sheet.switches[id] })),
  }
}

module.exports = { seatingFor, sheet }

// What the page shows and does while a position is being set up.
const { taskText } = require('../../features/puzzles/text.js')
const { RECORD_SIZES, RULES } = require('../../features/settings.js')
const { keepGame } = require('../../features/study/keeper.js')
const { words } = require('../../locale/index.js')
const { ruleText } = require('../../locale/phrases.js')
const { challengeCard } = require('../kit/pictures.js')
const { go } = require('../kit/routes.js')
const { playOn, positionCard } = require('./actions.js')

/** @typedef {import('../../features/study/editor.js').Editor} Editor */

/** @param {Editor} editor @param {string} theme */
function editorDisplay(editor, theme) {
  const [{ board, brush, challenge }, { turn, flaw, isUneven }] = [editor, editor.check()]
  const [said, { lines, rules, first, pieces }] = [words().editor, words().game]
  const refusal = challenge && (challenge.lost ? said.lost[turn] : said.challenge[challenge.verdict])
  const answer = challenge && challenge.puzzle ? said.found(taskText(challenge.puzzle)) : refusal
  const colours = /** @type {const} */ (['black', 'white'])
  return {
    labels: said.labels,
    brush,
    brushes: colours.map((value) => ({
      id: `brush-${value}`,
      value,
      label: said.labels[value],
      stone: `${value} ${theme}`,
    })),
    turn: first(pieces[turn]),
    rule: rules[board.rule],
    size: lines(board.size),
    hasFlaw: flaw !== null,
    status: flaw ? said.flaws[flaw] : answer || (isUneven ? said.uneven : said.how),
    canSend: Boolean(challenge && challenge.puzzle),
  }
}

/** @param {Screen} screen @param {Editor} editor */
function editorCard(screen, editor) {
  const puzzle = editor.challenge && editor.challenge.puzzle
  return puzzle ? challengeCard(screen.app, puzzle) : editor.withGame((game) => positionCard(screen, game))
}

/**
 * A position that cannot be played cannot be a study, and stays unkept.
 * @param {Screen} screen
 * @param {Editor} editor
 * @returns {boolean} whether a new position was stored
 */
function keepPosition({ app }, editor) {
  const isStored = editor.isUnkept && Boolean(editor.withGame((game) => keepGame(app, game)))
  if (isStored) editor.isUnkept = false
  return isStored
}

/**
 * Says why, if the position cannot be played.
 * @type {(editor: Editor, screen: Screen, use: Parameters<Editor['withGame']>[0]) => void}
 */
function ifPlayable(editor, screen, use) {
  const { flaw } = editor.check()
  if (flaw) screen.board.say(words().editor.flaws[flaw])
  else editor.withGame(use)
}

/** @type {Record<string, (editor: Editor, screen: Screen) => void>} by the name in the button's `data-action` */
const EDITOR_ACTIONS = {
  black: (editor) => editor.setBrush('black'),
  white: (editor) => editor.setBrush('white'),
  turn: (editor) => editor.setTurn(editor.check().turn === 'black' ? 'white' : 'black'),
  rule: (editor, screen) => screen.choose(RULES, ruleText, (rule) => editor.setRule(rule)),
  size: (editor, screen) =>
    screen.choose(
      RECORD_SIZES,
      words().game.lines,
      (size) => editor.setSize(size) || screen.board.say(words().editor.tooSmall),
    ),
  clear: (editor, screen) => screen.ifAgreed(words().editor.clear, () => editor.clear()),
  // On a page of its own, so that going back finds the position as it was set up.
  analyse: (editor, screen) =>
    ifPlayable(editor, screen, (game) =>
      go('replay', { code: game.shareCode(), engine: screen.app.random() }),
    ),
  play: (editor, screen) => ifPlayable(editor, screen, (game) => playOn(screen, { save: game.save() })),
  challenge: (editor, screen) => ifPlayable(editor, screen, () => editor.findChallenge()),
}

module.exports = { EDITOR_ACTIONS, editorCard, editorDisplay, keepPosition }

// Which sheet is open, and what has been chosen in it for a game that has not begun.
const { withEffects } = require('../../features/play/conditions.js')
const { withChanges } = require('../../features/play/new-game.js')
const { boardUncovered } = require('../../platform/taps.js')

/** @typedef {import('../../features/settings.js').NewGame} NewGame */
/** @typedef {import('./sheets.js').SheetName} SheetName */

class Menu {
  /**
   * @param {import('../../features/play/play.js').Play} play
   * @param {import('./questions.js').Questions} questions
   * @param {() => void} onChange
   */
  constructor(play, questions, onChange) {
    this.questions = questions
    this.play = play
    this.onChange = onChange
    /** @type {SheetName | null} */
    this.name = null
    /** @type {Partial<NewGame>} */
    this.chosen = {}
  }

  /** @returns {Partial<NewGame>} only what would differ from the settings */
  draft() {
    /** @type {import('../../features/settings.js').Choices & Record<string, unknown>} */
    const current = this.play.host.settings.all()
    const differing = Object.entries(withChanges(current, this.chosen)).filter(
      ([name, value]) => value !== current[name],
    )
    return Object.assign({}, ...differing.map(([name, value]) => ({ [name]: value })))
  }

  contents() {
    // Required late, as the first board does not need it.
    return this.name && require('./sheets.js').sheet(this.play, this.name, this.draft())
  }

  /** @param {SheetName | 'more'} name */
  open(name) {
    this.name = name !== 'more' ? name : this.play.isUnderWay() ? 'game' : 'setup'
    this.onChange()
  }

  close() {
    this.name = null
    this.chosen = {}
    boardUncovered()
    this.onChange()
  }

  /** A look applies at once. The rest waits for the new game. @param {Partial<import('../../features/settings.js').Choices>} choice */
  choose(choice) {
    if (choice.theme) return this.play.change(choice)
    if (this.name === 'ladder')
      return this.start(Object.assign({ opponent: /** @type {const} */ ('computer') }, choice))
    Object.assign(this.chosen, withEffects(choice))
    if (this.name !== 'tournament') this.open(choice.opponent === 'computer' ? 'grades' : 'setup')
  }

  /** @param {import('./sheets.js').FootButton} button */
  press(button) {
    if (button === 'start') this.start(this.chosen)
    else if (button === 'two-people') this.start({ opponent: 'person', handicap: 0 })
    else if (button === 'no-opening') this.choose({ opening: null })
    else if (button === 'back') this.open('setup')
    else this.close()
  }

  /** @param {Partial<NewGame>} changes */
  start(changes) {
    this.questions.restart(changes, () => this.close())
  }
}

module.exports = { Menu }

// The study board: stepping through a study, trying and keeping variations, and asking the engine.
const { Openings } = require('../../wuziqi/openings.js')
const { using } = require('../../wuziqi/using.js')
const { entriesAt, offersIn } = require('../history/log.js')
const { isSamePoint, lineMarks, mark, offerMarks } = require('../marks.js')
const { Analyser, awaitsFifth } = require('./analyser.js')
const { searchForWin } = require('./win-search.js')

/** @typedef {import('./win-search.js').Finding} Finding */

/** @typedef {import('./editor.js').Host & { clock: Clock }} Host */

/** @type {(a: Point | null, b: Point | null) => boolean} a pass or a change of the stones has no point */
const isSameStep = (a, b) => (a && b ? isSamePoint(a, b) : a === b)

class StudyBoard {
  /**
   * @param {Host} host
   * @param {Study} study it is freed by `close`
   * @param {import('./keeper.js').Keeper} keeper which read it
   */
  constructor(host, study, keeper) {
    this.host = host
    this.study = study
    this.keeper = keeper
    /** Whether the player has tried moves of their own, and not only the solver. */
    this.hasTried = false
    this.analyser = new Analyser(
      { computer: host.computer, clock: host.clock, onChange: () => this.mark() },
      () => study.position(),
    )
    /** @type {{ stop(): void } | null} */
    this.winSearch = null
    /** @type {Finding & { from: number, side: Colour } | null} it lasts while its line is followed */
    this.finding = null
    this.main = this.mainInfo()
    this.openingStep = this.goToOpeningStep()
    this.place = this.findPlace()
  }

  /** @param {number} count steps of the current line; any number will do */
  goTo(count) {
    const wanted = Math.max(0, Math.min(count, this.place.line.length))
    if (wanted !== this.place.shown) this.moved(this.study.showMove(wanted))
  }

  /**
   * Goes to where another board of this study stood, as far as that line is still there.
   * @param {Pick<ReturnType<Study['info']>, 'line' | 'shown'>} place
   */
  goAlong({ line, shown }) {
    const { study } = this
    study.showMove(0)
    for (const step of line.slice(0, shown)) {
      const index = study.info().next.findIndex((next) => isSameStep(next, step))
      if (index < 0) break
      study.choose(index)
    }
    this.moved(study.redraw())
  }

  /** @param {Frame} frame one that a finger made, and that has been painted */
  touched(frame) {
    if (frame.placed) this.played(null)
  }

  /** @param {Point} point */
  play(point) {
    this.played(this.study.play(point))
  }

  /** @param {number} index among the next steps */
  choose(index) {
    this.moved(this.study.choose(index))
  }

  /** Drops what was only tried, and goes back to where the main line was left. */
  backToGame() {
    this.host.paint(this.study.discard())
    this.hasTried = false
    this.finding = null
    this.moved(this.study.toMainLine())
  }

  /** @param {number} index */
  openGame(index) {
    this.keepTried()
    this.study.openGame(index)
    this.main = this.mainInfo()
    this.openingStep = this.goToOpeningStep()
    this.finding = null
    this.moved(this.study.redraw())
  }

  /** Makes what was tried part of the study, and stores it. */
  keep() {
    this.study.keep()
    this.save()
  }

  /** Call before the board is left. @returns {boolean} whether there was anything to keep */
  keepTried() {
    const { hasTried } = this
    if (hasTried) this.keep()
    return hasTried
  }

  /** @param {string} text */
  comment(text) {
    this.study.setComment(text)
    this.save()
  }

  promote() {
    this.host.paint(this.study.promote())
    this.save()
  }

  /** Removes the step shown, and all that follows it. */
  removeFromHere() {
    this.finding = null
    this.moved(this.study.remove())
    this.save()
  }

  /** Removes the variation that is shown, back to where it last branched or the player's own moves begin. */
  removeVariation() {
    const [{ study }, { shown, given, played }] = [this, this.place]
    const spared = Math.max(played, shown > given ? given : 0)
    let first = shown
    for (; first > spared + 1; first -= 1) {
      study.showMove(first - 1)
      const { next, isMainLine } = study.info()
      if (isMainLine || next.length > 1) break
    }
    study.showMove(first)
    this.host.paint(study.redraw())
    this.removeFromHere()
  }

  /**
   * @param {boolean} isOn
   * @param {boolean} [wantsFifths] wherever Black is to play a fifth move, it ranks the different ones
   */
  setEngine(isOn, wantsFifths = false) {
    this.analyser.wantsFifths = wantsFifths
    this.analyser.setOn(isOn)
    this.mark()
  }

  thinkOn() {
    this.analyser.think()
    this.mark()
  }

  /** Looks for a forced win, and lays its line out as a variation that is being tried. A second call stops it. */
  solve() {
    const side = this.place.turn
    const wasSearching = this.winSearch !== null
    this.rest()
    this.finding = null
    if (side && !wasSearching) {
      const found = (/** @type {Finding} */ finding) =>
        this.showFinding(Object.assign({ from: this.place.shown, side }, finding))
      this.winSearch = searchForWin(this.host.computer, () => this.study.position(), found)
    }
    this.mark()
  }

  /** Stops all thinking, as when the page is hidden. */
  rest() {
    if (this.winSearch) this.winSearch.stop()
    this.winSearch = null
    this.analyser.rest()
  }

  close() {
    this.rest()
    this.study.free()
  }

  /** @returns {Point[]} what is still to come of the win that was found */
  restOfWin() {
    return this.finding ? this.finding.line.slice(this.place.shown - this.finding.from) : []
  }

  /**
   * @private
   * @param {NonNullable<StudyBoard['finding']>} finding
   */
  showFinding(finding) {
    const { study } = this
    finding.line.forEach((point) => study.play(point))
    study.showMove(finding.from)
    this.finding = finding
    this.moved(study.redraw())
  }

  /**
   * @private
   * @param {Frame | null} frame
   */
  played(frame) {
    this.moved(frame)
    // Following the solver's line makes nothing new.
    if (this.place.isTrying && !this.finding) this.hasTried = true
  }

  /**
   * @private
   * @param {Frame | null} frame
   */
  moved(frame) {
    if (frame) this.host.paint(frame)
    this.rest()
    this.place = this.findPlace()
    if (!this.isOnFinding()) this.finding = null
    this.analyser.follow()
    this.mark()
  }

  /**
   * A game opens at its end, and one of a set of problems at its start. A library of variations, which has no
   * result, opens where it first branches.
   * @private
   */
  goToOpeningStep() {
    const { line, gameCount } = this.study.info()
    const { length } = line
    if (this.main.isSetUp && gameCount > 1) {
      this.study.showMove(0)
      return 0
    }
    if (this.main.ending || !this.main.hasVariations) return length
    for (let step = 0; step <= length; step += 1) {
      this.study.showMove(step)
      if (this.study.info().next.length > 1) return step
    }
    return length
  }

  /** @private */
  isOnFinding() {
    if (!this.finding) return false
    const [{ from, line }, { shown, line: current }] = [this.finding, this.place]
    const isFollowed = line.every((point, index) => isSameStep(point, current[from + index]))
    return isFollowed && shown >= from && shown <= from + line.length
  }

  /** A win's line takes the place of the engine's, which would say the same less surely. @private */
  mark() {
    const win = this.restOfWin()
    const marks = win.length > 0 ? lineMarks(win, true) : this.analyser.marks()
    // The stones show their move numbers, so the ghost stones count on from them.
    const ghosts = marks.filter(({ shape }) => shape === 'stone')
    ghosts.forEach((ghost, index) => (ghost.text = String(this.place.moveCount + index + 1)))
    // Among other ghost stones, an offered move is only ringed.
    const offers = offersIn(this.place.entries)
    const offered =
      marks.length > 0 ? offers.map((point) => mark(point, 'ring', 'muted')) : offerMarks(offers)
    this.host.paint(this.study.showMarks(marks.concat(offered)))
    this.host.onChange()
  }

  /** @private */
  save() {
    this.keeper.save(this.study)
    this.place = this.findPlace()
    this.hasTried = this.hasTried && this.place.isTrying
    this.main = this.mainInfo()
    this.mark()
  }

  /** Where the study stands. It is asked once for each step, since the engine reports ten times a second. @private */
  findPlace() {
    return using(this.study.position(), (game) => {
      const [{ turn, moveCount }, info] = [game.info(), this.study.info()]
      const entries = this.entriesOf(game, info)
      return Object.assign(
        { turn, moveCount, entries, opening: Openings.of(game), awaitsFifth: awaitsFifth(game) },
        info,
      )
    })
  }

  /**
   * What the seats did at the step shown, besides placing a stone. Here a pass is a step of its own.
   * @private
   * @param {Game} position
   * @param {ReturnType<Study['info']>} info
   */
  entriesOf(position, { line, shown, isMainLine, protocol }) {
    const isPass = (/** @type {ReturnType<Game['log']>[number]} */ { action }) => action.type === 'pass'
    if (line[shown - 1] === null) return position.log().slice(-1).filter(isPass)
    // A line that leaves the opening later on hides nothing of the game before that.
    const log = protocol
      ? this.study.log()
      : isMainLine && this.main.protocol
        ? using(this.study.mainLine(), (game) => game.log())
        : []
    return entriesAt(log, line.slice(0, shown).filter(Boolean).length).filter((entry) => !isPass(entry))
  }

  /** @private */
  mainInfo() {
    return using(this.study.mainLine(), (game) => Object.assign(game.info(), this.study.about()))
  }
}

module.exports = { StudyBoard }

// Lists the studies that are kept.
const { words } = require('../../locale/index.js')
const { joined, timeText } = require('../../locale/phrases.js')
const { askText, toast } = require('../../platform/dialogs.js')
const { Game } = require('../../wuziqi/game.js')
const { Openings } = require('../../wuziqi/openings.js')
const { using } = require('../../wuziqi/using.js')
const { thumbnailOf } = require('../kit/pictures.js')
const { go } = require('../kit/routes.js')
const { definePage } = require('../kit/screen.js')

/**
 * @param {Parts} app
 * @param {import('../../features/study/shelf.js').Row} listed
 */
function rowOf(app, { name, state, value }) {
  const said = words().studies
  const row = {
    name,
    made: 0,
    time: 0,
    title: said.unreadable,
    number: '',
    size: '',
    detail: '',
    picture: '',
  }
  const abilities = { canRemove: state !== 'failed', canRename: value !== null }
  if (!value) return Object.assign(row, abilities)
  const { made, time, games, moves } = value
  const size = joined([games > 1 && said.games(games), moves > 0 && words().game.moves(moves)])
  let fallback = moves > 0 ? said.untitled : said.position
  try {
    using(Game.fromShareCode(value.code), (game) => {
      const opening = games === 1 && Openings.of(game)
      if (opening) fallback = words().game.opening(opening)
      row.picture = thumbnailOf(app, game)
    })
  } catch (_damaged) {
    // The study itself may still open.
  }
  const title = value.name || value.title || fallback
  return Object.assign(row, abilities, { made, time, title, size, detail: timeText(time) })
}

class StudiesPage {
  /** @param {Screen} screen */
  constructor(screen) {
    this.screen = screen
    this.shelf = screen.app.shelf()
    this.listed = {}
  }

  show() {
    this.screen.whenLoaded(() => this.screen.work.run(this.list()))
  }

  view() {
    return this.listed
  }

  /** Studies of the same title are numbered in the order in which they were made. */
  *list() {
    const { rows: listed, isComplete } = yield* this.shelf.list()
    const rows = []
    for (const each of listed) yield void rows.push(rowOf(this.screen.app, each))
    const counts = new Map()
    for (const row of rows.sort((a, b) => a.made - b.made || (a.name < b.name ? -1 : 1))) {
      const number = (counts.get(row.title) || 0) + 1
      counts.set(row.title, number)
      if (number > 1) row.number = `(${number})`
    }
    this.listed = {
      rows: rows.sort((a, b) => b.time - a.time),
      count: words().studies.count(rows.length),
      isEmpty: isComplete && rows.length === 0,
      isFailing: !isComplete,
    }
  }

  /** @param {{ name: string }} given */
  onOpen({ name }) {
    go('replay', { study: name })
  }

  /** @param {{ name: string }} given */
  onRemove({ name }) {
    this.screen.ifAgreed(words().studies.remove, () => {
      this.shelf.remove(name)
      this.show()
    })
  }

  /** @param {{ name: string, title: string }} given */
  onRename({ name, title }) {
    const { rename, notRenamed } = words().studies
    askText(Object.assign({ content: title }, rename)).then((text) => {
      if (text === null || text === title) return
      if (!this.shelf.rename(name, text)) toast(notRenamed)
      this.show()
    })
  }

  onSetUp() {
    go('replay', { edit: 1 })
  }
}

definePage(StudiesPage, { words: 'studies' })

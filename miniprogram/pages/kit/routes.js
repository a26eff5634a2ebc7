// Every page's path. Those of `card`, `puzzle` and `replay` stay in chats for years, so they can never change.
const { openPage, openPaths, replacePage } = require('../../platform/navigation.js')

const ROUTES = {
  play: '/pages/play/play',
  friends: '/pages/friend/friend',
  card: '/pages/card/card',
  history: '/pages/history/history',
  replay: '/pages/replay/replay',
  review: '/pages/review/review',
  studies: '/pages/studies/studies',
  retry: '/pages/retry/retry',
  lesson: '/pages/lesson/lesson',
  import: '/pages/import/import',
  games: '/pages/import/games',
  reading: '/pages/import/reading',
  export: '/pages/export/export',
  restore: '/pages/restore/restore',
  puzzles: '/pages/puzzles/puzzles',
  puzzleList: '/pages/puzzle-list/puzzle-list',
  puzzle: '/pages/puzzle/puzzle',
  check: '/pages/check/check',
}

/** @typedef {keyof typeof ROUTES} Route */
/** @typedef {Record<string, string | number | undefined>} Query codes, names and numbers, which need no escaping */
/** @typedef {import('../../features/review/review.js').About} About */

/** @param {string} path @param {Query} query */
function withQuery(path, query) {
  const given = Object.entries(query).filter(([, value]) => value !== undefined)
  return path + given.map(([name, value], at) => `${at ? '&' : '?'}${name}=${value}`).join('')
}

/** @param {Route} route @param {Query} [query] */
const pathOf = (route, query = {}) => withQuery(ROUTES[route], query)

/**
 * Opens a page on top of this one.
 * @param {Route} route
 * @param {Query} [query]
 * @param {unknown} [parcel] it becomes that page's `screen.parcel`
 */
const go = (route, query, parcel) => openPage(pathOf(route, query), parcel)

/**
 * @param {Game} game it is copied
 * @param {About} [about] a history entry with its `name` will do
 */
const openReview = (game, { name, side, opponent, grade, computer } = {}) =>
  go(
    'review',
    { code: game.shareCode(), name: name || undefined },
    { save: game.save(), name, side, opponent, grade, computer },
  )

/** @param {{ path: string, size: number }} file one that has been dropped on the page */
function openFile(file) {
  const open = openPaths().pop() === ROUTES.import ? replacePage : openPage
  open(ROUTES.import, file)
}

module.exports = { ROUTES, go, openFile, openReview, pathOf, withQuery }

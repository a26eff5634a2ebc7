// Pictures of a board in the player's chosen theme: for a list, alone, or on a card for a chat.
// A page that makes one of the last two has `<canvas id="picture" class="picture" type="2d" />`.
const { gameOf } = require('../../features/puzzles/attempt.js')
const { challengeCode, challengeTitle } = require('../../features/puzzles/text.js')
const { endingText, joined, resultText, resultTitle } = require('../../locale/phrases.js')
const { isDark } = require('../../platform/device.js')
const { card, drawFile, offerPicture } = require('../../platform/sharing.js')
const { paint } = require('../../wuziqi/index.js')
const { using } = require('../../wuziqi/using.js')
const { pathOf } = require('./routes.js')
const { computerOf } = require('./versus.js')

/** @typedef {{ width: number, height: number, top: number, side: number }} Layout in pixels */
/** @typedef {{ turns: number, mirrored: boolean }} Facing */

// WeChat shows a card's picture at 5:4.
const CARD = { width: 750, height: 600, top: 108, side: 480 }
const SQUARE = { width: 1080, height: 1080, top: 0, side: 1080 }
// A board is drawn as on a phone's screen, so that its lines and marks stay bold.
const BOARD_WIDTH = 360

/** @typedef {import('./routes.js').About} About */

/**
 * Unlike a card's path, it never starts a game with a friend.
 * @param {Game} game
 * @param {About} [about] a code does not say which grade of the computer played
 */
function replayPath(game, about = {}) {
  const computer = computerOf(about)
  return pathOf('replay', { code: game.shareCode(), grade: computer && about.grade, computer })
}

/** @param {Parts} app @param {Game} game which no board is showing */
function thumbnailOf({ settings }, game) {
  game.configure({ theme: settings.all().theme, dark: isDark() })
  return game.thumbnail()
}

/**
 * @param {Parts} app
 * @param {Game} game
 * @param {Layout} layout
 * @param {{ headline?: string, numbers?: boolean, facing?: Facing }} extras
 */
function picture({ settings }, game, layout, { headline, numbers = false, facing }) {
  const { width, height, top, side } = layout
  const scale = side / BOARD_WIDTH
  const options = { width: BOARD_WIDTH, pixelRatio: scale, theme: settings.all().theme, numbers }
  const { commands } = using(game.copy(), (copy) => copy.configure(Object.assign(options, facing)))
  return drawFile(layout, (ctx) => {
    ctx.setTransform(1, 0, 0, 1, 0, 0)
    ctx.fillStyle = '#f6f0e4'
    ctx.fillRect(0, 0, width, height)
    if (headline) {
      const [x, y] = [width / 2, top / 2]
      paint(ctx, [{ op: 'text', text: headline, colour: '#9c4a12', x, y, size: 56, width: width - 48 }])
    }
    ctx.setTransform(scale, 0, 0, scale, (width - side) / 2, top)
    paint(ctx, commands)
  })
}

/**
 * A square picture with move numbers, and a link to the position.
 * @param {Parts} app
 * @param {Game} game
 * @param {Facing} [facing]
 */
function sharePicture(app, game, facing) {
  const link = replayPath(game)
  return picture(app, game, SQUARE, { numbers: true, facing }).then((path) => offerPicture(path, link))
}

/**
 * @param {Parts} app
 * @param {Game} game
 * @param {{ title: string, path: string, headline: string }} contents the headline is in the picture
 */
const boardCard = (app, game, contents) => card(contents, picture(app, game, CARD, contents))

/**
 * A card that shows a game's last position, and opens as a replay.
 * @param {Parts} app
 * @param {Game} game
 * @param {Parameters<typeof resultTitle>[1] & About} [about]
 */
function resultCard(app, game, about) {
  const headline = joined([resultText(game.info()), endingText(game.info())])
  return boardCard(app, game, { title: resultTitle(game, about), headline, path: replayPath(game, about) })
}

/**
 * The picture has the first position, and so never the answer.
 * @param {Parts} app
 * @param {PuzzleData} puzzle
 * @param {import('../../features/puzzles/text.js').Reply | null} [reply]
 */
function challengeCard(app, puzzle, reply) {
  const [title, headline] = [challengeTitle(puzzle, reply), challengeTitle(puzzle)]
  const path = pathOf('puzzle', { code: challengeCode(puzzle, reply) })
  return using(gameOf(puzzle), (game) => boardCard(app, game, { title, headline, path }))
}

module.exports = { boardCard, challengeCard, replayPath, resultCard, sharePicture, thumbnailOf }

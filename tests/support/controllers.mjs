// The play page's controllers on a fake clock and storage.
import { openMiniprogram } from './module.mjs'
import { at, nameOf, seeded } from './points.mjs'
import { openStore } from './store.mjs'

// The store logs each failed read, which these tests cause on purpose.
const { require } = openMiniprogram({ globals: { console: { ...console, warn() {} } } })
const wuziqi = await require('wuziqi/index.js').load()
const { below } = seeded(2026)

export const { findLostSave, recover } = require('controllers/lost-save.js')

/** A launch. Calling it again with the same storage is a kill and a relaunch. */
export function launchPlay(saved) {
  const opened = openStore(require, saved)
  const { store, clock } = opened
  const { SETTINGS, Settings } = require('controllers/settings.js')
  const play = new (require('controllers/play.js').Play)({
    ...opened,
    wuziqi,
    random: () => below(2 ** 32),
    computer: new (require('wuziqi/computer/index.js').Computer)({ clock }),
    settings: new Settings(store),
  })
  play.setPaused(false)
  const size = () => play.match.game.info().size
  return {
    ...opened,
    wuziqi,
    play,
    count: () => play.match.game.info().moveCount,
    moves: () =>
      play.match.game
        .moves()
        .map((point) => nameOf(point, size()))
        .join(' '),
    /** Does what a board does with a finger. */
    touch(names) {
      for (const name of names.split(' ')) {
        const [{ game }, { beforeMove, afterTouch }] = [play.match, play.match.hooks()]
        const place = game.centerOf(at(name, size()))
        afterTouch(game.touchStart(place))
        beforeMove()
        afterTouch(game.touchEnd(place))
      }
    },
    /** Merges in another launch's settings and scores, as a backup does. */
    receive(other) {
      for (const kind of [SETTINGS, require('controllers/scores.js').SCORES]) {
        const saved = store.open(kind)
        saved.write(kind.merge(saved.read().value, other.store.open(kind).read().value))
      }
      clock.advance(1)
    },
  }
}

// Shows what a backup holds, and adds it to this phone once the player agrees.
const { readBackup, restoreBackup } = require('../../controllers/backup.js')
const { allKinds } = require('../../controllers/kinds.js')
const { friends } = require('../../services/friends.js')
const { goBack } = require('../../services/navigation.js')
const { store } = require('../../services/store.js')
const { guardedPage } = require('../../services/taps.js')
const { load } = require('../../wuziqi/index.js')
const { takeBackup } = require('../shared/backup.js')
const { Work } = require('../shared/progress.js')
const { refusalText } = require('../shared/refusals.js')
const { timeText } = require('../shared/words.js')
const { restoreWords } = require('./words.js')

/** @typedef {import('../../controllers/backup.js').Backup} Backup */
/** @typedef {'reading' | 'refused' | 'ready' | 'restoring' | 'stopped' | 'done'} State */

/** @param {Backup} backup @returns {{ label: string, count: string }[]} */
function contentsOf({ items }) {
  const { kinds, other } = restoreWords()
  const counts = new Map()
  for (const { kind, name } of items) {
    const label = kinds[kind.key] || other
    counts.set(label, (counts.get(label) || 0) + (name ? 1 : 0))
  }
  return Array.from(counts, ([label, count]) => ({ label, count: count ? String(count) : '✓' }))
}

guardedPage({
  data: { state: /** @type {State} */ ('reading'), warning: '' },
  backup: /** @type {Backup | null} */ (null),
  work: /** @type {Work | null} */ (null),

  onLoad() {
    const [{ title, labels, states }, input] = [restoreWords(), takeBackup()]
    this.work = new Work(this)
    wx.setNavigationBarTitle({ title })
    this.setData({ labels, states })
    /** @param {unknown} error */
    const onError = (error) => this.setData({ state: 'refused', warning: refusalText(error) })
    /** @param {Backup} backup */
    const onDone = (backup) => this.show(backup)
    load().then(
      (wuziqi) =>
        this.work && this.work.run(readBackup(input, allKinds(wuziqi)), { canStop: true, onDone, onError }),
      onError,
    )
  },

  onUnload() {
    if (this.work) this.work.stop()
    this.work = null
  },

  /** @param {Backup} backup */
  show(backup) {
    const { made, damaged, newer } = restoreWords()
    this.backup = backup
    this.setData({
      state: backup.items.length > 0 ? 'ready' : 'refused',
      made: made(timeText(backup.time)),
      contents: contentsOf(backup),
      leftOut: [backup.damaged && damaged(backup.damaged), backup.newer && newer(backup.newer)]
        .filter(Boolean)
        .join(' '),
    })
  },

  onRestore() {
    if (!this.work || !this.backup || this.data.state === 'restoring') return
    this.setData({ state: 'restoring', warning: '' })
    this.work.run(restoreBackup({ store, friends }, this.backup), {
      canStop: true,
      onDone: () => this.setData({ state: 'done' }),
      onError: (error) => this.setData({ state: 'stopped', warning: refusalText(error) }),
    })
  },

  onStop() {
    if (this.work) this.work.stop()
    if (this.backup) this.setData({ state: 'stopped' })
    else goBack()
  },

  onClose() {
    goBack()
  },
})

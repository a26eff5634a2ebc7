// What one page hands to the next when it is too long for a path.
const { openPage } = require('../../services/navigation.js')

/** @typedef {{ input: string | ArrayBuffer, options: import('../../wuziqi/game.js').GameOptions }} Reading */

/** Set by one page just before it opens the page that reads it. */
const passed = {
  /** @type {Reading | null} for the replay page */
  reading: null,
  /** @type {import('../export/sources.js').Source | null} for the export page */
  source: null,
  /** @type {import('./open-review.js').Subject | null} for the review page */
  review: null,
}

/** @param {import('../export/sources.js').Source} source */
function openExport(source) {
  passed.source = source
  openPage('/pages/export/export')
}

module.exports = { openExport, passed }

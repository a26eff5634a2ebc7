// Every kind of thing that the app saves. A kind that is listed here is in the backup.
const { HISTORY } = require('./history.js')

/** @typedef {import('./store.js').Kind<object>} Kind */

/** @type {(wuziqi: import('../wuziqi/index.js').Wuziqi) => Kind[]} a kind's reader may need the module */
const allKinds = () => Object([HISTORY])

module.exports = { allKinds }

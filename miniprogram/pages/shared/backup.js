// The way from the import page to the page that restores a backup.
const { isBackup } = require('../../controllers/backup-file.js')
const { replacePage } = require('../../services/navigation.js')

/** @type {import('../../controllers/backup-file.js').Input} */
let offered = ''

/** @param {import('../../controllers/backup-file.js').Input} input text or bytes for which `isBackup` is true */
function openRestore(input) {
  offered = input
  replacePage('/pages/restore/restore')
}

/** Gives it once, as it may be large. */
function takeBackup() {
  const input = offered
  offered = ''
  return input
}

module.exports = { isBackup, openRestore, takeBackup }

// Gives out its parcel, or with `?all=1` everything, by the clipboard or as a file. The box works where neither is permitted.
const { formsOf, partsOf, piecesOf } = require('../../features/records/export.js')
const { words } = require('../../locale/index.js')
const { dayText, refusalText } = require('../../locale/phrases.js')
const { canSendFile } = require('../../platform/device.js')
const { copy, sendFile, writeExport } = require('../../platform/exchange.js')
const { definePage } = require('../kit/screen.js')

/** @typedef {import('../../features/records/export.js').Form} Form */

// `setData` takes at most 1 MB, and a character is up to three bytes.
const LONGEST_SHOWN = 300000

/** The file is made beforehand, as it can only be sent straight from a tap. @param {Form} form */
function* prepare(form) {
  const { items, unreadable } = yield* form.write()
  const hasFile = Boolean(form.extension) && canSendFile() && (items.length > 0 || Boolean(form.pieces))
  const isWritten = hasFile && (yield* writeExport(piecesOf(form, items)))
  return { parts: items.length > 0 ? [items, ...partsOf(form, items)] : [], unreadable, hasFile, isWritten }
}

/** Its `parts` are the items of the whole, and then of each part. */
const UNMADE = { parts: /** @type {string[][]} */ ([]), unreadable: 0, hasFile: false, isWritten: false }

class ExportPage {
  /** @param {Screen} screen */
  constructor(screen) {
    this.screen = screen
    /** @type {Form[]} */
    this.forms = []
    this.chosen = 0
    this.made = UNMADE
    /** The part that is in the box, and what is said where it is not. */
    this.box = { part: 0, text: '', note: '' }
    this.warning = ''
  }

  start() {
    const [{ screen }, { byHand }] = [this, words().export]
    const source = /** @type {import('../../features/records/export.js').Source} */ (
      screen.parcel || { everything: true }
    )
    screen.whenLoaded(() => {
      this.forms = formsOf(screen.app.history, source, canSendFile())
      this.write(0, 'message' in source ? byHand : '')
    })
  }

  view() {
    const [{ forms, chosen, made, warning }, said] = [this, words().export]
    const { id = '', extension = '', drops = [] } = forms[chosen] || {}
    const { name = '', how = '' } = said.formats[id] || {}
    const parts = (made.parts.length > 2 ? made.parts : []).map((_, value) => {
      const label = value ? String(value) : said.whole
      return { id: `part-${value}`, value, label, spoken: `${said.labels.parts} ${label}` }
    })
    return Object.assign({ chosen, how, parts, warning }, this.box, {
      forms: forms.map((form, value) => ({
        id: `form-${form.id}`,
        value,
        label: said.formats[form.id].name,
      })),
      drops: drops.length > 0 ? said.drops(name, drops) : '',
      offersFile: Boolean(extension) && canSendFile(),
      hasText: made.parts.length > 0,
      hasFile: made.hasFile,
    })
  }

  /** @param {number} chosen */
  write(chosen, warning = '') {
    const [said, form] = [words().export, this.forms[chosen]]
    Object.assign(this, { chosen, warning, made: UNMADE, box: { part: 0, text: '', note: '' } })
    this.screen.work.run(prepare(form), {
      onStop: () => (this.warning = said.stopped),
      onError: (error) => (this.warning = refusalText(error)),
      onDone: (made) => {
        this.made = made
        if (made.parts.length > 0) this.onPart({ value: 0 })
        else if (form.pieces) this.box.note = made.hasFile ? said.onlyFile : said.onlyPhone
        else this.warning = said.nothing
        if (made.unreadable) this.warning = said.skipped(made.unreadable)
      },
    })
  }

  /** @param {number} part from 1; 0 for the whole */
  textOf(part) {
    const [{ header }, items] = [this.forms[this.chosen], this.made.parts[part]]
    return (header ? header(items.length) : '') + items.join('')
  }

  /** @param {{ value: number }} given */
  onChoose({ value }) {
    this.write(value)
  }

  /** @param {{ value: number }} given */
  onPart({ value: part }) {
    const [{ parts }, said] = [this.made, words().export]
    const isSplit = part === 0 && parts.length > 2
    const fits = !isSplit && parts[part].reduce((sum, item) => sum + item.length, 0) <= LONGEST_SHOWN
    this.box = {
      part,
      text: fits ? this.textOf(part) : '',
      note: fits ? '' : isSplit ? said.parts : said.tooLong,
    }
  }

  onCopy() {
    if (this.made.parts.length === 0) return
    copy(this.textOf(this.box.part)).then(
      this.screen.later((isCopied) => isCopied || (this.warning = words().export.byHand)),
    )
  }

  onSendFile() {
    const [{ screen, made }, { noFile, noRoom }] = [this, words().export]
    if (!made.hasFile) return
    const { id, extension } = this.forms[this.chosen]
    const name = `wuziqi-${id === 'backup' ? 'backup-' : ''}${dayText(screen.app.clock.now())}.${extension}`
    const refuse = screen.later(() => (this.warning = made.parts.length > 0 ? noFile : noRoom))
    if (made.isWritten) sendFile(name).then((isSent) => isSent || refuse())
    else refuse()
  }
}

definePage(ExportPage, { words: 'export', source: 'history', opensBy: ['all'] })

// On paper the sides are ✕ and ○, so the catalogue's fixed texts call them that.

/** @type {[RegExp, string][]} */
const NAMES = [
  [/\bblack\b/gi, '✕'],
  [/\bwhite\b/gi, '○'],
  [/黑[棋方]/g, '✕ 方'],
  [/白[棋方]/g, '○ 方'],
  [/黑子/g, ' ✕'],
  [/白子/g, ' ○'],
  [/黑先/g, '✕ 先'],
  [/白先/g, '○ 先'],
  [/执黑/g, '执 ✕'],
  [/执白/g, '执 ○'],
]

/**
 * A phrase that is a function stays as it is: it is handed the sides' names, and may hold a player's own words.
 * @param {unknown} part of a catalogue
 * @returns {unknown}
 */
function onPaper(part) {
  if (typeof part === 'string') return NAMES.reduce((text, [name, sign]) => text.replace(name, sign), part)
  if (Array.isArray(part)) return part.map(onPaper)
  if (!part || typeof part !== 'object') return part
  return Object.assign({}, ...Object.entries(part).map(([key, value]) => ({ [key]: onPaper(value) })))
}

module.exports = { onPaper }

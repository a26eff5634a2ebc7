// The words of the player's language. Only that language's catalogue is ever loaded.

/** @typedef {typeof import('./zh.js')} Words */

let isChinese = true
let isPaper = () => false
/** @type {Map<Words, Words>} each catalogue's words for the paper look */
const paperWords = new Map()

/** @param {string} language as WeChat spells it. Any kind of Chinese gets Chinese, and the rest English */
function setLanguage(language) {
  isChinese = /^zh/i.test(language)
}

/** @param {() => boolean} showsPaper whether boards show ✕ and ○ now */
function followLook(showsPaper) {
  isPaper = showsPaper
}

/**
 * A phrase that is a function stays as it is: it is handed the sides' names, and may hold a player's own words.
 * @param {unknown} part of a catalogue
 * @param {(text: string) => string} change
 * @returns {unknown}
 */
function mapTexts(part, change) {
  if (typeof part === 'string') return change(part)
  if (Array.isArray(part)) return part.map((item) => mapTexts(item, change))
  if (!part || typeof part !== 'object') return part
  return Object.assign(
    {},
    ...Object.entries(part).map(([key, value]) => ({ [key]: mapTexts(value, change) })),
  )
}

/** Each part is renamed when it is first read, so that the first board waits only for its own. @param {Words} own */
function onPaper(own) {
  const renamed = /** @type {Words} */ ({})
  for (const [name, part] of Object.entries(own)) {
    /** @type {unknown} */
    let made
    Object.defineProperty(renamed, name, {
      enumerable: true,
      get: () => made || (made = mapTexts(part, own.game.onPaper)),
    })
  }
  return renamed
}

/** @returns {Words} which name the sides as the boards show them */
function words() {
  const own = isChinese ? require('./zh.js') : require('./en.js')
  if (!isPaper()) return own
  const renamed = paperWords.get(own) || onPaper(own)
  paperWords.set(own, renamed)
  return renamed
}

module.exports = { followLook, setLanguage, words }

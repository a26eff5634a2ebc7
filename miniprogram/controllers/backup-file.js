// The backup as text: a header, and then one saved value on each line. docs/saves.md describes it.
const { failure } = require('../wuziqi/core.js')

/** @template Result @typedef {import('./slices.js').Steps<Result>} Steps */
/** @typedef {string | ArrayBuffer} Input */

const FORMAT = 'wuziqi-backup'
const VERSION = 1
// So many characters are handled in one step.
const CHUNK = 8192
const HEADER = /\{[^{}]{0,200}"format"\s*:\s*"wuziqi-backup"/

/**
 * @param {number} time
 * @param {number} count how many lines follow, so that a cut file is noticed
 */
const headerLine = (time, count) => `${JSON.stringify({ format: FORMAT, version: VERSION, time, count })}\n`

/** @param {string} character */
const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`

/**
 * Only ASCII is written, so the file means the same in whatever encoding it is saved again.
 * @param {string} key
 * @param {object} stored
 * @returns {Steps<string>}
 */
function* valueLine(key, stored) {
  const json = JSON.stringify([key, stored])
  let line = ''
  for (let start = 0; start < json.length; start += CHUNK) {
    line += json.slice(start, start + CHUNK).replace(/[^ -~]/g, escaped)
    yield
  }
  return `${line}\n`
}

/** @param {Input} input */
const lengthOf = (input) => (typeof input === 'string' ? input.length : input.byteLength)

/**
 * @param {Input} input
 * @param {number} start
 */
function chunkAt(input, start) {
  if (typeof input === 'string') return input.slice(start, start + CHUNK)
  const bytes = new Uint8Array(input, start, Math.min(CHUNK, input.byteLength - start))
  // In UTF-16 every other byte of ASCII is zero.
  return String.fromCharCode.apply(null, Object(bytes)).split('\0').join('')
}

/** @param {Input} input */
const isBackup = (input) => HEADER.test(chunkAt(input, 0))

/**
 * @param {Input} input
 * @param {(line: string) => void} take
 * @returns {Steps<void>}
 */
function* eachLine(input, take) {
  let rest = ''
  for (let start = 0; start < lengthOf(input); start += CHUNK) {
    const lines = chunkAt(input, start).split(/[\r\n]/)
    lines[0] = rest + lines[0]
    rest = String(lines.pop())
    lines.forEach(take)
    yield start / lengthOf(input)
  }
  take(rest)
}

/** @param {string} byte */
const percentCoded = (byte) => `%${byte.charCodeAt(0).toString(16)}`

/**
 * @param {string} line
 * @param {boolean} isBytes then any beyond ASCII, which another program has written, are read as UTF-8
 * @returns {unknown}
 */
function parsed(line, isBytes) {
  try {
    return JSON.parse(
      (isBytes ? decodeURIComponent(line.replace(/[%\x80-\xff]/g, percentCoded)) : line).trim(),
    )
  } catch (_error) {
    return null
  }
}

/**
 * Several backups, or the parts of one, may follow each other, with words between them.
 * @param {Input} input
 * @returns {Steps<{ time: number, values: [string, unknown][], missing: number }>} `missing` counts the
 *   lines that are cut off or damaged
 */
function* readLines(input) {
  /** @type {[string, unknown][]} */
  const values = []
  let [time, expected] = [NaN, 0]
  yield* eachLine(input, (line) => {
    const value = parsed(line, typeof input !== 'string')
    if (Array.isArray(value) && value.length === 2 && typeof value[0] === 'string') {
      values.push([value[0], value[1]])
    } else if (HEADER.test(line)) {
      const header = Object(parsed(line.slice(line.search(HEADER)), false))
      if (Number.isInteger(header.version) && header.version > VERSION)
        throw failure('newer-backup', 'a later release wrote this backup')
      const isWhole = header.version === VERSION && [header.time, header.count].every(Number.isSafeInteger)
      if (!isWhole) throw failure('bad-backup', 'the backup’s first line is damaged')
      time = header.time
      expected += header.count
    }
  })
  if (Number.isNaN(time)) throw failure('bad-backup', 'this is not a backup')
  return { time, values, missing: Math.max(0, expected - values.length) }
}

module.exports = { headerLine, isBackup, readLines, valueLine }

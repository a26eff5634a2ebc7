// The rules and sizes that pages offer.

const RULES = /** @type {const} */ (['freestyle', 'standard', 'renju'])
const SIZES = [9, 13, 15, 19]
const RECORD_SIZES = [...SIZES, 20]

module.exports = { RECORD_SIZES, RULES, SIZES }

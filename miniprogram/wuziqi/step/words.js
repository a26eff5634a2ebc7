// The words for the steps of an opening protocol.

/**
 * @typedef {object} StepFacts
 * @property {number} number the next stone's
 * @property {string} next its colour
 * @property {number} within the side of the square in which it must lie, or 0
 * @property {number} count of fifth moves, or 0 until it is known
 * @property {string} black
 * @property {string} white
 */
/** @typedef {(piece: string) => string} Label */

const zh = {
  /** @type {Record<'place' | 'stay' | 'extend' | 'chooseOrOffer' | 'declare' | 'offer' | 'pick', (facts: StepFacts) => string>} */
  tasks: {
    place: ({ number, next, within }) =>
      `摆第 ${number} 子（${next}），${within === 1 ? '放在正中' : within ? '放在方框里' : '哪里都行'}`,
    stay: ({ next, count, black, white }) =>
      count ? `选一个颜色，${black}要给 ${count} 个第五子让${white}挑` : `选一个颜色，下一子是${next}`,
    extend: ({ next }) => `选一个颜色（下一子是${next}），或再摆两子让对方选`,
    chooseOrOffer: ({ count, black }) => `选一个颜色，或留在${black}，在棋盘上标 ${count} 个第五子`,
    declare: ({ black, white }) => `${black}要给几个第五子让${white}挑？`,
    offer: ({ count }) => `在棋盘上标 ${count} 个第五子，再点一下可以取消`,
    pick: ({ black }) => `点一个字母当${black}的第五子，挑对你最有利的`,
  },
  forSide: /** @type {(piece: string, task: string) => string} */ ((piece, task) => `${piece}：${task}`),
  labels: {
    stay: /** @type {Label} */ ((piece) => `仍下${piece}`),
    swap: /** @type {Label} */ ((piece) => `换成${piece}`),
    extend: '再摆两子',
    declare: /** @type {(count: number) => string} */ ((count) => `打 ${count} 个点`),
    fewer: '少一个',
    more: '多一个',
    offer: /** @type {(marked: number, count: number) => string} */ (
      (marked, count) => `交给对方挑（${marked} / ${count}）`
    ),
  },
  /** @type {Record<string, string>} */
  notices: {
    'choose-first': '请先在下面做选择',
    'outside-square': '这一子要放在方框里',
    symmetric: '和虚线里的点对称，只算一个',
    'offer-full': '已经标够了，点字母可以取消',
    'not-offered': '请点一个带字母的点',
  },
}

/** @param {number} count */
const fifths = (count) => (count === 1 ? '1 fifth move' : `${count} fifth moves`)

/** @type {typeof zh} */
const en = {
  tasks: {
    place: ({ number, next, within }) =>
      `Place stone ${number} (${next}) ${within === 1 ? 'in the centre' : within ? 'inside the square' : 'anywhere'}`,
    stay: ({ next, count, black }) =>
      count ? `Choose a colour. ${black} must offer ${fifths(count)}` : `Choose a colour. ${next} moves next`,
    extend: ({ next }) => `Choose a colour (${next} moves next), or add two stones and let them choose`,
    chooseOrOffer: ({ count, black }) =>
      `Choose a colour, or keep ${black} and mark ${fifths(count)} on the board`,
    declare: ({ black, white }) => `How many fifth moves must ${black} offer? ${white} will pick one`,
    offer: ({ count }) => `Mark ${fifths(count)} on the board. Tap one again to take it back`,
    pick: ({ black }) => `Tap the letter that will be ${black}'s fifth move. Pick the best for you`,
  },
  forSide: (piece, task) => `${piece}: ${task}`,
  labels: {
    stay: (piece) => `Keep ${piece}`,
    swap: (piece) => `Take ${piece}`,
    extend: 'Add two',
    declare: (count) => `Ask for ${count}`,
    fewer: 'One fewer',
    more: 'One more',
    offer: (marked, count) => `Offer them (${marked} / ${count})`,
  },
  notices: {
    'choose-first': 'Make your choice below first',
    'outside-square': 'This stone goes inside the square',
    symmetric: 'That is the same shape as the one in dashes',
    'offer-full': 'That is enough. Tap a letter to take it back',
    'not-offered': 'Tap one of the letters',
  },
}

module.exports = { STEP_WORDS: { zh, en } }

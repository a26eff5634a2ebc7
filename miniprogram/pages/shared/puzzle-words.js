// The words for a puzzle and for a go at it, which lessons use too.
const { pick } = require('../../services/language.js')

/** @typedef {import('../../wuziqi/generated/glue.js').PuzzleData} Puzzle */
/** @typedef {(count: number) => string} Count */

const NUMERALS = '零一两三四五六七八九十'

const zh = {
  first: { black: '黑先', white: '白先' },
  /** @type {Count} */
  winIn: (moves) => `${NUMERALS[moves] || `${moves} `}步胜`,
  defend: '守住',
  /** @type {(first: string, goal: string) => string} */
  task: (first, goal) => `${first}，${goal}`,
  /** @type {(task: string) => string} */
  challenge: (task) => `${task}，你能解吗？`,
  /** @type {(tries: number, isHinted: boolean) => string} */
  reply: (tries, isHinted) => `我${isHinted ? '看了提示，' : ''}试了 ${tries} 次就解出来了`,
  /** @type {Count} */
  winning: (left) => (left > 1 ? `在 ${left} 步之内连成五子，对手会全力防守` : '下一步就连成五子'),
  defending: '对手就要赢了，找到能守住的一步',
  judging: '正在判断…',
  right: '对了！',
  /** @type {Count} */
  goOn: (left) => `对了！还剩 ${left} 步`,
  slower: '这样也能赢，只是慢一些。不算错，再找找更快的',
  wrong: { win: '这样赢不了，看看对手怎么应', defend: '这样守不住，看看对手怎么赢' },
  again: '刚才那步不行，已经收回。再试一次',
  undecided: '这一步一时算不清，不算错',
  solved: { win: '解出来了！', defend: '守住了！' },
  unsolvable: '这道题没有解：怎么下都做不到',
  hopeless: '走到这里已经来不及了，请点“重来”',
  hints: {
    thinking: '正在找提示…',
    failed: '一时没算出提示，可以再点一次',
    area: '答案在绿点之中',
    point: '下在绿圈里',
    line: '照着棋盘上的标记下',
  },
}

/** @type {typeof zh} */
const en = {
  first: { black: 'Black', white: 'White' },
  winIn: (moves) => `win in ${moves}`,
  defend: 'defend',
  task: (first, goal) => `${first} to ${goal}`,
  challenge: (task) => `${task}. Can you?`,
  reply: (tries, isHinted) =>
    `Solved in ${tries === 1 ? '1 try' : `${tries} tries`}${isHinted ? ', with a hint' : ''}`,
  winning: (left) =>
    left > 1 ? `Make five within ${left} moves, against any defence` : 'Make five with one move',
  defending: 'Your opponent is about to win. Find a move that holds',
  judging: 'Checking…',
  right: 'Right!',
  goOn: (left) => `Right! ${left === 1 ? '1 move' : `${left} moves`} to go`,
  slower: 'That wins too, but more slowly. It is no mistake: find the quicker way',
  wrong: { win: 'That does not win. Watch the answer', defend: 'That does not hold. Watch the win' },
  again: 'That move failed and is taken back. Try again',
  undecided: 'That move is hard to judge quickly. It is no mistake',
  solved: { win: 'Solved!', defend: 'You held!' },
  unsolvable: 'This puzzle has no solution',
  hopeless: 'It is too late from here. Please restart',
  hints: {
    thinking: 'Looking for a hint…',
    failed: 'No hint was found in time. You can ask again',
    area: 'The answer is one of the green dots',
    point: 'Play in the green ring',
    line: 'Follow the marks on the board',
  },
}

const puzzleWords = () => pick({ zh, en })

/** Such as "黑先，三步胜". @param {Puzzle} puzzle */
function taskText({ turn, goal, moves }) {
  const words = puzzleWords()
  return words.task(words.first[turn], goal === 'win' ? words.winIn(moves) : words.defend)
}

/** What is happening, or what to do next. @param {import('../../controllers/attempt.js').Attempt} attempt */
function attemptText({ state, verdict, puzzle: { goal }, movesLeft, solutions: { hint, hasNone } }) {
  const words = puzzleWords()
  if (state === 'solved') return words.solved[goal]
  if (state === 'answering' && verdict !== 'slower')
    return verdict === 'right' ? words.right : words.wrong[goal]
  if (state !== 'solving' && state !== 'answering') return words[state]
  if (state === 'solving' && hasNone) return words.hopeless
  if (state === 'solving' && hint !== 'none') return words.hints[hint]
  if (verdict === 'slower') return words.slower
  if (verdict === 'wrong') return words.again
  if (goal === 'defend') return words.defending
  return verdict === 'right' ? words.goOn(movesLeft) : words.winning(movesLeft)
}

module.exports = { attemptText, puzzleWords, taskText }

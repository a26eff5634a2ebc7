// Every word that a player reads, in Chinese. A page's part has its `title`, and the `labels` for its template.
const { STEP_WORDS } = require('../wuziqi/step/words.js')

/** @typedef {(value: string | number) => string} Phrase */
/** @typedef {(count: number) => string} Count */
/** @typedef {(first: number, second: number) => string} Pair */
/** @typedef {{ move?: number, text?: string, size?: number }} Place of a record's fault, with its move as spelled */
/** @typedef {import('../wuziqi/generated/glue.js').KeyMove['kind'] | 'lost'} Kind 'lost' has no better move */
/** @typedef {import('../wuziqi/generated/glue.js').Explanation} Explanation */

/**
 * @typedef {object} HintFacts
 * @property {string} attack the name of the threats that are marked, or ''
 * @property {string} them what the opponent is called
 * @property {boolean} isAhead whether the threats are yet to be made, at the triangle
 * @property {boolean} isForced whether they hold a four, which has to be blocked
 * @property {number} chance in percent
 */

/**
 * @typedef {object} NoteFacts
 * @property {string} us the side that made the move
 * @property {string} them
 * @property {string} better the point's name
 * @property {string} how the way that the line wins
 * @property {boolean} isBlock
 * @property {number} before the mover's chance in percent
 * @property {number} after
 */
/** @template {string} Name @typedef {Record<Name, (facts: NoteFacts) => string>} Sentences */

/** @typedef {(who: string, what: string | number) => string} Deed */

/** @type {Count} */
const steps = (moves) => `${'零一两三四五六七八九十'[moves] || `${moves} `}步`

/** @param {Place} place */
const at = ({ move, text }) => `第 ${move} 手${text ? `“${text}”` : ''}`

module.exports = {
  // What several pages say of a game.
  game: {
    app: '五子棋',
    pieces: { black: '黑棋', white: '白棋' },
    /** Renames the sides in any fixed text, for the paper look. @type {(text: string) => string} */
    onPaper: (text) =>
      text
        .replace(/([黑白])[棋方]/g, '$1 方')
        .replace(/([黑白])先/g, '$1 先')
        .replace(/([执放])([黑白])子?/g, '$1 $2')
        .replace(/黑/g, '✕')
        .replace(/白(?= [方先])|( )白/g, '$1○'),
    rules: { freestyle: '无禁手', standard: '正好五子', renju: '有禁手' },
    ruleLines: {
      freestyle: '连成五个或更多就赢',
      standard: '正好五个才赢，六个不算',
      renju: '先手不能一步下出两个活三、两个四或六连',
    },
    protocols: {
      swap2: '两次交换',
      yamaguchi: '山口规则',
      'soosyrv-8': '索索夫-8',
      'taraguchi-10': '塔拉山口-10',
    },
    /** @type {Record<string, string>} */
    notices: {
      occupied: '此处已有棋子',
      'double-three': '三三禁手',
      'double-four': '四四禁手',
      overline: '长连禁手',
    },
    grades: ['启蒙', '新手', '入门', '学徒', '初级', '熟手', '中级', '能手', '高级', '大师'],
    /** @type {(opening: { name: string, chineseName: string }) => string} */
    opening: ({ chineseName }) => chineseName,
    first: (/** @type {string} */ piece) => `${piece[0]}先`,
    lines: /** @type {Phrase} */ ((size) => `${size} 路`),
    moves: /** @type {Phrase} */ ((count) => `${count} 手`),
    wins: /** @type {Phrase} */ ((piece) => `${piece}胜`),
    victory: /** @type {Phrase} */ ((piece) => `${piece}胜利！`),
    handicap: /** @type {Phrase} */ ((stones) => `让 ${stones} 子`),
    assisted: '有辅助',
    youWon: '你赢了',
    youLost: '你输了',
    draw: '和棋',
    unfinished: '未下完',
    /** @type {Record<string, Phrase>} each is given the loser */
    endings: {
      five: () => '五子连珠',
      full: () => '棋盘下满了',
      foul: (loser) => `${loser}下了禁手`,
      'no-move': () => '先手只剩禁手可下',
      resign: (loser) => `${loser}认输`,
      time: (loser) => `${loser}超时`,
      agreed: () => '双方同意和棋',
      passed: () => '双方都停了一手',
    },
    sentences: (/** @type {string[]} */ clauses) => clauses.map((clause) => `${clause}。`).join(''),
    /** @type {(game: string) => string} */
    codeMessage: (game) => `${game}\n复制这条消息，在五子棋小程序的“和好友下”里粘贴：`,
    badCode: '口令打不开',
  },

  play: {
    title: '五子棋',
    you: '你',
    computer: /** @type {Phrase} */ ((grade) => `电脑 · ${grade}`),
    /** Beside its face, where there is little room. */
    seated: /** @type {Phrase} */ ((grade) => `电脑 · ${grade}`),
    turn: /** @type {Phrase} */ ((piece) => `轮到${piece}`),
    yourTurn: /** @type {Phrase} */ ((piece) => `轮到你了（${piece}）`),
    undoFor: /** @type {Phrase} */ ((piece) => `${piece}悔棋`),
    score: /** @type {Pair} */ ((wins, draws) => `胜 ${wins}${draws ? ` · 和 ${draws}` : ''}`),
    thinking: '电脑思考中…',
    findingHint: '正在找一步好棋…',
    tapTwice: '点一下瞄准，再点一下落子',
    timeUsed: '已用时间',
    timeLeft: '剩余时间',
    waiting: /** @type {Phrase} */ ((count) => `${count} 局等你下`),
    beat: /** @type {Phrase} */ ((grade) => `我在五子棋里赢了电脑“${grade}”`),
    firstWin: /** @type {Phrase} */ ((grade) => `第一次赢了${grade}！`),
    reviewing: '正在找败着…',
    /** @type {Record<string, string>} */
    notices: { 'game-over': '本局已结束，请点“再来一局”', 'not-your-turn': '请等电脑下完' },
    goals: {
      freestyle: '横、竖、斜，先连成五个就赢',
      standard: '先连成正好五个就赢',
      renju: '先连成五个就赢，先手有禁手',
    },
    offers: {
      lessons: '第一次玩？学一学',
      harder: /** @type {Phrase} */ ((grade) => `挑战${grade}`),
      fewerStones: '少让一子',
      easier: '降低难度',
      lowerGrade: /** @type {Phrase} */ ((grade) => `换成${grade}`),
      stones: /** @type {Phrase} */ ((stones) => `请电脑让 ${stones} 子`),
    },
    labels: {
      undo: '悔棋',
      hint: '提示',
      computer: '人机对战',
      friend: '和好友下',
      puzzles: '残局',
      history: '棋谱',
      restart: '重新开始',
      more: '更多',
      again: '再来一局',
      review: '复盘',
      share: '分享',
    },
    questions: {
      abandon: { title: '开始新的一局？', content: '正在下的那一局还没下完，不会保留。' },
      draw: { title: '和棋？', content: '两个人都同意，这一局就算和棋。' },
      clearScore: { title: '比分清零？', content: '和这个对手的比分会从 0 开始，棋盘不变。' },
      resign: (/** @type {string} */ piece) => ({ title: `${piece}认输？`, content: '这一局算对方赢。' }),
      undo: (/** @type {string} */ asker, /** @type {string} */ other) => ({
        title: `${asker}想悔棋`,
        content: `限时对局里，悔棋要${other}同意。`,
        yes: '同意',
        no: '不同意',
      }),
      lostGame: (/** @type {number} */ moves, /** @type {boolean} */ replaces, isBackup = false) => ({
        title: isBackup ? '备份里的对局' : '找回了一份存档',
        content: `${isBackup ? '' : '它的比分会加回来。'}里面还有一局下了 ${moves} 手的棋，要接着下吗？${replaces ? '现在这一局不会保留。' : ''}`,
        yes: '接着下',
        no: '不用了',
      }),
      lostScore: { title: '找回了一份存档', content: '它的比分已经加回来了。' },
    },
  },

  // The computer's remarks: those of any grade, and each one's own.
  talk: {
    quote: /** @type {Phrase} */ ((text) => `“${text}”`),
    anyone: { four: '冲四？我挡住了。', openFour: '活四！两头我挡不过来了。', draw: '谁也没赢，握个手吧。' },
    grades: [
      {
        hello: '叽叽！我刚学会，你让着我点。',
        three: '叽！是活三，我挡！',
        win: '咦？我赢啦？叽叽叽！',
        loss: '你好厉害！再教我一局吧。',
      },
      {
        hello: '吱吱，我个子小，可不好惹。',
        three: '吱！这个活三被我闻到了。',
        win: '吱吱！今天有奶酪吃了。',
        loss: '吱……我回洞里想一想。',
      },
      {
        hello: '嘎，我下棋全凭感觉。',
        three: '嘎！这个活三逃不过我。',
        win: '嘎嘎，感觉对了！',
        loss: '嘎……看来光凭感觉不行。',
      },
      {
        hello: '咩，慢慢来，我们都别急。',
        three: '咩，这个活三我看见了。',
        win: '咩，我也有赢的一天。',
        loss: '咩，你下得真好。',
      },
      {
        hello: '喵，陪我玩一局。',
        three: '喵，抓到你的活三了。',
        win: '喵，轻轻松松。',
        loss: '哼，刚才我打了个盹。',
      },
      {
        hello: '汪！我会盯紧你的。',
        three: '汪！活三不许过！',
        win: '汪汪！再来再来！',
        loss: '呜，这局我没看住。',
      },
      {
        hello: '嘿嘿，看我的花样。',
        three: '嘿嘿，这个活三我早看到了。',
        win: '哈哈，中计了吧！',
        loss: '哎呀，你比猴还精。',
      },
      {
        hello: '来吧，我一步一步压过去。',
        three: '这个活三，我堵上了。',
        win: '稳稳的，赢了。',
        loss: '好棋，我服了。',
      },
      {
        hello: '咕，夜很长，我们慢慢算。',
        three: '咕，活三，看得清清楚楚。',
        win: '咕，回去复盘看看吧。',
        loss: '咕，你算得比我远。',
      },
      {
        hello: '你终于来了。请。',
        three: '好一个活三，可惜。',
        win: '下得不错，再来过。',
        loss: '了不起，这一局是你的。',
      },
    ],
  },

  // The ladder, and 更多.
  sheets: {
    labels: { ladder: '选一个对手', next: '下一关', beaten: '已战胜', check: '手机自检' },
    foot: {
      done: '完成',
      cancel: '取消',
      back: '返回',
      start: '开始新的一局',
      'two-people': '双人对战',
      'no-opening': '不指定开局',
    },
    tabs: { game: '这一局', setup: '新的一局', preferences: '偏好' },
    grades: [
      '只顾自己连子，常常看不见你的活三',
      '会挡直着的活三，跳着的、斜着的常漏',
      '懂得好形，但从不往后想',
      '能想一两步，会做双三，偶尔走神',
      '能想好几步，很少漏看活三',
      '会用连续冲四取胜，几乎不走神',
      '不漏任何活三，有计划地进攻',
      '能算很长的连续进攻',
      '算得又深又准，很少判断失误',
      '全力以赴，用足每一秒',
    ],
    /** @type {(score: { near: number, far: number, draws: number }) => string} */
    record: ({ near, far, draws }) => `${near} 胜 ${far} 负${draws ? ` ${draws} 和` : ''}`,
    climbed: /** @type {Pair} */ ((count, total) => `已战胜 ${count} / ${total}`),
    resign: '认输',
    resignFor: /** @type {Phrase} */ ((piece) => `${piece}认输`),
    draw: '求和',
    faceToFace: '两个人面对面坐',
    talk: '电脑会说话',
    clearScore: '比分清零',
    titles: {
      opponent: '对手',
      colour: '你用',
      handicap: '让子',
      rule: '规则',
      size: '棋盘',
      limit: '限时',
      opening: '开局',
      theme: '样式',
    },
    person: '身边的人',
    /** @type {Record<string, Phrase>} */
    colours: { black: (piece) => `${piece}（先下）`, white: (piece) => `${piece}（后下）` },
    seats: { black: '先摆开局', white: '后选颜色' },
    stones: /** @type {Phrase} */ ((count) => (count ? `${count} 子` : '不让')),
    handicapFor: { computer: '你先摆好这几个子再开始', person: '靠近你的一方执黑，先摆好这几个子' },
    /** @type {Record<string, string>} */
    limits: {
      none: '不限',
      'move-15s': '每步\n15 秒',
      'move-60s': '每步\n60 秒',
      'game-5m': '每人\n5 分钟',
      'game-10m': '每人\n10 分钟',
    },
    anyOpening: '不指定',
    openings: {
      direct: '直止开局',
      indirect: '斜止开局',
      level: '均势',
      better: /** @type {Phrase} */ ((piece) => `${piece}优`),
      about: /** @type {Phrase} */ (
        (black) => `谁占优是电脑按有禁手、不交换作的估计。深色条是${black}的胜率。`
      ),
    },
    themes: { wood: '木棋盘', paper: '方格纸 ✕○' },
    /** @type {Record<string, string>} */
    switches: {
      threats: '标出对方的活三和四（算辅助）',
      confirm: '点两下才落子，防止点错',
      numbers: '棋子上显示第几步',
      animate: '动画',
      sound: '声音',
      vibrate: '落子振动',
    },
  },

  tournament: {
    title: '比赛规则',
    none: '不用',
    labels: {
      why: '先下的一方占大便宜，所以比赛里一方摆开局，另一方选颜色。每一步该做什么都有提示。',
      protocol: '开局规则',
    },
    lines: {
      none: '黑棋先下，哪里都行',
      swap2: '一方摆三子，另一方选颜色，或再摆两子让对方选。无禁手世锦赛的规则',
      yamaguchi: '三手交换，五手 N 打：摆三子并定打点数，对方选颜色',
      'soosyrv-8': '第三、第四子后都可以交换，最多打 8 个点',
      'taraguchi-10': '前五子每下一子都可以交换，或者打 10 个点',
    },
    switches: {
      foulsLose: ['禁手判负', '有禁手，但不标出禁手点，下了就输'],
      hasOwnTime: ['自定时间', '每人一段总时间，每下一手加几秒'],
    },
    fields: { minutes: '每人几分钟', increment: '每手加几秒' },
    time: /** @type {Pair} */ ((minutes, seconds) => `${minutes} 分${seconds ? `加 ${seconds} 秒` : '钟'}`),
  },

  // The steps of an opening protocol. The package has the words for one's own step.
  steps: {
    own: STEP_WORDS.zh,
    /** @type {Record<'place' | 'stay' | 'extend' | 'declare' | 'offer' | 'pick', Phrase>} */
    doing: {
      place: (who) => `等${who}摆子…`,
      stay: (who) => `等${who}选颜色…`,
      extend: (who) => `等${who}选颜色…`,
      declare: (who) => `等${who}定打点数…`,
      offer: (who) => `等${who}决定第五子…`,
      pick: (who) => `等${who}挑第五子…`,
    },
    done: {
      swap: /** @type {Deed} */ ((who, piece) => `${who}交换，改下${piece}`),
      stay: /** @type {Deed} */ ((who, piece) => `${who}不交换，仍下${piece}`),
      extend: /** @type {Phrase} */ ((who) => `${who}选择再摆两子`),
      declare: /** @type {Deed} */ ((who, count) => `${who}定了 ${count} 个打点`),
      offer: /** @type {Deed} */ ((who, names) => `${who}打点 ${names}`),
      pick: /** @type {Deed} */ ((who, name) => `${who}留下 ${name}`),
      pass: /** @type {Phrase} */ ((who) => `${who}停了一手`),
    },
    who: { finger: '你', computer: '电脑', card: '好友', socket: '好友' },
    youPlay: /** @type {Phrase} */ ((piece) => `你现在是${piece}`),
    pass: '停一手',
    askPass: { title: '停一手？', content: '这一手不落子。双方接连停一手，就是和棋。' },
  },

  // What is proved is said flatly, and the rest as what the engine thinks.
  hints: {
    /** @type {Record<import('../wuziqi/generated/glue.js').Attack, string>} */
    attacks: {
      two: '活二',
      three: '活三',
      four: '冲四',
      'open-four': '活四',
      'double-three': '双活三',
      'four-three': '四三',
      'double-four': '双四',
    },
    /** @type {Record<import('../wuziqi/generated/glue.js').Hint['reason'], (facts: HintFacts) => string>} */
    reasons: {
      five: () => '下在准星处，连成五个就赢了',
      win: ({ attack }) => (attack ? `必胜！下在准星处做出${attack}` : '必胜！先下准星处，对方就挡不住了'),
      block: ({ attack, them, isForced }) => `${them}有${attack}，${isForced ? '要' : '电脑建议'}挡在准星处`,
      prevent: ({ attack, them }) =>
        `${them}下在三角处${attack ? `做出${attack}` : ''}就能赢，电脑建议先下准星处`,
      attack: ({ attack }) => `电脑建议在准星处做${attack}，逼对方来挡`,
      build: () => '电脑建议下准星处，和标出的子连成活二',
      hinder: ({ them }) => `电脑建议下准星处，压住${them}的活二`,
      search: ({ chance }) => `电脑认为准星处最好，胜率约 ${chance}%`,
      doubtful: ({ attack, them, isAhead }) =>
        attack && !isAhead
          ? `${them}有${attack}，电脑认为多半守不住了`
          : '电脑没找到守得住的下法，多半要输了',
      lost: ({ attack, them, isAhead }) =>
        attack && !isAhead ? `${them}有${attack}，挡不住了：${them}必胜` : `怎么下都守不住了：${them}必胜`,
    },
    lines: { win: '照着数字下，必胜', lost: '怎么挡都会输，比如这样', guess: '电脑认为接下来会这样下' },
    /** @type {(button: string, chance: number) => string} without a button, the advice is on the board */
    step: (button, chance) => `电脑建议${button ? `“${button}”` : '选准星处'}，胜率约 ${chance}%`,
    again: '再点一次看后续',
    failed: '这次没算出来，请再点一次',
    /** @type {(move: number) => string} */
    back: (move) => `退回重下第 ${move} 手`,
  },

  retry: {
    title: '重下',
    labels: { hint: '提示', restart: '再试一次', leave: '回到复盘' },
    /** @type {(side: string) => string} */
    turn: (side) => `轮到${side}`,
    line: '看后续',
    thinking: '电脑思考中…',
    seekingHint: '正在想提示…',
    /** @type {(move: number, grade: string | null) => string} */
    about: (move, grade) => `从第 ${move} 手重下，${grade ? `对手是电脑 · ${grade}` : '两个人下'}，不计输赢`,
  },

  friends: {
    title: '和好友下',
    labels: {
      heading: '约好友下一局',
      options: '选项',
      how: '你落一子，把卡片发给好友；好友落一子，再发回来。不用同时在线。',
      start: '开始新的一局',
      paste: '粘贴好友的口令',
      games: '进行中的对局',
      remove: '删除',
      finished: '最近下完',
      failing: '存储出了故障，暂时读不到对局。',
    },
    groups: { limit: '限时', colour: '谁先下', size: '棋盘大小', rule: '规则' },
    colours: { black: '我先下', white: '好友先下' },
    states: {
      yours: '轮到你了',
      unsent: '还没发给好友',
      waiting: '等好友落子',
      asked: '请确认你执哪一方',
      unreadable: '无法读取',
    },
    remove: { title: '删除这局？', content: '删除后，点开好友发来的卡片仍可以接着下。' },
  },

  live: {
    labels: {
      accept: '接受邀请',
      invite: '邀请好友',
      copy: '复制链接',
      undo: '悔棋',
      draw: '求和',
      resign: '认输',
      agree: '同意',
      decline: '不同意',
      claim: '判我获胜',
      review: '复盘',
      say: '说一句',
      picture: '换头像',
    },
    how: '发一次邀请，好友点开就能实时对弈。',
    reaching: '正在连接服务器…',
    why: {
      none: '这里没有对局服务器，所以一步一步发着下。',
      unreachable: '连不上服务器，所以一步一步发着下。',
    },
    limits: { none: '不限时', 'move-60s': '每步 60 秒', 'game-10m': '每人 10 分' },
    enter: { title: '输入房间号', content: '', placeholderText: '12 位数字' },
    badRoom: '房间号是 12 位数字',
    room: /** @type {Phrase} */ ((room) => `房间 ${room}`),
    invitation: /** @type {Phrase} */ ((room) => `来下五子棋！房间 ${room}`),
    perMove: /** @type {Count} */ ((seconds) => `每步 ${seconds} 秒`),
    perGame: /** @type {Count} */ ((minutes) => `每人 ${minutes} 分钟`),
    watchers: /** @type {Count} */ ((count) => `${count} 人在看`),
    wins: /** @type {Count} */ ((count) => `胜 ${count}`),
    you: '你',
    friend: '好友',
    presence: { here: '在线', away: '不在', free: '空位', unknown: '' },
    invited: '好友邀你下一局',
    inviting: '等好友加入',
    willPlay: /** @type {Phrase} */ ((piece) => `接受后，你执${piece}`),
    acceptFirst: '请先接受邀请',
    watching: '你在观战',
    sending: '正在发送…',
    unsent: '标出的棋子还没送到',
    gone: '房间已不在',
    unopened: '点开看看',
    pictures: { panda: '熊猫', tiger: '老虎', rabbit: '兔子', pig: '小猪', fox: '狐狸', frog: '青蛙' },
    left: { title: '好友离开了', detail: '可以再等等，也可以不等了' },
    offline: { title: '正在连接…', detail: '连上后会自动接着下' },
    troubles: {
      'no-room': { title: '没有这个房间', detail: '号码有误，或者放得太久已被删除' },
      full: { title: '这里人太多了', detail: '稍后会自动再试' },
      storage: { title: '服务器暂时存不了', detail: '稍后会自动再试' },
    },
    asked: { undo: '好友想悔棋', draw: '好友想和棋', rematch: '好友想再来一局' },
    asking: { undo: '等好友同意悔棋…', draw: '等好友同意和棋…', rematch: '等好友同意再来一局…' },
    news: {
      'move-lost': '局面变了，刚才那步没有算',
      'too-late': '局面变了，请再试一次',
      declined: '好友没有同意',
      'seat-taken': '别人先坐下了，你可以观战',
      'no-seat': '座位存不下，请腾出空间再试',
      offline: '还没连上，请稍后再试',
    },
    // Their places go over the wire, so new ones go last.
    phrases: ['你好！', '好棋！', '等我一下', '哎呀！', '下得真开心'],
    mute: '不看好友的话',
    unmute: '显示好友的话',
    resign: { title: '认输？', content: '这一局会算好友赢。' },
    remove: { title: '删除这局？', content: '你的座位也会删除，以后只能观战。好友不会收到通知。' },
  },

  card: {
    title: '和好友下',
    labels: {
      refused: '这张卡片打不开',
      send: '发给好友',
      sendAgain: '再发一次',
      invite: '邀请好友',
      change: '重下',
      copy: '复制口令',
      paste: '粘贴口令',
      resign: '认输',
      replay: '看棋谱',
      games: '全部对局',
      name: '起个名字',
      own: '我自己发的',
      mayBeOwn: '这是我发的卡片',
      friends: '好友发的',
      positions: '两个局面',
      ownGame: '我的对局',
      rivalGame: '这张卡片',
      keepBoth: '两局都留',
      keepShown: '以这局为准',
      share: '分享',
      review: '复盘',
      again: '再来一局',
      more: '更多',
      back: '回到棋盘',
      cannotShare: '发不了卡片？复制口令，当作消息发给好友。',
    },
    firstTurn: '轮到你了：落一子，然后发给好友',
    greeting: '来一局吧！',
    /** @type {Record<string, { title: string, detail: string }>} */
    states: {
      yours: { title: '轮到你了', detail: '落一子，然后发给好友' },
      unsent: { title: '下好了，发给好友吧', detail: '发送之前还可以重下' },
      waiting: { title: '等好友落子', detail: '好友回复后，点开聊天里的新卡片' },
      inviting: { title: '好友先下', detail: '把邀请发给好友' },
    },
    tapTwice: '点一下瞄准，再点一下落子',
    sendResult: '把结果发给好友吧',
    /** @type {(piece: string, move: number) => string} */
    cardTurn: (piece, move) => `轮到${piece}下第 ${move} 手`,
    cardStep: /** @type {Count} */ ((moves) => (moves ? `开局，已摆 ${moves} 子` : '开局')),
    /** @type {Record<string, string>} */
    notices: { 'game-over': '本局已结束', 'not-your-turn': '请等好友落子' },
    changeFirst: '想换个位置，请先点“重下”',
    older: '这是较早的卡片，已显示最新局面',
    overtaken: {
      title: '有人替你下过了',
      content: '这张卡片里，你这一方的棋步不是在这部手机上下的。已显示卡片上的局面。',
    },
    conflict: /** @type {Phrase} */ ((move) => `卡片从第 ${move} 手起和你的对局不同`),
    preferred: '建议选这局：好友的手机也会建议它',
    notPreferred: '好友的手机会建议另一局',
    whoSent: '这部手机没有记录：这张卡片是谁发的？',
    ownCard: { title: '这张卡片是你自己发的？', content: '是的话，你换到另一方，等好友落子。' },
    failing: '存储出了故障，暂时读不到你的对局',
    finishFirst: '走完你的这几步，再发给好友',
    moveFirst: '请先落一子，再发给好友',
    chooseFirst: '请先选定一局',
    headlines: { invite: '来和我下一局五子棋吧！', turn: '该你了，点开落子！' },
    resign: { title: '认输？', content: '认输后请把结果发给好友。' },
  },

  history: {
    title: '历史棋谱',
    labels: {
      nearlyFull: '存储空间快满了。请导出或删除一些对局。',
      import: '导入',
      export: '全部导出',
      tidy: '清理',
      remove: '删除',
      more: '显示更多',
      review: '复盘',
      studies: '我的研究',
      none: '还没有下完的对局',
      noneDetail: '每下完一局，都会自动保存在这里。',
      play: '去下棋',
    },
    count: /** @type {Phrase} */ ((count) => `共 ${count} 局`),
    totals: (/** @type {Record<string, number>} */ { won, lost, drawn }) =>
      `${won} 胜 ${lost} 负 ${drawn} 和`,
    /** @type {Record<string, string>} */
    opponents: { person: '双人对战', computer: '电脑', friend: '好友', record: '棋谱' },
    assisted: '有辅助',
    unscored: '不计分',
    undone: '已悔棋',
    unsaved: '未保存',
    unreadable: '无法读取',
    failing: '存储出了故障，暂时读不到历史棋谱。',
    removeOldest: /** @type {Phrase} */ ((count) => `删除最早的 ${count} 局`),
    removeAll: '全部删除',
    remove: (/** @type {number} */ count, /** @type {boolean} */ hasFriends) => ({
      title: count === 1 ? '删除这局？' : `删除 ${count} 局？`,
      content: `${hasFriends ? '好友对局可以点开卡片找回，其他对局' : ''}删除后无法恢复。想留下的话，请先用“全部导出”做一份备份。`,
    }),
  },

  // What is proved is said flatly, and the rest as what the engine thinks.
  review: {
    title: '复盘',
    labels: {
      graph: '胜率图',
      back: '上一手',
      forward: '下一手',
      proved: '已证明',
      better: '看建议',
      retry: '从这里重下',
      puzzle: '练错题',
      making: '出题中…',
      improving: '还在往深处算…',
      again: '再试一次',
    },
    /** @type {Record<Kind, string>} */
    kinds: { 'losing-move': '败着', lost: '已成败局', 'missed-win': '错过必胜', mistake: '疑问手' },
    /** @type {Record<Kind, (move: number) => string>} */
    titles: {
      'losing-move': (move) => `第 ${move} 手是败着`,
      lost: (move) => `第 ${move} 手之后已成败局`,
      'missed-win': (move) => `第 ${move} 手错过了必胜`,
      mistake: (move) => `第 ${move} 手可能不太好`,
    },
    /** @type {Sentences<'loss' | 'foul' | 'hadWin' | 'missedWin' | 'instead'>} */
    proofs: {
      loss: ({ them, how }) => `${them}接下来${how}就赢了。`,
      foul: () => '这里是禁手，下了就输。',
      hadWin: ({ us, better }) => `本来下在 ${better} 是${us}必胜。`,
      missedWin: ({ us, how, better }) => `${us}从 ${better} 下起，${how}就赢了。`,
      instead: ({ us, better }) => `不下三角处，改下 ${better}，${us}必胜。`,
    },
    /** @type {Sentences<'defence' | 'noDefence' | 'afterwards' | 'mistake' | 'instead'>} */
    opinions: {
      defence: ({ isBlock, better, before }) =>
        `电脑建议${isBlock ? '挡' : '下'}在 ${better}，胜率约 ${before}%。`,
      noDefence: () => '电脑没找到有把握守住的下法，问题可能出在更早。',
      afterwards: ({ after }) => `电脑认为实战这一手的胜率约 ${after}%。`,
      mistake: ({ us, better, before, after }) =>
        `电脑认为 ${better} 更好：${us}的胜率从 ${before}% 掉到了 ${after}%。`,
      instead: ({ us, better, before }) => `不下三角处，改下 ${better}，电脑认为${us}的胜率约 ${before}%。`,
    },
    /** @type {Record<NonNullable<Explanation['method']>, (attack: string) => string>} */
    methods: {
      five: () => '连成五个',
      fours: () => '连续冲四',
      threats: () => '连续进攻',
      foul: () => '逼对方下禁手',
      blow: (attack) => `做出${attack}`,
    },
    /** @type {Record<Explanation['steps'][number]['deed'], (mover: string, attack: string) => string>} */
    deeds: {
      five: (mover) => `${mover}连成五个，赢了。`,
      foul: (mover) => `${mover}要挡的点是禁手，输了。`,
      block: (mover) => `${mover}只好去挡。`,
      prepare: (mover) => `${mover}做杀：准备连续冲四。`,
      quiet: (mover) => `${mover}下在这里。`,
      attack: (mover, attack) => `${mover}做出${attack}。`,
    },
    /** @type {(point: string) => string} */
    better: (point) => `改下 ${point}`,
    lines: { proved: '看怎么赢', guessed: '看变化' },
    /** @type {(played: number, total: number) => string} */
    step: (played, total) => `第 ${played} 步，共 ${total} 步`,
    /** @type {(move: number) => string} */
    move: (move) => (move ? `第 ${move} 手` : '开局'),
    /** @type {(side: string, chance: number) => string} */
    chance: (side, chance) => `电脑认为${side}的胜率约 ${chance}%。`,
    /** @type {(side: string) => string} */
    sureWin: (side) => `${side}必胜。`,
    noPuzzle: '这一步出不成题',
    working: '正在复盘…',
    noNotes: '没有找到明显的失误',
    failed: '复盘没能完成',
  },

  // The three puzzle pages.
  puzzles: {
    title: '残局',
    labels: {
      begin: '从这里开始',
      here: '你在这里',
      estimate: '每一站都可以直接去。难度由引擎估计',
      paste: '粘贴好友的口令',
      next: '下一题',
      skip: '换一题',
      goOn: '继续',
      restart: '重来',
      takeBack: '收回',
      longer: '再算一会',
      copy: '复制口令',
      all: '全部残局',
      remove: '移除',
      more: '显示更多',
      refused: '这道题打不开',
    },
    /** @type {Record<string, string>} */
    lists: {
      daily: '每日一题',
      own: '我的错题',
      failed: '再试一次',
      challenge: '好友的挑战',
      file: '棋谱里的题',
    },
    /** @type {Record<string, string>} */
    empty: {
      own: '复盘时证实的漏杀和败着，会变成这里的题目',
      failed: '做错的题会留在这里，直到你一次做对',
    },
    /** @type {Record<string, string>} the stops of the path: the lessons, and each chapter by its key */
    stops: {
      lessons: '学会下棋',
      'win-1': '一步就赢',
      'defend-1': '快挡住',
      'win-2': '让对手挡不住',
      'defend-2': '早一步挡',
      'fours-3': '逼着对手挡',
      'threats-3': '一子两用',
      'defend-3': '看穿对手',
      foul: '设个陷阱',
      'fours-4': '一路追到赢',
      'threats-4': '先铺路，再进攻',
      'renju-4': '小心规则',
      'defend-4': '找到生路',
      'threats-5': '往后想五步',
      'fours-6': '一口气追到底',
      'renju-6': '守着规则算到底',
      'threats-6': '做个大计划',
      'threats-8': '一眼看到最后',
    },
    /** @type {Record<string, string[]>} a name, and what it asks */
    stages: {
      meadow: ['青草地', '起步：想一两步'],
      forest: ['小树林', '进阶：想三步'],
      lake: ['月亮湖', '挑战：想四五步'],
      peak: ['大雪山', '高手：想六步以上'],
    },
    lessons: '入门课',
    /** @type {Count} */
    lesson: (number) => `第 ${number} 课`,
    dared: '好友考你一题，点棋盘试试',
    /** @type {(side: string) => string} */
    youPlay: (side) => `你是${side}`,
    praise: ['坚持到底，真棒', '差一点就是三颗星', '没走错，也没用提示'],
    hintLabels: ['提示', '指出位置', '看解法', '看解法'],
    removal: '从列表里移除这道题？',
    challenge: '考考好友',
    reply: '告诉好友',
    /** @type {Pair} */
    date: (month, day) => `${month} 月 ${day} 日`,
    today: { open: '还没做', done: '已完成' },
    /** @type {Count} */
    streak: (days) => `连续 ${days} 天`,
    /** @type {Count} */
    count: (puzzles) => `${puzzles} 题`,
    /** @type {Count} */
    number: (number) => `第 ${number} 题`,
    /** @type {Count} */
    stars: (stars) => `${stars} 颗星`,
    /** @type {Count} */
    theirs: (tries) => `对方试了 ${tries} 次解出`,
    /** @type {Count} */
    yours: (tries) => `你试了 ${tries} 次解出`,
    /** @type {Pair} */
    winRange: (least, most) => `${least}–${most} 步胜`,
    /** @type {(win: string) => string} */
    defend: (win) => `防守 · 挡住${win.replace(/^\d/, ' $&')}`,
    by: { fours: '连续冲四', threats: '连续进攻', foul: '禁手陷阱' },
  },

  // A go at a puzzle or a lesson. It says only what is proved.
  attempt: {
    first: { black: '黑先', white: '白先' },
    /** @type {Count} */
    winIn: (moves) => `${steps(moves)}胜`,
    defend: '守住',
    /** @type {(first: string, goal: string) => string} */
    task: (first, goal) => `${first}，${goal}`,
    /** @type {(task: string) => string} */
    challenge: (task) => `${task}，你能解吗？`,
    /** @type {(tries: number, isHinted: boolean) => string} */
    reply: (tries, isHinted) => `我${isHinted ? '看了提示，' : ''}试了 ${tries} 次就解出来了`,
    /** @type {Count} */
    winning: (left) => (left > 1 ? `在 ${left} 步之内连成五子，对手会全力防守` : '下一步就连成五子'),
    defending: '对手就要赢了，找到能挡住进攻的一步',
    blocked: '对手应了你的冲四，还要接着防守',
    judging: '正在判断…',
    right: '对了！',
    /** @type {Count} */
    goOn: (left) => `对了！还剩 ${left} 步`,
    slower: '这样也能赢，只是算出的赢法慢一些。不算错，再找找更快的',
    /** @type {Record<import('../wuziqi/generated/glue.js').Cause, Count>} each is given the puzzle's moves */
    wrong: {
      loses: () => '这样会输，看看对手怎么赢',
      'not-in-time': (moves) => `这样在${steps(moves)}之内赢不了，看看对手怎么应`,
      'not-by-threats': (moves) => `这样在${steps(moves)}之内没有连续进攻的杀棋，看看对手怎么应`,
    },
    again: '刚才那步已经收回，再试一次',
    undecided: '这一步一时算不清，不算错',
    solved: { win: '解出来了！', defend: '守住了！' },
    stopped: '挡住了这次进攻！',
    unsolvable: { win: '这道题没有解：步数之内没有连续进攻的杀棋', defend: '这道题没有解：怎么下都会输' },
    hopeless: '走到这里已经来不及了，请点“重来”',
    hints: {
      thinking: '正在找提示…',
      failed: '一时没算出提示，可以再点一次',
      area: '答案在标出的点之中',
      point: '下在准星处',
      line: '照着棋盘上的标记下',
    },
  },

  lesson: {
    title: '入门课',
    labels: { hint: '提示', restart: '重来', takeBack: '收回这一步' },
    next: { exercise: '下一题', lesson: '下一课', end: '去做残局' },
    /** What is said in the middle of an exercise. */
    stages: {
      right: '就是这里！看看对手怎么应。',
      five: '对手拦不住你了。再下一步，连成五个！',
      four: '对手应了一步。现在做一个挡不住的四，比如活四。',
      attack: '对手只能跟着挡。别停，接着进攻！',
      defend: '对手只能先挡你的冲四。又轮到你了，挡住剩下的威胁。',
    },
    /** @type {Record<string, string>} what to remember of a lesson, said once an exercise is solved */
    morals: {
      five: '横、竖、斜，连成五个就赢。',
      'block-four': '先看自己能不能连成五个；不能，就挡住对方的冲四。',
      'open-four': '活四有两头，对方只挡得住一头。',
      'open-three': '活三要马上挡，等它变成活四就晚了。',
      'split-three': '中间空一格的三，和连着的三一样厉害。',
      'double-three': '两条线交叉的点最要紧：一个子能做出两个活三。',
      'four-three': '冲四逼对方去挡，活三就没人管了。',
      fours: '只要一直冲四，对方就腾不出手。',
      counter: '冲四能抢到一步棋，防守时也用得上。',
      fouls: '禁手只管黑棋，白棋可以拿它设陷阱。',
      swaps: '先下的一方占便宜，所以开局要摆得公平。到“更多 › 比赛规则”里试试。',
    },
    finished: '这一课学完了！',
    allFinished: '全部学完了！',
    /** @type {(name: string) => string} */
    done: (name) => `${name}，已学完`,
    /** @type {Record<string, string[]>} a lesson's name, and then a text for each of its exercises */
    lessons: {
      five: [
        '连成五个',
        '横、竖、斜都行，谁先把五个棋子连成一条线，谁就赢。你下黑棋，点一下准星。',
        '斜着连也算。找到能连成五个的地方。',
        '中间空了一格也没关系，补上它。',
      ],
      'block-four': [
        '挡住冲四',
        '再下一步就成五的四个子叫“冲四”。白棋冲四了，马上挡在准星处！',
        '冲四的空位也可能在中间。挡住它。',
        '双方都有四个子，现在轮到你。还需要挡吗？',
      ],
      'open-four': [
        '活四',
        '两头都空着的四个子叫“活四”：挡住一头，还有另一头。做出活四，再连成五个。',
        '下哪一头，四个子的两头才都是空的？',
        '你有两条三个子的线，只有一条能变成活四。',
      ],
      'open-three': [
        '活三',
        '下一步能变成活四的三个子叫“活三”。看到对方的活三，就要紧挨着挡住一头。',
        '斜着的活三最容易看漏。挡住它。',
        '已经被挡住一头的三个子不急，先挡活三。',
      ],
      'split-three': [
        '跳活三',
        '中间空一格的三个子也是活三，补上空位就成了活四。挡在中间或两头都行。',
        '找到白棋的跳活三，挡住它。',
        '这回是你有跳活三。把它变成活四，赢下来。',
      ],
      'double-three': [
        '双活三',
        '一步做出两个活三，对方只挡得住一个。先下准星处，再把另一个变成活四。',
        '找到两条线交叉的那个点。',
        '白棋下一步就能做出双活三。提前破坏它。',
      ],
      'four-three': [
        '四三',
        '一步同时做出冲四和活三叫“四三”。对方必须挡冲四，你的活三就能变成活四。',
        '白棋有活三，可是你的四三更快。',
      ],
      fours: [
        '连续冲四',
        '每一步都冲四，对方只能跟着挡，有活三也来不及下。从准星开始，一直冲到赢。',
        '这次要多冲几步。先想好：每次冲四，给下一步添了哪个子？',
      ],
      counter: [
        '以攻为守',
        '白棋有两个活三，光挡来不及。先用冲四挡住一个，趁白棋应一步，再挡另一个。',
        '哪一步既是冲四，又能挡住一个活三？',
      ],
      fouls: [
        '禁手',
        '“有禁手”的规则里，黑棋不能一步下出六连、两个四或两个活三。避开禁入标志，正好连成五个。',
        '这回你下白棋，白棋没有禁手。三角处是黑棋的三三禁手。冲四，让黑棋只能挡在那里。',
        '还是白棋。这次三角处是四四禁手，再用一次。',
      ],
      swaps: [
        '为什么要交换',
        '先下的一方总快一步，下得完美就必胜，有禁手也一样。看，才四个子，黑棋就能赢了。',
        '所以比赛里一方摆开局，另一方选颜色。你把黑棋摆得太强，对方就会拿走它，留给你白棋。快挡住！',
      ],
    },
  },

  replay: {
    title: '棋谱',
    labels: {
      refused: '这局打不开',
      first: '回到开头',
      back: '上一手',
      forward: '下一手',
      last: '跳到最后',
      slider: '第几手',
      review: '复盘',
      playOn: '从这里下',
      share: '分享',
      tools: '研究',
      keep: '保存',
      cancel: '取消',
      games: '选一局',
      reading: '正在读取…',
      solving: '正在找答案…',
      puzzle: '做题',
      toGame: '回到棋谱',
      keepVariation: '保留变化',
      comment: '评注',
      commentHere: '给这一手写评注',
      promote: '设为主线',
      remove: '删除',
      engine: '引擎',
      thinkOn: '继续',
      solve: '算杀',
      stop: '停止',
      setUp: '摆棋',
      more: '更多',
      turnBoard: '旋转',
      mirror: '翻转',
      fifths: '五手打点排名',
      ranking: '打点',
      close: '收起',
      closeTools: '收起',
      playOwn: '我也来一局',
    },
    /** @type {Record<string, string>} */
    menu: {
      comment: '写评注',
      picture: '发送或保存图片',
      export: '导出棋谱',
      puzzle: '当作题目来做',
      rule: '更改规则',
      removeFromHere: '删除这一手及后续',
    },
    yourSide: /** @type {Phrase} */ ((piece) => `你执${piece}`),
    player: '玩家',
    computer: /** @type {Phrase} */ ((grade) => `电脑（${grade}）`),
    position: '局面',
    tip: '点箭头逐手看，点棋盘可以试下',
    branch: /** @type {Phrase} */ ((number) => `变化 ${number}`),
    engine: {
      chances: /** @type {Phrase} */ ((side) => `${side}胜率估计`),
      win: '必胜',
      loss: '必败',
      states: {
        off: '',
        thinking: '引擎正在思考…',
        resting: '引擎已暂停',
        'game-over': '这里已分出结果',
        failed: '引擎出错了',
      },
    },
    solver: {
      searching: '正在算杀…',
      by: { fours: '连续冲四（VCF）', threats: '连续进攻（VCT）' },
      /** @type {(side: string, by: string, moves: number) => string} */
      win: (side, by, moves) => `${side}必胜：${by}，共 ${moves} 手。可以一步步往后看。`,
      none: /** @type {Phrase} */ ((side) => `${side}没有连续进攻的杀棋。`),
      unknown: /** @type {Phrase} */ ((side) => `没算出${side}的杀棋，但也不能排除。`),
      failed: /** @type {Phrase} */ (() => '算杀出错了，请再试一次。'),
    },
    problems: /** @type {Phrase} */ ((count) => `棋谱有 ${count} 处错误，只略去了出错的变化：`),
    removeVariation: { title: '删除这个变化？', content: '它的后续和评注也会删除，无法恢复。', yes: '删除' },
    removeFromHere: {
      title: '删除这一手及后续？',
      content: '之后的变化和评注也会删除，无法恢复。',
      yes: '删除',
    },
    dropTried: {
      title: '试下的棋还要吗？',
      content: '保留后会成为这份棋谱的变化。',
      yes: '不要了',
      no: '保留',
    },
    dropNote: { title: '放弃刚写的评注？', content: '放弃后无法恢复。', yes: '放弃', no: '接着写' },
    troubles: {
      doubtful: '存储已满或出了故障，修改可能存不下。',
      pending: '修改还没存下，正在重试。可先导出棋谱。',
      refused: '修改存不下。离开前请点“研究 → 更多 → 导出棋谱”。',
    },
    leaveUnsaved: '修改存不下，离开后就没了。',
    staysPlayed: '实战仍是主线，这个变化排到了最前',
    unchanged: '研究没有改动',
    opponents: { person: '双人接着下', computer: '和电脑接着下' },
    stepBack: '这里已分出结果，请先退回几手',
    nothingToReview: '还没有棋步可以复盘',
    longComment: '这条评注太长，无法在这里修改',
    noPicture: '没能生成图片',
    kept: '已存入历史棋谱',
    keptStudy: '已存入我的研究',
  },

  editor: {
    labels: {
      title: '摆棋',
      clear: '清空',
      leave: '退出',
      black: '放黑子',
      white: '放白子',
      rule: '规则',
      size: '棋盘大小',
      analyse: '分析',
      play: '和电脑下',
      challenge: '出题',
      send: '发给好友',
    },
    how: '点空位放子，点棋子拿掉。',
    uneven: '子数与轮流落子对不上，实战中不会出现，但仍然可以分析。',
    /** @type {Record<import('../wuziqi/generated/glue.js').Flaw, string>} */
    flaws: {
      'both-five': '双方都已连成五子，这个局面不可能出现。',
      'black-five': '黑棋已经连成五子，对局已结束。',
      'white-five': '白棋已经连成五子，对局已结束。',
      overline: '黑棋有长连，按禁手规则已经输了。',
      'no-move': '轮到的一方已经无处可下。',
    },
    /** @type {Record<string, string>} */
    challenge: {
      searching: '正在找答案…',
      none: '双方都没有连续进攻的杀棋，不能出题。',
      unknown: '没能算出答案，不能出题。',
    },
    lost: {
      black: '黑棋已经输了：怎么下都挡不住，不能出题。',
      white: '白棋已经输了：怎么下都挡不住，不能出题。',
    },
    found: (/** @type {string} */ task) => `${task}。可以发给好友了。`,
    tooSmall: '棋子放不进这么小的棋盘',
    leave: { title: '不保存就退出？', content: '这个局面无法保存，离开后摆的棋子就没了。', yes: '退出' },
    clear: { title: '清空棋盘？', content: '摆好的棋子都会拿掉。', yes: '清空' },
  },

  studies: {
    title: '我的研究',
    labels: {
      setUp: '摆棋',
      import: '导入棋谱',
      rename: '改名',
      remove: '删除',
      none: '还没有研究',
      noneDetail: '在棋谱里保留的变化、写的评注，都会存在这里。',
      failing: '存储出了故障，有些研究暂时读不到。',
    },
    count: /** @type {Phrase} */ ((count) => `共 ${count} 份`),
    untitled: '研究',
    position: '局面',
    rename: { title: '给研究起个名字', placeholderText: '名字' },
    notRenamed: '存储出了故障，没能改名',
    unreadable: '无法读取',
    games: (/** @type {number} */ count) => `${count} 局`,
    remove: {
      title: '删除这份研究？',
      content: '它的变化和评注无法恢复。历史棋谱里的对局不受影响。',
      yes: '删除',
    },
  },

  import: {
    title: '导入棋谱',
    record: {
      how: '支持 SGF、psq、RenLib、网站棋谱、本程序的备份，或棋步如 h8 i9 j10',
      placeholder: '在这里粘贴或输入棋谱',
      open: '读取',
    },
    code: {
      title: '粘贴口令',
      how: '把好友发来的整条消息粘贴到下面。口令以 WZ 开头。',
      placeholder: '长按这里，选择“粘贴”',
      open: '打开对局',
    },
    labels: {
      paste: '从剪贴板粘贴',
      file: '选择聊天文件',
      encoding: '换一种文字编码再读',
      unseen: '“读取”会打开刚才的文件或长文本，除非你修改文本框。',
    },
    anyRule: '自动识别规则',
    anySize: '自动识别大小',
  },

  // The two pages that show what was read.
  record: {
    unchanged: '这样读不通',
    hasVariations: '含变化图',
    onlyMainLine: '棋谱里有变化图。“保存”只存主线，全部变化请点“打谱”。',
    problem: /** @type {Phrase} */ ((number) => `第 ${number} 题`),
    allMoves: /** @type {Phrase} */ ((count) => `共 ${count} 手`),
    mainMoves: /** @type {Phrase} */ ((count) => `主线 ${count} 手`),
    noPuzzle: '没有找到答案',
    whyNoPuzzle: {
      none: '双方都没有连续进攻的杀棋。请核对规则和先手，或者用“打谱”查看。',
      lost: '轮到的一方怎么下都挡不住。请核对规则和先手，或者用“打谱”查看。',
      unknown: '电脑没能在限定的时间里算出来。可以用“打谱”查看。',
    },
    faulty: '有错误',
    unreadable: '读不出来',
    hasUnplayed: '有未采用的点',
    unplayed: /** @type {Phrase} */ ((points) => `文中的这些点没有当作棋步：${points}`),
    faults: /** @type {Phrase} */ ((count) => `有 ${count} 处错误，从出错的那一手起没有读入：`),
    /** @type {(chosen: number, count: number) => string} */
    chosen: (chosen, count) => `共 ${count} 局，已选 ${chosen} 局`,
    keepChosen: /** @type {Phrase} */ ((count) => `保存 ${count} 局`),
    kept: /** @type {Phrase} */ ((count) => `已导入 ${count} 局`),
    already: /** @type {Phrase} */ ((count) => `${count} 局已在历史棋谱里`),
    refused: /** @type {Phrase} */ ((count) => `${count} 局没能保存`),
  },

  reading: {
    title: '核对棋谱',
    labels: {
      keep: '保存',
      kept: '已保存',
      review: '复盘',
      study: '打谱',
      solve: '做题',
      rule: '规则',
      size: '棋盘大小',
    },
  },

  games: {
    title: '选择对局',
    labels: { all: '全选', none: '全不选', more: '显示更多', choose: '选择', kept: '已保存', solve: '做题' },
  },

  encodings: {
    label: '文字编码',
    other: '其他…',
    /** @type {Record<string, string>} by the name that the module gives */
    names: {
      gbk: '简体中文',
      big5: '繁体中文',
      shift_jis: '日文',
      'euc-kr': '韩文',
      'windows-1251': '俄文',
      'windows-1252': '西欧文字',
      'utf-8': 'UTF-8',
    },
  },

  export: {
    title: '导出',
    labels: { copy: '复制', file: '作为文件发送', text: '导出的内容', formats: '格式', parts: '部分' },
    /** @type {Record<string, { name: string, how: string }>} */
    formats: {
      sgf: { name: 'SGF', how: '多数棋谱软件都能打开，保留姓名、批注和结果。' },
      backup: {
        name: '备份',
        how: '历史棋谱、没下完的对局、研究、比分、设置和进度都在里面。在新手机上点“历史棋谱 → 导入”就能恢复。',
      },
      games: { name: 'SGF', how: '历史里的全部对局，给其他棋谱软件用。' },
      lib: { name: 'RenLib', how: '连珠棋库的格式，保留变化和评注。只支持 15 路。' },
      psq: { name: 'psq', how: 'Piskvork 和 Gomocup 使用的格式。' },
      text: { name: '棋步', how: '棋步、规则和结果，不含姓名。' },
      code: { name: '口令', how: '发给好友，在本小程序里粘贴就能打开。' },
    },
    /** @type {(format: string, parts: string[]) => string} */
    drops: (format, parts) => `${format} 存不下${parts.join('、')}。SGF 可以。`,
    /** @type {Record<string, string>} what a format may be unable to hold */
    contents: {
      result: '结果（认输、超时或议和）',
      names: '姓名',
      rule: '规则',
      passes: '停一手',
      comments: '评注',
      variations: '变化',
      games: '其他各局',
    },
    opening: /** @type {Phrase} */ ((protocol) => `“${protocol}”的交换和打点`),
    onlyFile: '只能作为文件发送。',
    onlyPhone: '内容太长，只能在手机上作为文件发送。',
    noRoom: '文件没能写出或发送。手机空间可能不够，或者文件超过了 100 MB。',
    whole: '全部',
    parts: '太长粘贴不下时，可以一部分一部分地复制和导入。',
    skipped: (/** @type {number} */ count) => `有 ${count} 项无法读取，没有导出。`,
    byHand: '无法使用剪贴板。请长按文本框，全选后复制。',
    noFile: '无法发送文件。请复制文本框里的内容。',
    stopped: '已停止。点上面的格式可以重新开始。',
    nothing: '没有可以导出的内容。',
    tooLong: '内容太长，无法显示。请复制，或作为文件发送。',
  },

  restore: {
    title: '恢复备份',
    labels: { restore: '导入', goOn: '继续导入', cancel: '取消', done: '完成' },
    states: {
      reading: { title: '正在读取备份…', detail: '' },
      refused: { title: '这份备份无法导入', detail: '手机上的内容没有改动。' },
      ready: { title: '导入这份备份？', detail: '手机上已有的内容都会保留，相同的不会重复。' },
      restoring: { title: '正在导入…', detail: '请留在这一页。' },
      stopped: { title: '只导入了一部分', detail: '已导入的会留下。继续导入不会重复。' },
      done: { title: '已导入', detail: '每一项的结果如下。' },
    },
    made: /** @type {Phrase} */ ((time) => `备份于 ${time}`),
    /** @type {Record<string, string>} by the key of a kind */
    kinds: {
      history: '历史棋谱',
      friend: '进行中的好友对局',
      'friend-deleted': '好友对局的删除记录',
      room: '实时对局的座位',
      profile: '头像',
      'friend-card': '还没归档的好友卡片',
      scores: '比分',
      play: '没下完的一局',
      settings: '设置',
      study: '研究',
      puzzles: '残局进度和错题',
      lessons: '入门课',
    },
    other: '其他进度',
    /** @type {Record<string, string>} */
    fates: {
      added: '已恢复',
      kept: '保留本机的',
      already: '本机已有',
      offered: '回到棋盘时可选',
      leftOut: '未导入',
    },
    partly: '部分恢复，其余保留本机的',
    damaged: /** @type {Phrase} */ ((count) => `有 ${count} 项被截断或损坏，无法导入。`),
    newer: /** @type {Phrase} */ ((count) => `有 ${count} 项来自更新的版本，请更新小程序后再导入一次。`),
  },

  check: {
    title: '五子棋自检',
    labels: {
      about: '遇到问题时，请复制这份报告，连同问题一起反馈。报告里没有你的对局或个人信息。',
      again: '再测一次',
      copy: '复制报告',
    },
    names: {
      wasm: 'WebAssembly',
      canvas: '画布',
      worker: '后台线程',
      page: '页面线程',
      storage: '存储',
      sound: '声音',
    },
    loaded: '已加载，胜负判断正确',
    painted: '右边应该有一颗棋子',
    /** @type {(nodes: number) => string} */
    speed: (nodes) => `每秒 ${nodes} 个节点`,
    /** @type {(millis: number, nodes: number, isExperimental: boolean) => string} */
    worker: (millis, nodes, isExperimental) =>
      `启动用了 ${millis} 毫秒，每秒 ${nodes} 个节点（${isExperimental ? '实验' : '普通'}线程）`,
    noWorker: '没有启动，电脑改在页面线程里思考',
    /** @type {(used: number, limit: number) => string} */
    used: (used, limit) => `读写正常，已用 ${used} / ${limit} KB`,
    played: '应该听到五个音。没听到请检查静音开关',
    noCanvas: '找不到画布',
    wrongResult: '没有报错，但结果不对',
    cannotCopy: '无法复制，请截图',
  },

  storage: {
    failing: {
      title: '无法保存',
      content: '存储已满或出了故障。可以继续下，恢复后会自动补存；在那之前退出，新的进度可能找不回来。',
    },
    'nearly-full': { title: '存储空间快满了', content: '请到“历史棋谱”备份并删除一些对局。' },
    damaged: { title: '存档打不开', content: '有一份存档已损坏。它会原样留着，现在先从头开始。' },
    newer: { title: '存档打不开', content: '有一份存档来自更新的版本。它会原样留着，现在先从头开始。' },
  },

  // By the code of an error.
  /** @type {Record<string, string | ((place: Place) => string)>} */
  refusals: {
    'record-too-large': '内容太大了，最多只能读 128 MB。',
    'out-of-memory': '手机的内存不够，打不开这么大的棋谱。可以把它分成几个小文件再试。',
    'record-not-gomoku': '这是围棋或其他棋类的棋谱，不是五子棋。',
    'record-empty': '没有找到棋步。可以读 SGF、psq，或像“h8 i9”这样的棋步。',
    'record-not-text': '这不是文本棋谱。可以读 SGF、psq 或棋步文本。',
    'record-renlib': '这个 RenLib 棋库不完整，或者不是作为文件打开的。',
    'record-bad-size': '棋盘大小不对：只支持 5 到 22 路的正方形棋盘。',
    'record-bad-setup': '预先摆放的棋子有误：不在棋盘上，或双方都已连成五子。',
    'record-syntax': (place) => `棋谱在${at(place)}附近被截断或损坏了。`,
    'move-unreadable': (place) => `${at(place)}不是棋盘上的点。`,
    'move-off-board': (place) => `${at(place)}在棋盘外。如果棋盘大小不对，请另选一个。`,
    'move-occupied': (place) => `${at(place)}下在了已有棋子的地方。`,
    'move-after-end': (place) => `${at(place)}之前对局已经结束。如果规则不对，请另选一个。`,
    'move-out-of-turn': (place) => `${at(place)}没有轮到这一方。`,
    'move-misnumbered': (place) => `${at(place)}缺失，或者序号不对。`,
    'move-ambiguous': (place) => `${at(place)}分不清是棋步，还是标题或变化图的一部分。`,
    'move-not-a-stone': (place) => `${at(place)}是停一手或中途摆子，无法读入。`,
    'needs-sgf': '这局有预先摆放的棋子、由白棋先下或有停一手，只能导出为 SGF。',
    'no-share-code': '没有找到口令。口令以 WZ 开头，请复制好友发来的整条消息。',
    'damaged-share-code': '口令不完整或被改动过。请让好友点“更多”里的“复制口令”，把整条消息再发一次。',
    'newer-share-code': '这个口令来自更新的版本，请更新小程序后再试。',
    'several-share-codes': '这里有好几局的口令，请一次只粘贴一个。',
    'no-files': '无法读取聊天里的文件。请把棋谱的内容粘贴到文本框里。',
    'no-clipboard': '无法读取剪贴板。请长按文本框，选择“粘贴”。',
    'storage-failing': '存储已满或出了故障。请腾出一些空间，或稍后再试。',
    'bad-backup': '备份的开头被截断或损坏了。请使用导出的原文件。',
    'newer-backup': '这份备份来自更新的版本，请更新小程序后再试。',
    'load-failed': '小程序没能加载。请退出这一页再试一次。',
    'no-wasm': '微信版本太旧，请更新微信后再试。',
    'not-built': '小程序还没有构建，缺少棋盘模块。',
    'no-room': '房间号不完整，请让好友再发一次。',
    'no-server': '这是实时对局，但这里没有设置服务器。请在浏览器里打开好友的链接。',
    'no-game': '这局打不开，请返回后再点“复盘”',
    stopped: '已停止读取。',
    'unreadable-entry': '这局已损坏、已删除，或来自更新的版本。',
  },

  // By the code of a note: what a reader left out or guessed.
  /** @type {Record<string, string>} */
  notes: {
    'more-games': '棋谱里有好几局，只读入了第一局。',
    variations: '棋谱里有变化图，只读入了主线。',
    'skipped-text': '标题或批注里提到的点没有当作棋步。',
    'final-passes': '最后的停一手已略去。',
    interrupted: '对局在停一手或中途摆子处中断，之后的部分只能在打谱时查看。',
    'result-left-out': '棋步没有下到棋谱所写的结果。',
    'ending-guessed': '棋谱只写了胜方，按对方认输处理。',
    'colours-guessed': '谁执黑、谁执白是推测的。',
    'protocol-guessed': '开局规则是根据交换记录推断的。',
    'offers-unknown': '棋谱没写打点，只显示实际下的第五手。',
    'opening-left-out': '棋谱里的交换和打点与开局规则不符，只读入了棋步。',
    'size-assumed': '棋谱没写棋盘大小，这是推测的。',
    'rule-guessed': '规则是根据棋步推断的。',
    'encoding-guessed': '文字编码是推测的。如果名字或批注是乱码，请换一种。',
  },

  // A dialog's button holds four characters.
  dialogs: { yes: '确定', no: '取消', seen: '知道了', stop: '停止' },

  // The web app's own words, and those that it says instead of the ones above.
  web: {
    host: {
      language: 'zh-Hans',
      back: '返回',
      home: '首页',
      share: '分享',
      cancel: '取消',
      confirm: '确定',
      close: '关闭',
      copied: '内容已复制',
      howToShare: '把链接发给好友，或者让好友扫码。',
      qrCode: '链接的二维码',
      copyLink: '复制链接',
      linkCopied: '链接已复制，发给好友吧',
      copyByHand: '无法使用剪贴板。请长按下面的链接，再选“复制”。',
      send: '发送…',
      picture: '棋盘的图片',
      pressPicture: '长按或右键点击图片，可以保存或发送。',
      savePicture: '保存',
      notLoaded: '这一页没能加载。请检查网络，然后刷新。',
      reload: '刷新',
      otherTab: {
        title: '已在另一个标签页打开',
        text: '对局都已保存。为了不互相覆盖，一次只能在一个标签页里下。',
      },
      unsaved: '这个标签页里有没能保存的内容，以后也不会再保存。想留下的话，请在“棋谱”里导出一份备份。',
      continueHere: '在这里继续',
    },
    instead: {
      game: { codeMessage: /** @type {Phrase} */ ((game) => `${game}`), badCode: '链接或口令打不开' },
      friends: {
        labels: {
          how: '你落一子，把链接发给好友；好友落一子，再发回来。不用同时在线。',
          paste: '粘贴好友发来的链接',
        },
        remove: { content: '删除后，点开好友发来的链接仍可以接着下。' },
      },
      card: {
        labels: {
          refused: '这个链接打不开',
          copy: '复制链接',
          paste: '粘贴链接',
          rivalGame: '这个链接',
          cannotShare: '用小程序的好友，把链接粘贴进去也能下。',
        },
        states: { waiting: { detail: '好友回复后，点开新的链接' } },
        older: '这是较早的链接，已显示最新局面',
        overtaken: { content: '这个链接里，你这一方的棋步不是在这个浏览器里下的。已显示链接里的局面。' },
        conflict: /** @type {Phrase} */ ((move) => `链接从第 ${move} 手起和你的对局不同`),
        whoSent: '这里没有记录：这个链接是谁发的？',
        ownCard: { title: '这个链接是你自己发的？' },
      },
      puzzles: { labels: { copy: '复制链接', paste: '粘贴好友的链接' } },
      import: {
        code: { title: '粘贴链接', how: '把好友发来的链接或口令粘贴到下面。' },
        labels: { file: '选择文件' },
      },
      export: {
        labels: { file: '下载文件' },
        formats: { code: { how: '发给好友，在网页版或小程序里粘贴就能打开。' } },
        onlyFile: '这种内容只能下载为文件。',
        onlyPhone: '这种内容只能下载为文件，而微信里不能下载。请改用 SGF，或在其他浏览器里打开。',
        tooLong: '内容太长，无法显示。请复制，或下载为文件。',
      },
      restore: {
        newer: /** @type {Phrase} */ ((count) => `有 ${count} 项来自更新的版本，请刷新页面后再导入一次。`),
      },
      storage: {
        failing: {
          content: '浏览器的存储已满，或者不允许保存。可以接着下，但关闭页面后，新的内容可能丢失。',
        },
      },
      refusals: {
        'no-share-code': '没有找到链接或口令。请复制好友发来的整条消息。',
        'damaged-share-code': '链接或口令不完整，或被改动过。请让好友再发一次。',
        'newer-share-code': '它来自更新的版本，请联网刷新页面后再试。',
        'newer-backup': '这份备份来自更新的版本，请联网刷新页面后再试。',
        'no-files': '无法读取这个文件。请把棋谱的内容粘贴到文本框里。',
        'load-failed': '棋盘没能加载。请检查网络，然后刷新页面。',
      },
    },
  },
}

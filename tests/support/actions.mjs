import { at } from './points.mjs'

/** An action by its name in a save, such as `h8`, `swap`, `declare:2` or `offer:g7,i9`. */
export function actionNamed(name) {
  const [type, detail] = name.split(':')
  if (type === 'declare') return { type, count: Number(detail) }
  if (type === 'offer') return { type, points: detail.split(',').map((each) => at(each)) }
  if (type === 'pick') return { type, point: at(detail) }
  return /\d/.test(name) ? { type: 'place', point: at(name) } : { type }
}

/** Any action that the phase allows, but a resignation or a draw. `below(n)` draws a number under `n`. */
export function randomAction(game, below) {
  const [{ types, within, most, count, points }, { size }] = [game.phase(), game.info()]
  const allowed = types.filter((type) => type !== 'resign' && type !== 'draw')
  // Passes are rare, or no game would last.
  const type = allowed[allowed.includes('pass') && below(3) > 0 ? 0 : below(allowed.length)]
  const side = within ?? size
  const [margin, taken] = [(size - side) / 2, game.moves()]
  const free = Array.from({ length: side * side }, (_, index) => ({
    col: margin + (index % side),
    row: margin + Math.floor(index / side),
  })).filter(({ col, row }) => !taken.some((point) => point.col === col && point.row === row))
  const draw = () => free.splice(below(free.length), 1)[0]
  if (type === 'place') return { type, point: draw() }
  if (type === 'pick') return { type, point: points[below(points.length)] }
  if (type === 'declare') return { type, count: 1 + below(most) }
  if (type !== 'offer') return { type }
  while (game.offers().length < count) {
    try {
      game.markOffers([...game.offers(), draw()])
    } catch (error) {
      if (error.code !== 'symmetric') throw error
    }
  }
  return { type, points: game.offers() }
}

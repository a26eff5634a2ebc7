// Finished games that have an opening protocol or a pass.
import { at, points } from './points.mjs'

/** Black ends with five on the eighth row. The second seat takes Black, and keeps it. */
export const SOOSYRV = 'h8 h9 i8 swap a1 declare:2 stay offer:g8,k12 pick:g8 a3 j8 f8 k8'
/** In renju White passes, so Black lays the seventh and the eighth stone. */
export const WITH_PASS = 'h8 a1 i8 a3 c12 a5 g8 pass j8 f8 k8'

/** @param names actions as a save spells them */
export function played(Game, options, names) {
  const game = new Game(options)
  for (const name of names.split(' ')) {
    const [type, detail] = name.split(':')
    if (type === 'declare') game.act({ type, count: Number(detail) })
    else if (type === 'offer') game.act({ type, points: points(detail.replaceAll(',', ' ')) })
    else if (type === 'pick') game.act({ type, point: at(detail) })
    else game.act(/\d/.test(type) ? { type: 'place', point: at(type) } : { type })
  }
  return game
}

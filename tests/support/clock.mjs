// A clock for controllers, in which time passes only when a test says so.

export function fakeClock(start = Date.UTC(2026, 0, 1)) {
  const timers = new Map()
  let [elapsed, shift, lastId] = [0, start, 0]
  const earliest = () => [...timers].sort(([, a], [, b]) => a.due - b.due)[0]
  return {
    now: () => elapsed + shift,
    setTimeout(call, millis = 0) {
      timers.set(++lastId, { call, due: elapsed + millis })
      return lastId
    },
    clearTimeout: (id) => void timers.delete(id),
    /** Time passes, and timers fire in order. */
    advance(millis) {
      const end = elapsed + millis
      for (let next = earliest(); next && next[1].due <= end; next = earliest()) {
        const [id, { call, due }] = next
        timers.delete(id)
        elapsed = due
        call()
      }
      elapsed = end
    },
    /** The player changes the phone's clock: only `now` moves. */
    shift: (millis) => void (shift += millis),
    pending: () => timers.size,
  }
}

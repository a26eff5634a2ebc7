/**
 * The driver's half in the browser, where it is sent as text and so can import nothing.
 *
 * A selector is CSS, which reaches into the top page's components; built-in tags start with `wx-`. After ` >> `
 * comes a step within what was found: more CSS, `nth=2`, or `text=words` for the innermost element with those words.
 * In quotes, they must be all its words.
 */
export function createProbe(patience) {
  // The pages take a touch that comes sooner than this after another for a slip of the finger.
  const PAUSE_MILLIS = 400
  const SAME_PLACE_PIXELS = 30

  let last = { point: null, isOnBoard: false, isOnDialog: false }
  let pausedMillis = 0

  const frame = () => document.querySelector('iframe')
  const topPage = () => frame().contentDocument.querySelector('[wx-route]:not([inert])')

  /** What a page has given to the `attach` of each <wuziqi-board>. */
  const lent = new WeakMap()
  device.onComponent = (path, { methods }) => {
    if (!path.endsWith('board/index')) return
    const { attach } = methods
    methods.attach = function (view, hooks) {
      attach.call(this, view, hooks)
      lent.set(this, view)
    }
  }

  function step(elements, part) {
    const [, kind, value] = /^(?:(text|nth)=)?(.*)$/s.exec(part)
    if (kind === 'nth') return elements.slice(Number(value), Number(value) + 1)
    const within = (css) => elements.flatMap((element) => [...element.querySelectorAll(css)])
    if (!kind) return within(value)
    const says = ({ textContent }) => textContent.includes(value) || `"${textContent.trim()}"` === value
    return within('*').filter((element) => says(element) && ![...element.children].some(says))
  }

  const all = (selector) => (topPage() ? selector.split(' >> ').reduce(step, [topPage()]) : [])

  /** On the screen. A component's host may have no box of its own, and then stands for its contents. */
  function box(element) {
    const { x, y, width, height } = outline(element).getBoundingClientRect()
    const { left, top } = frame().getBoundingClientRect()
    return { x: x + left, y: y + top, width, height }
  }

  const hasNoBox = (element) => /^(contents|inline)$/.test(getComputedStyle(element).display)
  const outline = (element) =>
    element.matches('[wx-is]') && element.firstElementChild && hasNoBox(element)
      ? outline(element.firstElementChild)
      : element

  function isVisible(element) {
    const { width, height } = outline(element).getBoundingClientRect()
    return width > 0 && height > 0 && getComputedStyle(element).visibility === 'visible'
  }

  async function waitFor(find, what) {
    for (const deadline = Date.now() + patience; Date.now() < deadline;) {
      const found = find()
      if (found) return found
      await new Promise((resolve) => setTimeout(resolve, 10))
    }
    throw new Error(`Never appeared: ${what}`)
  }

  const visible = (selector) => waitFor(() => all(selector).find(isVisible), selector)

  /** The screen point of a selector with an offset from its corner, or else of its centre. */
  async function pointOn(target, offset) {
    if (typeof target !== 'string') return target
    const element = await visible(target)
    if (!offset) outline(element).scrollIntoViewIfNeeded()
    const { x, y, width, height } = box(element)
    return { x: x + (offset?.x ?? width / 2), y: y + (offset?.y ?? height / 2) }
  }

  /** What is at a screen point: a part of the page, or one of WeChat's own. */
  function touchAt({ x, y }) {
    const outer = document.elementFromPoint(x, y)
    if (outer !== frame()) return { target: outer }
    const { left, top } = outer.getBoundingClientRect()
    const [clientX, clientY] = [x - left, y - top]
    return { clientX, clientY, target: outer.contentDocument.elementFromPoint(clientX, clientY) }
  }

  /** As `pointOn`, but a person looks before they touch what has just appeared. */
  async function approach(target, offset) {
    const point = await pointOn(target, offset)
    const under = touchAt(point).target
    const [isOnBoard, isOnDialog] = ['wx-canvas', '#dialog'].map((part) => Boolean(under.closest(part)))
    const isNear =
      last.point && Math.hypot(point.x - last.point.x, point.y - last.point.y) < SAME_PLACE_PIXELS
    const isAlwaysHasty = isOnDialog || last.isOnDialog || under.closest('wx-slider, #graph')
    const isHasty = isAlwaysHasty || (!last.isOnBoard && (isOnBoard || isNear))
    last = { point, isOnBoard, isOnDialog }
    if (!isHasty) return point
    pausedMillis += PAUSE_MILLIS
    await device.app.advance(PAUSE_MILLIS)
    return pointOn(target, offset)
  }

  /** The browser's own touches wait for its frames, and the page might move meanwhile. These are sent at once. */
  async function tapAt(point) {
    const { target, ...place } = touchAt(point)
    if (target.ownerDocument === document) return target.click()
    const { Touch, TouchEvent, document: page } = frame().contentWindow
    const changedTouches = [new Touch({ identifier: 0, target, ...place })]
    const send = (type, touches) =>
      target.dispatchEvent(new TouchEvent(type, { bubbles: true, touches, changedTouches }))
    send('touchstart', changedTouches)
    await new Promise((resolve) => setTimeout(resolve))
    send('touchend', [])
    if (target !== page.activeElement) page.activeElement.blur()
    if (target.matches('wx-slider')) slide(target.shadowRoot.firstChild, place.clientX)
  }

  function slide(range, x) {
    const { left, width } = range.getBoundingClientRect()
    range.value = Number(range.min) + ((x - left) / width) * (range.max - range.min)
    for (const type of ['input', 'change']) range.dispatchEvent(new Event(type))
  }

  function findBoard() {
    const component = all('[wx-is$="board/index"]')[0]?.__wxElement.getMethodCaller()
    return lent.get(component) && { component, shown: lent.get(component) }
  }

  return {
    all,
    approach,
    box,
    isVisible,
    pointOn,
    tapAt,
    topPage,
    visible,
    waitFor,
    pausedMillis: () => pausedMillis,
    /** Any board that is touched next has only just appeared. */
    forgetBoard: () => void (last.isOnBoard = false),
    first: (selector) => waitFor(() => all(selector)[0], selector),
    board: () => waitFor(findBoard, 'a board with something attached'),

    /** As a keyboard does. */
    fill(input, value) {
      input.focus()
      input.value = value
      input.dispatchEvent(new Event('input'))
    },
  }
}

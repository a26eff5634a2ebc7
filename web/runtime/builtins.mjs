// The behaviour of the built-in components. Their inner parts lie in a shadow tree, out of glass-easel's way.
import { addressOf } from '../wx/files.mjs'
import { later } from './host.mjs'
import { resolvePath } from './paths.mjs'

/**
 * @typedef {HTMLElement & {
 *   __wxElement?: any, onAttribute?: (name: string) => void, onTap?: () => void
 * }} Builtin
 */

const DEFAULT_MAX_LENGTH = 140
const DEFAULT_THRESHOLD = 50

/** What a tap works. */
export const CONTROL = ['button', 'radio', 'tab', 'switch', 'checkbox'].map((role) => `[role=${role}]`).join()
/** A canvas that takes keys. */
export const BOARD = '[role=application]'

/** @type {Record<string, (element: Builtin) => void>} */
const SET_UP = {
  'page-meta': setUpPageMeta,
  button: (element) => describe(element, 'role', 'button'),
  canvas: (element) => void inner(element, 'canvas'),
  image: setUpImage,
  'scroll-view': setUpScrollView,
  switch: setUpSwitch,
  slider: setUpSlider,
  textarea: (element) => setUpTextBox(element, 'textarea'),
  input: (element) => setUpTextBox(element, 'input'),
}

/** @param {string} tag @returns {Builtin} */
export function createBuiltin(tag) {
  const element = document.createElement(`wx-${tag}`)
  SET_UP[tag]?.(element)
  return element
}

/**
 * Sets an ARIA attribute, and makes the element act as it says.
 * @param {Builtin} element
 * @param {string} name
 * @param {string} value
 */
export function describe(element, name, value) {
  const described = element.shadowRoot?.querySelector('input, textarea') ?? element
  if (value) described.setAttribute(name, value)
  else described.removeAttribute(name)
  if (name === 'aria-hidden') element.inert = value === 'true'
  if (name !== 'role') return
  if (element.matches(`${CONTROL}, ${BOARD}`)) element.tabIndex = 0
  else element.removeAttribute('tabindex')
}

/**
 * builtins.css styles it.
 * @template {keyof HTMLElementTagNameMap} T
 * @param {Builtin} element
 * @param {T} tag
 */
function inner(element, tag) {
  const part = element.attachShadow({ mode: 'open' }).appendChild(document.createElement(tag))
  part.setAttribute('part', 'inner')
  return part
}

/**
 * @param {Builtin} element
 * @param {string} type
 * @param {object} detail
 */
export const emit = (element, type, detail) => element.__wxElement.triggerEvent(type, detail)

/**
 * @param {Builtin} element
 * @param {string} name
 * @param {number} usual
 */
const numberOf = (element, name, usual) => Number(element.getAttribute(name) ?? usual)

/** @param {Builtin} element */
function setUpImage(element) {
  const image = inner(element, 'img')
  image.onload = () => emit(element, 'load', { width: image.naturalWidth, height: image.naturalHeight })
  image.onerror = () => emit(element, 'error', { errMsg: 'the picture could not be loaded' })
  element.onAttribute = (name) => {
    const value = element.getAttribute(name) ?? ''
    if (name === 'mode')
      image.style.objectFit = { aspectFit: 'contain', aspectFill: 'cover' }[value] ?? 'fill'
    if (name !== 'src' || !value) return
    const owner = element.__wxElement.ownerShadowRoot.getHostNode().is
    image.src = addressOf(value.includes(':') ? value : resolvePath(owner, value)) ?? 'data:,'
  }
}

/** @param {Builtin} element */
function setUpScrollView(element) {
  let wasAtEnd = false
  element.tabIndex = 0
  element.onscroll = () => {
    const { scrollTop, scrollLeft, scrollHeight, scrollWidth, clientHeight } = element
    emit(element, 'scroll', { scrollTop, scrollLeft, scrollHeight, scrollWidth })
    const atEnd =
      scrollHeight - scrollTop - clientHeight <= numberOf(element, 'lower-threshold', DEFAULT_THRESHOLD)
    if (atEnd && !wasAtEnd) emit(element, 'scrolltolower', { direction: 'bottom' })
    wasAtEnd = atEnd
  }
  element.onAttribute = (name) =>
    later(() => {
      const value = element.getAttribute(name)
      if (name === 'scroll-top') element.scrollTop = Number(value)
      if (name === 'scroll-left') element.scrollLeft = Number(value)
      if (name === 'scroll-into-view' && value)
        element
          .querySelector(`#${CSS.escape(value)}`)
          ?.scrollIntoView({ block: element.hasAttribute('scroll-y') ? 'start' : 'nearest' })
    })
}

/** @param {Builtin} element */
function setUpSwitch(element) {
  const track = inner(element, 'div')
  function paint() {
    const checked = element.hasAttribute('checked')
    const colour = checked ? (element.getAttribute('color') ?? '#04be02') : '#8885'
    track.style.background = `radial-gradient(circle at ${checked ? 36 : 16}px, #fff 13px, ${colour} 14px)`
  }
  paint()
  element.onAttribute = paint
  element.onTap = () => {
    const value = element.toggleAttribute('checked')
    paint()
    emit(element, 'change', { value })
  }
}

/** @param {Builtin} element */
function setUpSlider(element) {
  const range = Object.assign(inner(element, 'input'), { type: 'range' })
  range.oninput = () => emit(element, 'changing', { value: range.valueAsNumber })
  range.onchange = () => emit(element, 'change', { value: range.valueAsNumber })
  element.onAttribute = () => {
    for (const [name, usual] of Object.entries({ min: 0, max: 100, step: 1, value: 0 })) {
      Reflect.set(range, name, numberOf(element, name, usual))
    }
    range.disabled = element.hasAttribute('disabled')
    range.style.accentColor =
      element.getAttribute('activeColor') ?? element.getAttribute('active-color') ?? '#1aad19'
  }
}

/** @param {Builtin} element @param {'textarea' | 'input'} tag */
function setUpTextBox(element, tag) {
  const box = inner(element, tag)
  function limit() {
    const most = numberOf(element, 'maxlength', DEFAULT_MAX_LENGTH)
    if (most >= 0 && box.value.length > most) box.value = box.value.slice(0, most)
  }
  box.oninput = () => {
    limit()
    emit(element, 'input', { value: box.value, cursor: box.selectionEnd })
  }
  box.onfocus = () => emit(element, 'focus', { value: box.value })
  box.onblur = () => later(() => emit(element, 'blur', { value: box.value }))
  element.onAttribute = (name) => {
    if (name === 'value') box.value = element.getAttribute(name) ?? ''
    if (name === 'focus' && element.hasAttribute(name)) later(() => box.focus())
    box.placeholder = element.getAttribute('placeholder') ?? ''
    box.disabled = element.hasAttribute('disabled')
    later(limit)
  }
}

/** @param {Builtin} element */
function setUpPageMeta(element) {
  element.hidden = true
  // Its first value comes before it has been put in its page. A style attribute would break the page's security policy.
  element.onAttribute = () =>
    queueMicrotask(() => {
      const page = /** @type {HTMLElement | null} */ (element.closest('wx-page'))
      if (page) page.style.cssText = element.getAttribute('page-style') ?? ''
    })
}

// The built-in components that the runtime has, and their documented attributes. A `?` marks a flag.

const HOVER = 'hover-class hover-stop-propagation? hover-start-time hover-stay-time'
const TEXT_BOX = `value placeholder placeholder-style placeholder-class disabled? maxlength focus?
  cursor-spacing adjust-position? confirm-type name`

/** @type {Record<string, string>} */
export const BUILTIN_ATTRIBUTES = {
  'page-meta': 'page-style',
  view: HOVER,
  text: 'user-select? space decode?',
  button: `${HOVER} size type plain? disabled? loading? open-type`,
  canvas: 'type canvas-id disable-scroll?',
  image: 'src mode lazy-load? show-menu-by-longpress?',
  'scroll-view': `scroll-x? scroll-y? scroll-top scroll-left scroll-into-view scroll-with-animation?
    enable-flex? enhanced? show-scrollbar? upper-threshold lower-threshold enable-back-to-top?`,
  switch: 'checked? disabled? type color name',
  slider: 'min max step value disabled? activeColor backgroundColor block-size block-color show-value? name',
  textarea: `${TEXT_BOX} auto-height? fixed? show-confirm-bar? disable-default-padding?`,
  input: `${TEXT_BOX} type`,
}

/**
 * @param {string} tag
 * @param {string} name
 * @returns {'flag' | 'value' | 'aria' | undefined}
 */
export function attributeKind(tag, name) {
  const plain = (/** @type {string} */ text) => text.replaceAll('-', '').toLowerCase()
  const known = plain(`hidden? ${BUILTIN_ATTRIBUTES[tag]}`).split(/\s+/)
  if (known.includes(`${plain(name)}?`)) return 'flag'
  if (known.includes(plain(name))) return 'value'
  return /^(aria-\w+|role)$/.test(name) ? 'aria' : undefined
}

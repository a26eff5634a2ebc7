// Finds text that is clipped, that lies over something else, or that is too faint, at every size that is designed for.
import assert from 'node:assert/strict'
import { mkdirSync } from 'node:fs'
import { test } from 'node:test'
import { SCREENS } from './phone.mjs'

/** Width, height, and how much larger the system's text is. The usual phone is less its notch and its home bar. */
const SIZES = {
  small: [320, 568, 1],
  usual: [390, 783, 1],
  sideways: [844, 390, 1],
  tablet: [820, 1180, 1],
  desktop: [1280, 800, 1],
  'small-large-text': [320, 568, 1.3],
  'usual-large-text': [390, 783, 1.3],
}

/** It runs in the browser, on the top page. */
export function findFlaws(inside) {
  const page = inside.closest('[wx-route]')
  const LEAST_WIDTH = 56
  const LEAST_SCROLLER = 36
  const { ownerDocument: doc } = page
  const css = (element) => doc.defaultView.getComputedStyle(element)
  const upFrom = (element) => (element === page ? [page] : [element, ...upFrom(element.parentElement)])
  const sides = ({ left, right, top, bottom }) => ({ left, right, top, bottom })
  const common = (a, b) => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  })
  const isArea = (box, least) => box.right - box.left > least && box.bottom - box.top > least
  const spills = (box, frame, from, to) => box[from] < frame[from] - 1 || box[to] > frame[to] + 1

  const colours = (text) => [...text.matchAll(/rgba?\(([^)]+)\)/g)].map(([, it]) => it.split(',').map(Number))
  const over = ([r, g, b, alpha = 1], below) =>
    [r, g, b].map((it, at) => it * alpha + below[at] * (1 - alpha))
  const light = (colour) =>
    colour
      .map((it) => (it / 255 <= 0.04045 ? it / 255 / 12.92 : ((it / 255 + 0.055) / 1.055) ** 2.4))
      .reduce((sum, it, at) => sum + it * [0.2126, 0.7152, 0.0722][at], 0.05)

  /** By WCAG, against the worst colour of any gradient behind it. */
  function contrast(chain) {
    let [behind, opacity] = [[[255, 255, 255]], 1]
    for (const style of chain.map(css).reverse()) {
      opacity *= Number(style.opacity)
      behind = behind.map((below) => over(colours(style.backgroundColor)[0], below))
      const stops = style.backgroundImage.startsWith('url') ? [] : colours(style.backgroundImage)
      if (stops.length > 0) behind = behind.flatMap((below) => stops.map((stop) => over(stop, below)))
    }
    const [r, g, b, alpha = 1] = colours(css(chain[0]).color)[0]
    const ratios = behind.map((below) => light(over([r, g, b, alpha * opacity], below)) / light(below))
    return Math.min(...ratios.map((ratio) => Math.max(ratio, 1 / ratio)))
  }

  const [flaws, seen] = [[], []]

  /** What shows of a box. Scrolling may hide some of it, and so may an ellipsis in the player's own words. */
  function shownPart(box, chain, name) {
    const scrolls = { left: false, top: false }
    let shown = box
    for (const element of chain) {
      const [style, frame] = [css(element), element.getBoundingClientRect()]
      const isControl = element.matches('[role=button], [role=radio], [role=tab], [role=switch], .card')
      for (const [from, to, overflow] of [
        ['left', 'right', style.overflowX],
        ['top', 'bottom', style.overflowY],
      ]) {
        const isScroller = /auto|scroll/.test(overflow) && !(element === page && chain.some(isWindowSized))
        const length = frame[to] - frame[from]
        if (isScroller && length < LEAST_SCROLLER) flaws.push(`no room to read: ${name}`)
        const isElided = from === 'left' && element.matches('.own-words') && length >= LEAST_WIDTH
        scrolls[from] ||= isScroller || isElided
        if (overflow === 'visible' && !isControl) continue
        if (!scrolls[from] && spills(box, frame, from, to)) flaws.push(`clipped: ${name}`)
      }
      if (style.overflowX !== 'visible') shown = common(shown, frame)
    }
    return shown
  }
  const isWindowSized = (element) => element.matches('.screen, .stage')
  const isShown = (element) =>
    !element.closest('[inert], .narration') && css(element).visibility === 'visible'

  const walker = doc.createTreeWalker(page, NodeFilter.SHOW_TEXT)
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const [name, chain, range] = [
      node.data.trim().slice(0, 30),
      upFrom(node.parentElement),
      doc.createRange(),
    ]
    range.selectNodeContents(node)
    const lines = [...range.getClientRects()].filter((line) => line.width > 0)
    if (!name || lines.length === 0 || !isShown(chain[0]) || chain[0].matches('.loading')) continue
    const { fontSize, fontWeight } = css(chain[0])
    const size = parseFloat(fontSize)
    for (const line of lines) {
      // A font's own box is taller than its letters.
      const middle = (line.top + line.bottom) / 2
      const box = { ...sides(line), top: middle - size / 2, bottom: middle + size / 2 }
      seen.push({ name, owner: node, box: shownPart(box, chain, name) })
    }
    const needed = size >= 24 || (size >= 18.6 && fontWeight >= 700) ? 3 : 4.5
    if (size < 12) flaws.push(`tiny: ${name}`)
    if (!chain[0].closest('[aria-disabled=true]') && contrast(chain) < needed) flaws.push(`faint: ${name}`)
  }
  for (const element of page.querySelectorAll(
    'wx-canvas:not(.picture), [role=button], [role=radio], wx-slider, wx-input',
  )) {
    const [box, name] = [
      element.getBoundingClientRect(),
      element.getAttribute('aria-label') || element.innerText || element.id,
    ]
    if (box.width > 0 && isShown(element))
      seen.push({
        name: `[${name}]`,
        owner: element,
        box: shownPart(sides(box), upFrom(element.parentElement), `[${name}]`),
      })
  }
  seen.forEach((one, index) => {
    for (const other of seen.slice(0, index)) {
      const isInside = one.owner.contains(other.owner) || other.owner.contains(one.owner)
      if (!isInside && isArea(common(one.box, other.box), 1.5))
        flaws.push(`overlap: ${other.name} and ${one.name}`)
    }
  })
  return [...new Set(flaws)]
}

/** As a player does it: in the system's settings, with the app in the background. */
async function setTextScale(phone, scale) {
  await phone.hide()
  await phone.look(
    'wx-page',
    (page, size) => void (page.ownerDocument.documentElement.style.fontSize = size),
    `${16 * scale}px`,
  )
  await phone.show()
}

/**
 * A test in each language. `visit` opens a phone with the options, and calls `check` on each screen that it reaches.
 * `WUZIQI_SHOTS` names a folder for pictures of them all.
 * @param {string} title
 * @param {(t: object, options: object, check: (name: string, phone: object) => Promise<void>) => Promise<void>} visit
 */
export function walk(title, visit) {
  const folder = process.env.WUZIQI_SHOTS
  if (folder) mkdirSync(folder, { recursive: true })
  for (const language of ['zh_CN', 'en']) {
    test(`${title} can be read at every size, in ${language}`, async (t) => {
      const flaws = []
      async function check(name, phone) {
        const wasRunning = await phone.stopClock()
        let shownScale = 1
        for (const [size, [width, height, scale]] of Object.entries(SIZES)) {
          await phone.resize(width, height)
          if (scale !== shownScale) await setTextScale(phone, scale)
          shownScale = scale
          // Colours do not depend on the size.
          for (const dark of size === 'usual' ? [true, false] : [false]) {
            if (size === 'usual') await phone.setDark(dark)
            await phone.look('wx-page', (page) =>
              page.getAnimations({ subtree: true }).forEach((it) => it.cancel()),
            )
            const place = `${name}-${language}-${size}${dark ? '-dark' : ''}`
            const found = await phone.look('wx-page', findFlaws)
            flaws.push(...found.map((flaw) => `${place}: ${flaw}`))
            if (folder) await phone.screenshot(`${folder}/${place}.png`)
          }
        }
        await setTextScale(phone, 1)
        await phone.resize(SCREENS.usual.width, SCREENS.usual.height)
        if (wasRunning) await phone.startClock()
      }
      await visit(t, { language, pixelRatio: 1, safeArea: SCREENS.small.safeArea }, check)
      assert.equal(flaws.join('\n'), '')
    })
  }
}

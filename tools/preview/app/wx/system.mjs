// The window, the theme and how the mini-program was opened.
import { monotonicNow } from '../clock.mjs'
import { copy, createSignal, device, readConfig, strict } from '../context.mjs'

const darkScheme = matchMedia('(prefers-color-scheme: dark)')

export const signals = {
  theme: createSignal(),
  resize: createSignal(),
  appShow: createSignal(),
  appHide: createSignal(),
}

/** The options of the launch, and of the latest return to the foreground. */
export const entrance = { first: {}, latest: {} }

const hasThemes = device.faults.theme !== 'absent'

const theme = () => (hasThemes && readConfig('app').darkmode && darkScheme.matches ? 'dark' : 'light')

/**
 * Looks a `@name` up in theme.json.
 * @param {string} value
 * @returns {string}
 */
export function themed(value) {
  if (!value.startsWith('@')) return value
  return readConfig(readConfig('app').themeLocation.replace(/\.json$/, ''))[theme()][value.slice(1)]
}

function getWindowInfo() {
  const { width, height } = device.screen.size
  const { top } = device.safeArea
  const bottom = height - device.safeArea.bottom
  return {
    pixelRatio: devicePixelRatio,
    screenWidth: width,
    screenHeight: height,
    windowWidth: innerWidth,
    windowHeight: innerHeight,
    statusBarHeight: top,
    screenTop: height - innerHeight,
    safeArea: { left: 0, right: width, top, bottom, width, height: bottom - top },
  }
}

const getDeviceInfo = () => ({
  platform: device.platform,
  brand: 'preview',
  model: 'preview',
  system: 'preview',
})

function getAppBaseInfo() {
  const info = { SDKVersion: '2.32.3', version: '8.0.38', language: device.language, enableDebug: false }
  return hasThemes && readConfig('app').darkmode ? { ...info, theme: theme() } : info
}

/** @param {import('../router.mjs').Router} router */
export function watchSystem(router) {
  for (const [side, inset] of Object.entries({ top: 0, left: 0, right: 0, bottom: device.safeArea.bottom })) {
    document.documentElement.style.setProperty(`--safe-area-inset-${side}`, `${inset}px`)
  }
  darkScheme.addEventListener('change', () => {
    router.refresh()
    if (readConfig('app').darkmode) signals.theme.emit({ theme: theme() })
  })
  // The frame also changes size with the navigation bar, which is no resize of the window.
  let last = JSON.stringify(device.screen.size)
  addEventListener('resize', () => {
    if (last === JSON.stringify(device.screen.size)) return
    last = JSON.stringify(device.screen.size)
    const event = { size: { windowWidth: innerWidth, windowHeight: innerHeight } }
    signals.resize.emit(event)
    router.notify('resize', event)
  })
}

export const systemCalls = {
  getWindowInfo,
  getDeviceInfo,
  getAppBaseInfo,
  getSystemInfoSync: () => ({ ...getWindowInfo(), ...getDeviceInfo(), ...getAppBaseInfo() }),
  getLaunchOptionsSync: () => copy(entrance.first),
  getEnterOptionsSync: () => copy(entrance.latest),
  // `now` is in the documentation for games only, so a phone may lack it.
  getPerformance: () => strict('Performance', { now: device.faults.performance ? undefined : monotonicNow }),
  onThemeChange: hasThemes ? signals.theme.on : undefined,
  offThemeChange: hasThemes ? signals.theme.off : undefined,
  onWindowResize: signals.resize.on,
  offWindowResize: signals.resize.off,
  onAppShow: signals.appShow.on,
  offAppShow: signals.appShow.off,
  onAppHide: signals.appHide.on,
  offAppHide: signals.appHide.off,
}

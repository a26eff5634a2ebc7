// The window, the theme and how the mini-program was opened.
import { copy, createSignal, host } from '../runtime/host.mjs'

const darkScheme = matchMedia('(prefers-color-scheme: dark)')

export const signals = {
  theme: createSignal(),
  resize: createSignal(),
  appShow: createSignal(),
  appHide: createSignal(),
}

/** The options of the launch, and of the latest return to the foreground. */
export const entrance = { first: {}, latest: {} }

const hasThemes = () => host.code.config('app').darkmode

const theme = () => (hasThemes() && darkScheme.matches ? 'dark' : 'light')

/**
 * Looks a `@name` up in theme.json.
 * @param {string} value
 * @returns {string}
 */
export function themed(value) {
  if (!value.startsWith('@')) return value
  const { config } = host.code
  return config(config('app').themeLocation.replace(/\.json$/, ''))[theme()][value.slice(1)]
}

const windowSize = () => ({ windowWidth: host.root.clientWidth, windowHeight: host.root.clientHeight })

function getWindowInfo() {
  const { screen, safeArea } = host.device
  const { width, height } = screen.size
  const [top, bottom] = [safeArea.top, height - safeArea.bottom]
  return {
    ...windowSize(),
    pixelRatio: devicePixelRatio,
    screenWidth: width,
    screenHeight: height,
    statusBarHeight: top,
    screenTop: height - host.root.clientHeight,
    safeArea: { left: 0, right: width, top, bottom, width, height: bottom - top },
  }
}

// Browsers size text at 16 pixels, unless their user has chosen otherwise.
const USUAL_FONT_PIXELS = 16

const getAppBaseInfo = () => ({
  language: host.device.language,
  fontSizeScaleFactor: parseFloat(getComputedStyle(document.documentElement).fontSize) / USUAL_FONT_PIXELS,
  ...(hasThemes() && { theme: theme() }),
})

/** @param {import('../runtime/router.mjs').Router} router */
export function watchSystem(router) {
  darkScheme.addEventListener('change', () => {
    router.refresh()
    if (hasThemes()) signals.theme.emit({ theme: theme() })
  })
  // The pages' window also changes with the navigation bar, which is no resize of the screen.
  const measure = () => JSON.stringify([host.device.screen.size, devicePixelRatio])
  let last = measure()
  addEventListener('resize', () => {
    if (last === measure()) return
    last = measure()
    const event = { size: windowSize() }
    signals.resize.emit(event)
    router.notify('resize', event)
  })
}

export const systemCalls = {
  getWindowInfo,
  getDeviceInfo: () => host.device.info,
  getAppBaseInfo,
  getLaunchOptionsSync: () => copy(entrance.first),
  getEnterOptionsSync: () => copy(entrance.latest),
  onThemeChange: signals.theme.on,
  offThemeChange: signals.theme.off,
  onWindowResize: signals.resize.on,
  offWindowResize: signals.resize.off,
  onAppShow: signals.appShow.on,
  offAppShow: signals.appShow.off,
  onAppHide: signals.appHide.on,
  offAppHide: signals.appHide.off,
}

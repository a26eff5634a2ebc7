// Vibration, sound and pictures.
import { canvasNode, sourceOf } from '../canvas.mjs'
import { device, violation } from '../context.mjs'
import { createWebAudioContext } from './audio.mjs'
import { asyncCalls } from './call.mjs'
import { fromBase64, saveTemporary } from './files.mjs'

/** @typedef {import('./call.mjs').Options} Options */

/** @param {Options} options */
function createOffscreenCanvas({ type, width = 300, height = 150 }) {
  if (type !== '2d') throw violation("createOffscreenCanvas: the preview has only type '2d'")
  if (device.faults.canvas === 'failing') throw new Error('createOffscreenCanvas:fail')
  return Object.assign(canvasNode(document.createElement('canvas')), { width, height })
}

/** @param {Options} options */
function canvasToTempFilePath({
  canvas,
  x = 0,
  y = 0,
  width,
  height,
  destWidth,
  destHeight,
  fileType = 'png',
}) {
  const source = sourceOf(canvas)
  if (!source) throw violation('canvasToTempFilePath needs a canvas node')
  // On a page's canvas the area is in CSS pixels.
  const scale = source.isConnected ? source.width / source.clientWidth : 1
  const across = width ? width * scale : source.width - x * scale
  const down = height ? height * scale : source.height - y * scale
  const target = Object.assign(document.createElement('canvas'), {
    width: destWidth ?? across,
    height: destHeight ?? down,
  })
  target
    .getContext('2d')
    ?.drawImage(source, x * scale, y * scale, across, down, 0, 0, target.width, target.height)
  const [, base64] = target.toDataURL(fileType === 'jpg' ? 'image/jpeg' : 'image/png').split(',')
  return { tempFilePath: saveTemporary(`canvas.${fileType}`, fromBase64(base64)) }
}

/** @param {Options} options */
function vibrateShort({ type }) {
  if (!['light', 'medium', 'heavy'].includes(type)) throw violation(`vibrateShort has no type ${type}`)
  device.log('vibration', { type })
}

export const mediaCalls = {
  createWebAudioContext,
  createOffscreenCanvas,
  ...asyncCalls({
    vibrateShort: ['type!', vibrateShort],
    canvasToTempFilePath: [
      'canvas! x y width height destWidth destHeight fileType quality',
      canvasToTempFilePath,
    ],
  }),
}

// The clipboard and files in chats. A person's preview uses the computer's own; a test's uses the phone's.
import { device, violation } from '../context.mjs'
import { isTapping } from '../touches.mjs'
import { asyncCalls, undeclared } from './call.mjs'
import { showToast } from './dialogs.mjs'
import { addressOf, readBytes, saveTemporary } from './files.mjs'

/** @typedef {import('./call.mjs').Options} Options */

/** @param {Options} options */
async function setClipboardData({ data }) {
  if (typeof data !== 'string') throw violation('setClipboardData takes a string')
  if (device.faults.clipboard === 'denied') throw undeclared()
  if (device.interactive) await navigator.clipboard.writeText(data)
  device.clipboard = data
  showToast('内容已复制')
}

async function getClipboardData() {
  if (device.faults.clipboard === 'denied') throw undeclared()
  return { data: device.interactive ? await navigator.clipboard.readText() : device.clipboard }
}

/** @param {Options} options */
async function chooseMessageFile({ extension }) {
  if (device.faults.filePicker === 'denied') throw undeclared()
  const file = device.interactive ? await pickFile() : device.chatFile
  const isListed = (/** @type {string} */ ending) => file?.name.endsWith(ending)
  if (!file || (extension && !extension.some(isListed))) throw new Error('cancel')
  const path = saveTemporary(file.name, new Uint8Array(file.bytes))
  return { tempFiles: [{ name: file.name, path, size: file.bytes.length, type: 'file', time: 0 }] }
}

/** @returns {Promise<{ name: string, bytes: Uint8Array } | undefined>} */
async function pickFile() {
  const input = Object.assign(document.createElement('input'), { type: 'file' })
  await new Promise((resolve) => {
    input.onchange = input.oncancel = resolve
    input.click()
  })
  const file = input.files?.[0]
  return file && { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) }
}

/** @param {Options} options */
function shareFileMessage({ filePath, fileName = filePath.split('/').pop() }) {
  if (['windows', 'mac'].includes(device.platform)) throw violation('a PC has no shareFileMessage')
  if (!isTapping()) throw violation('shareFileMessage can only be invoked by user TAP gesture')
  device.log('file', { name: fileName, text: new TextDecoder().decode(readBytes(filePath)) })
  if (!device.interactive) return
  Object.assign(document.createElement('a'), { href: addressOf(filePath), download: fileName }).click()
}

export const exchangeCalls = asyncCalls({
  setClipboardData: ['data!', setClipboardData],
  getClipboardData: ['', getClipboardData],
  chooseMessageFile: ['count! type extension', chooseMessageFile],
  shareFileMessage: ['filePath! fileName', shareFileMessage],
})

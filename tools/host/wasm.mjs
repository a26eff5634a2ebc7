/**
 * A stand-in for WXWebAssembly, with only the call that phones are known to have.
 * @param {(path: string) => BufferSource | Promise<BufferSource>} readBytes by path in the code package
 */
export function createWasmHost(readBytes) {
  /** @type {any[]} */
  const instances = []
  const WXWebAssembly = {
    /** @param {unknown} path @param {WebAssembly.Imports} imports */
    async instantiate(path, imports) {
      if (typeof path !== 'string' || !path.endsWith('.wasm')) {
        throw new TypeError('WXWebAssembly.instantiate takes the path of a .wasm file in the code package')
      }
      // Bytes that are at hand begin to compile at once, while the caller's script goes on.
      const read = readBytes(path.replace(/^\//, ''))
      const bytes = read instanceof Promise ? await read : read
      const { instance } = await WebAssembly.instantiate(bytes, imports)
      instances.push(instance)
      return { instance }
    },
  }
  return {
    WXWebAssembly,
    instanceCount: () => instances.length,
    /** @returns {number} */
    memoryBytes: () => instances.reduce((sum, { exports }) => sum + exports.memory.buffer.byteLength, 0),
  }
}

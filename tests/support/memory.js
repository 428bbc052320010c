/** Call before the page loads: the app does not expose its WebAssembly memory. */
export function watchMemory(page) {
  return page.addInitScript(() => {
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = async (...input) => {
      const result = await instantiate(...input);
      window.wasmMemory = result.instance.exports.memory;
      return result;
    };
  });
}

export const memoryBytes = (page) => page.evaluate(() => window.wasmMemory.buffer.byteLength);

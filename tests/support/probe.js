import { readFile } from "node:fs/promises";

/** Calls a function of maths/examples/probe.rs in a blank page, and times the call. */
export async function callProbe(page, name, ...input) {
  const bytes = await readFile("target/wasm32-unknown-unknown/release/examples/probe.wasm", "base64");
  await page.goto("about:blank");
  const call = async ([bytes, name, input]) => {
    const { instance } = await WebAssembly.instantiate(Uint8Array.from(atob(bytes), (byte) => byte.charCodeAt(0)));
    const start = performance.now();
    const result = instance.exports[name](...input);
    return { result, time: performance.now() - start };
  };
  return page.evaluate(call, [bytes, name, input]);
}

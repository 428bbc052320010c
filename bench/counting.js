import assert from "node:assert";
import { published } from "../tests/support/published.js";
import { baseline } from "./native.js";
import { median, megabytes, ms, report, times } from "./stopwatch.js";

export async function count(watch, n, threads) {
  const time = await watch.fromStart("#/queens/count", { n, threads }, "[data-outcome]");
  const read = (figures) => Object.fromEntries(figures.map(({ dataset }) => [dataset.figure, dataset.value]));
  assert.deepEqual(await watch.page.locator("[data-figure]").evaluateAll(read), published(n));
  return time;
}

export default async function measure(watch) {
  const [native, ours] = [{}, {}];
  for (const n of [15, 16, 17, 18]) {
    native[n] = baseline(n);
    ours[n] = await median(n < 18 ? 5 : 1, () => count(watch, n, 1));
    report(`n = ${n}, one worker; C baseline ${ms(native[n])}`, `${ms(ours[n])}, ${times(native[n] / ours[n])}`);
  }
  report("geometric mean over n = 16 and 17", times(Math.sqrt((native[16] / ours[16]) * (native[17] / ours[17]))), "at least 14 ×, aim 28 ×");
  const gain = await median(5, async () => (await count(watch, 17, 1)) / (await count(watch, 17, 2)));
  report("n = 17, two workers against one", `${gain.toFixed(2)} ×`, "at least 1.8 ×");

  await watch.fromStart("#/queens/count", { n: 20 }, "progress");
  await watch.page.waitForTimeout(5000);
  report("n = 20, longest task of the page", await watch.longestTask(), "none over 50 ms");
  const memory = await watch.page.workers()[0].evaluate("wasm_bindgen().then((exports) => exports.memory.buffer.byteLength)");
  report("n = 20, WebAssembly memory of a worker", megabytes(memory), "under 64 MB");

  const jump = await median(3, () => watch.fromStart("#/queens/solutions?at=10000000", { n: 16 }, "[data-position='10000000']"));
  report("solution no. 10,000,000 of n = 16 on screen", ms(jump), `under the baseline's ${ms(native[16])}`);
}

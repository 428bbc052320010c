import assert from "node:assert";
import { published } from "../tests/support/published.js";
import { baseline } from "./native.js";
import { median, megabytes, ms, quantile, report, times } from "./stopwatch.js";

const SAMPLE_SECONDS = 10;

/** From Start to the summary, with nothing saved. Without a `method` the page chooses. */
export async function count(watch, n, threads, method = "") {
  await watch.forgetCounts();
  const time = await watch.fromStart(`#/queens/count?method=${method}`, { n, threads }, "[data-outcome]");
  const read = (figures) => Object.fromEntries(figures.map(({ dataset }) => [dataset.figure, dataset.value]));
  assert.deepEqual(await watch.page.locator("[data-figure]").evaluateAll(read), published(n));
  return time;
}

/** Counts for so many seconds, and returns the milliseconds that the whole count would take. */
async function sample(watch, n, threads, method, seconds) {
  await watch.forgetCounts();
  await watch.fromStart(`#/queens/count?method=${method}`, { n, threads }, "progress");
  await watch.page.waitForTimeout(seconds * 1000);
  // The progress bar is too coarse. The fourth number of the saved record is the solutions so far.
  const record = await watch.page.evaluate(() => Object.entries(localStorage).find(([key]) => key.includes(".count."))[1]);
  return (seconds * 1000 * Number(published(n).all)) / Number(record.split(" ")[3]);
}

/** The milliseconds from Stop until the workers have answered their last job. */
function timeToRest(watch) {
  return watch.button("Stop").evaluate(async (stop) => {
    const stopped = performance.now();
    stop.click();
    await new Promise((resolve) => setTimeout(resolve, 1500));
    return window.lastAnswer - stopped;
  });
}

export default async function measure(watch) {
  for (const n of [14, 15, 16, 17, 18, 19]) {
    const [joins, searches] = [[], []];
    for (let round = 0; round < (n < 18 ? 5 : 1); round++) {
      joins.push(await count(watch, n, 1, "join"));
      searches.push(await count(watch, n, 1, "backtracking"));
    }
    const [join, backtracking] = [quantile(joins, 0.5), quantile(searches, 0.5)];
    const target = n < 16 ? "the page backtracks" : `at least ${n < 18 ? 1 : 1.8} ×`;
    report(`n = ${n}, the join on one worker; backtracking ${ms(backtracking)}`, `${ms(join)}, ${times(backtracking / join)}`, target);
    if (n >= 16 && n <= 18) report(`  against the C baseline's ${ms(baseline(n))}`, times(baseline(n) / join), n === 18 ? "at least 40 ×" : "");
  }
  for (const n of [18, 19]) {
    const gain = await median(3, async () => (await count(watch, n, 1)) / (await count(watch, n, 2)));
    report(`n = ${n}, two workers against one`, `${gain.toFixed(2)} ×`, "at least 1.8 ×");
  }

  await watch.page.addInitScript(() => {
    window.Worker = class extends Worker {
      constructor(...source) {
        super(...source);
        this.addEventListener("message", () => (window.lastAnswer = performance.now()));
      }
    };
  });
  for (const n of [20, 21, 22, 23, 24]) {
    const backtracking = await sample(watch, n, 1, "backtracking", SAMPLE_SECONDS);
    const join = await sample(watch, n, 1, "join", SAMPLE_SECONDS);
    const seconds = (time) => `${Number((time / 1000).toPrecision(2))} s`;
    report(`n = ${n}, from a sample; the backtracker ${seconds(backtracking)}`, `${seconds(join)}, ${times(backtracking / join)}`, "at least 1.8 ×");
    const rest = await timeToRest(watch);
    const memory = await watch.page.workers()[0].evaluate("wasm_bindgen().then((exports) => exports.memory.buffer.byteLength)");
    report("  worker's memory, rest after Stop", `${megabytes(memory)}, ${ms(rest)}`, "128 MB, 200 ms");
  }
  report("n = 24, longest task of the page", await watch.longestTask(), "none over 50 ms");

  const jump = await median(3, () => watch.fromStart("#/queens/solutions?at=10000000", { n: 16 }, "[data-position='10000000']"));
  report("solution no. 10,000,000 of n = 16 on screen", ms(jump), `under the baseline's ${ms(baseline(16))}`);
}

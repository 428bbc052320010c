import assert from "node:assert";
import { callProbe } from "../tests/support/probe.js";
import { median, megabytes, ms, report, times } from "./stopwatch.js";

const BOARDS = [
  ["8x8", "a1"],
  ["32x32", "p16"],
  ["1000000x3", "500000,2"],
  ["4x1000000", "1,777777"],
  ["1000000x1000000", "a1"],
  ["999999x999999", "500001,333333"],
];

export default async function measure(watch) {
  for (const [board, start] of BOARDS) {
    const time = await median(3, () => watch.fromStart("#/knight/tour", { board, start }, "td[data-step]"));
    report(`${board} from ${start}, Start to screen`, `${ms(time)}, ${megabytes(await watch.memory())}`, "about 200 ms, under 32 MB");
  }
  const largest = { board: "999999x999999", start: "500001,333333" };
  const toEnd = (end) => median(5, () => watch.fromStart("#/knight/tour", { ...largest, end }, "td[data-step]"));
  const withoutEnd = await toEnd("");
  for (const end of ["500002,333334", "1,1", "777777,999999"]) {
    const time = await toEnd(end);
    report(`the same to ${end}`, `${ms(time)}, ${times(time / withoutEnd)}, ${megabytes(await watch.memory())}`, "at most 3 ×");
  }
  const { result, time } = await callProbe(watch.page, "walk_tour", 10_000);
  assert.equal(result, 10n ** 8n * 9999n);
  report("walking the 10^8 steps of 10,000 × 10,000", `${(time / 100).toFixed(1)} ns a step`, "under 10 ns");
}

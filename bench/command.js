import assert from "node:assert";
import { execFileSync } from "node:child_process";
import { published } from "../tests/support/published.js";
import { baseline, timeCommand } from "./native.js";
import { median, ms, report, times } from "./stopwatch.js";

async function count(n, threads) {
  const { time, printed } = await timeCommand(`queens count ${n} --threads ${threads}`);
  assert.equal(printed, published(n).all);
  return time;
}

export default async function measure() {
  for (const n of [17, 18, 19, 20]) {
    const time = await median(n < 20 ? 3 : 1, () => count(n, 1));
    report(`n = ${n} on one thread`, ms(time));
    if (n === 18) report(`  against the C baseline's ${ms(baseline(n))}`, times(baseline(n) / time));
  }
  // Two copies show what the machine's two cores can do together.
  const ratio = await median(3, async () => Math.max(...(await Promise.all([count(19, 1), count(19, 1)]))) / 2 / (await count(19, 2)));
  report("n = 19, two threads against two copies of one", `${ratio.toFixed(2)} ×`, "1 ×");

  const output = execFileSync("target/release/examples/vectors", ["18"], { encoding: "utf8" });
  const sets = output.trim().split("\n").map((line) => line.split(" "));
  for (const [name, count, time] of sets) {
    assert.equal(count, published(18).all);
    report(`n = 18 with ${name}, against the portable path`, `${ms(Number(time))}, ${times(sets[0][2] / time)}`);
  }
}

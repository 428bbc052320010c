import { published } from "../tests/support/published.js";
import { timeCommand } from "./native.js";
import { ms, report } from "./stopwatch.js";

// The number of parts for each n, of which the first is counted. Each takes from ten seconds to some minutes.
const PARTS = { 22: 250, 23: 3000, 24: 30_000, 25: 50_000, 26: 100_000, 27: 1_000_000 };

export default async function measure() {
  for (const [n, parts] of Object.entries(PARTS)) {
    const { time, printed } = await timeCommand(`queens count ${n} --threads 1 --part 1/${parts}`);
    // A small sample's time follows its solutions far more closely than its number of items.
    const share = Number(/ all=(\d+)/.exec(printed)[1]) / Number(published(n).all);
    report(`n = ${n}, estimated from ${ms(time)}`, `${Number((time / share / 3_600_000).toPrecision(2))} core-hours`);
  }
}

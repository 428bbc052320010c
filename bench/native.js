import assert from "node:assert";
import { execFile, execFileSync } from "node:child_process";
import { promisify } from "node:util";
import { published } from "../tests/support/published.js";

const BASELINE = "target/baseline-queens";
const measured = new Map();

/** The milliseconds in which the C baseline counts n queens. Each n is timed once in a run. */
export function baseline(n) {
  if (measured.size === 0) execFileSync("cc", ["-O3", "-march=native", "bench/baseline/queens.c", "-o", BASELINE]);
  if (!measured.has(n)) {
    const [count, seconds] = execFileSync(BASELINE, [String(n)], { encoding: "utf8" }).split(" ");
    assert.equal(count, published(n).all);
    measured.set(n, seconds * 1000);
  }
  return measured.get(n);
}

/** Runs the release build of `qk`, and returns its milliseconds and what it has printed. */
export async function timeCommand(line) {
  const start = performance.now();
  const { stdout } = await promisify(execFile)("target/release/qk", line.split(" "));
  return { time: performance.now() - start, printed: stdout.trim() };
}

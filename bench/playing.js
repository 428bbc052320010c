import assert from "node:assert";
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { attack, fromName, isKnightMove, isSolution } from "../tests/support/checkers.js";
import { seeded } from "../tests/support/random.js";
import { ms, quantile, report } from "./stopwatch.js";

const SQUARES = [..."abcdefgh"].flatMap((column) => [..."12345678"].map((row) => column + row));
const ROUNDS = 500;

/** A position that keeps the rules, with up to `most` pieces. */
function randomPosition(random, most, mayFollow) {
  const pieces = [];
  for (let left = random.below(most + 1); left > 0; left--) {
    const options = SQUARES.filter((name) => !pieces.includes(name) && mayFollow(pieces.map(fromName), fromName(name)));
    if (options.length) pieces.push(random.pick(options));
  }
  return pieces.join();
}

async function verdicts(watch, what, address, draw) {
  const times = [];
  await watch.open(address.split("?")[0]);
  for (let round = 0; round < ROUNDS; round++) {
    const time = (hash) => window.timeUntil(() => (location.hash = hash), "[data-outcome=found], [data-outcome=none]");
    times.push(await watch.page.evaluate(time, `${address}${draw()}&round=${round}`));
  }
  report(`${what}, 99th percentile of ${ROUNDS} verdicts`, `${ms(quantile(times, 0.99))}, longest ${ms(Math.max(...times))}`, "under 100 ms");
}

/** `folder` holds CSPLib's .param files, and answers.tsv with the name of each and "yes" or "no". */
async function blockedQueens(watch, folder) {
  const answers = Object.fromEntries(readFileSync(join(folder, "answers.tsv"), "utf8").split("\n").map((line) => line.split("\t")));
  const times = [];
  for (const file of readdirSync(folder).filter((name) => name.endsWith(".param")).map((name) => join(folder, name))) {
    await watch.open("#/queens/play");
    await watch.page.evaluate(() => {
      const start = () => (window.timing = window.timeUntil(() => {}, "[data-outcome]"));
      document.addEventListener("change", start, { capture: true });
    });
    await watch.page.setInputFiles("input[type=file]", file);
    times.push(await watch.page.evaluate(() => window.timing));
    const isSolvable = answers[basename(file)] === "yes";
    assert.equal(await watch.page.getAttribute(".summary", "data-outcome"), isSolvable ? "found" : "none", file);
    if (!isSolvable) continue;
    await watch.page.getByRole("button", { name: "Solve" }).click();
    const queens = await watch.page.locator("[data-queen]").evaluateAll((cells) => cells.map((cell) => cell.dataset.square));
    const text = readFileSync(file, "utf8");
    const n = Number(/n = (\d+)/.exec(text)[1]);
    assert(isSolution(n, queens.map(fromName)), file);
    assert(!queens.map(fromName).some(([column, row]) => text.includes(`[${n + 1 - row},${column}]`)), file);
  }
  report(`${times.length} blocked-queens files, all as published: median`, ms(quantile(times, 0.5)), "under 500 ms");
  report("the longest of them", ms(Math.max(...times)), "under 30 s");
}

export default async function measure(watch, folder) {
  const random = seeded(8);
  await verdicts(watch, "8 queens", "#/queens/play?n=8&queens=", () =>
    randomPosition(random, 7, (queens, next) => queens.every((queen) => !attack(queen, next))),
  );
  await verdicts(watch, "knight on 8 × 8", "#/knight/play?board=8&moves=", () =>
    randomPosition(random, 40, (path, next) => path.length === 0 || isKnightMove(path.at(-1), next)),
  );
  if (folder) await blockedQueens(watch, folder);
  else report("blocked queens", "skipped: no folder given");
}

import { readFileSync } from "node:fs";

/** The published counts as digits, under the names of their figures. */
export function published(n) {
  const [, all, distinct, half, quarter] = readFileSync("maths/data/queens-counts.tsv", "utf8").split("\n")[n].split("\t");
  return { all, distinct, "half-turn": half, "quarter-turn": quarter };
}

/** The directed tours of a board such as `6x5`, or its closed ones. `undefined` if the table lacks them. */
export function publishedTours(board, isClosed = false) {
  const rows = readFileSync("maths/data/knight-counts.tsv", "utf8").split("\n").map((line) => line.split("\t"));
  return rows.find(([size]) => size === board)?.[isClosed ? 2 : 1] || undefined;
}

import { readFileSync } from "node:fs";

/** The published counts as digits, under the names of their figures. */
export function published(n) {
  const [, all, distinct, half, quarter] = readFileSync("data/queens-counts.tsv", "utf8").split("\n")[n].split("\t");
  return { all, distinct, "half-turn": half, "quarter-turn": quarter };
}

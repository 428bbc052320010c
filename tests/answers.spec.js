import { readFileSync } from "node:fs";
import { expect, test } from "./support/app.js";

/** What the page must say, beyond the markup that expected.tsv gives. */
const WORDS = {
  "lists-all.txt": "All 92 solutions",
  "lists-with-faults.txt": "38 of the 40 solutions. Line 6 is wrong; line 21 repeats line 3; no. 6 and no. 21 are missing.",
  "log-after.txt": "Left out: line 2 (“Elapsed: 0.02s”) and line 4 (“exit status 0”).",
  "error-cell.csv": "Line 2, at “#N/A”",
  "minus-one.txt": "Unfinished: 7 of 8 queens; the last row has no queen.",
  "stuck-after-five.txt": "It solves 5 × 5, not the open board of 8 × 8.",
  "off-the-board.txt": "“(7, 8)”: this lies outside the 8 × 8 board",
  "on-a-blocked-square.txt": "The queen on a8 stands on a blocked square.",
  "tour-of-indices.txt": "squares numbered row by row",
  "tour-one-unvisited.txt": "24 of 25 squares; c1 is unvisited.",
  "tour-one-short.csv": "24 of 25",
  "tour-off-the-board.txt": "“(-1, 2)”: this lies outside",
  "queens-haskell-side-by-side.txt": "several boards side by side",
};

async function holds(app, name, value) {
  if (value === "refused") return expect(app.refusal).toBeVisible();
  if (["verdict", "outcome", "count"].includes(name)) return expect(app.summary).toHaveAttribute(`data-${name}`, value);
  if (name !== "size") return app.shows(name, value);
  const [columns, rows = columns] = value.split("x").map(Number);
  await expect(app.panel.locator("td[data-square]")).toHaveCount(columns * rows);
  await expect(app.square(String.fromCharCode(96 + columns) + rows)).toBeVisible();
}

for (const folder of ["tests/answers", "tests/answers/programs"]) {
  const samples = readFileSync(`${folder}/expected.tsv`, "utf8").trim().split("\n").slice(1).map((line) => line.split("\t"));
  for (const puzzle of ["queens", "knight"]) {
    test(`each sample for the ${puzzle} in ${folder} gets its expected result`, async ({ app, page }) => {
      for (const [file, address, expected] of samples.filter(([, address]) => address.startsWith(puzzle))) {
        await test.step(file, async () => {
          await app.follow(`#/${address}`);
          await page.setInputFiles("input[type=file]", `${folder}/${file}`);
          for (const [name, value] of expected.split(" ").map((pair) => pair.split("="))) await holds(app, name, value);
          if (WORDS[file]) await expect(page.locator("main")).toContainText(WORDS[file]);
        });
      }
    });
  }
}

import { expect, test } from "./support/app.js";
import { fromName, isSolution, isTour } from "./support/checkers.js";

const hinted = (app) => app.panel.locator("[data-mark=chosen]").getAttribute("data-square");

/** Walks the focus over the board with the arrow keys, and presses Enter. */
async function playByKeys({ page }, name) {
  const [from, to] = [await page.evaluate(() => document.activeElement.dataset.square), name].map(fromName);
  for (const [axis, less, more] of [[0, "ArrowLeft", "ArrowRight"], [1, "ArrowDown", "ArrowUp"]]) {
    for (let left = Math.abs(to[axis] - from[axis]); left > 0; left--) await page.keyboard.press(to[axis] < from[axis] ? less : more);
  }
  await page.keyboard.press("Enter");
}

test("Nauck's puzzle by mouse: a clash, a lost position, and hints to the end", async ({ app, page }) => {
  await app.open("#/queens/play");
  await page.getByRole("link", { name: /Nauck/ }).click();
  await app.ends("found", 2);
  await expect(app.square("b8")).toHaveAttribute("data-mark", "attacked");
  await app.square("e4").click();
  await app.ends("none", 0);
  await expect(app.summary).toContainText("b4 and e4");
  await expect(app.panel.locator("[data-mark=clash]")).toHaveCount(3);
  await app.square("e4").click();
  await app.square("a1").click();
  await app.ends("none", 0);
  await app.button("Hint").click();
  await expect(app.panel.getByRole("status")).toContainText("take back the queen on a1");
  await app.square("a1").click();
  for (let queens = 2; queens < 8; queens++) {
    await app.button("Hint").click();
    await app.square(await hinted(app)).click();
  }
  await expect(app.summary).toContainText("Solved! This is position no.");
  const queens = await app.queens();
  expect(isSolution(8, queens.map(fromName))).toBe(true);
  await page.reload();
  expect(await app.queens()).toEqual(queens);
  await expect(app.panels).toHaveCount(1);
});

test("the queens by keyboard alone", async ({ app, page }) => {
  await app.open("#/queens/play");
  await page.keyboard.type("4\n");
  await app.ends("found", 2);
  await app.tabTo(app.square("a4"));
  for (const name of ["b4", "d3", "a1"]) await playByKeys(app, name);
  await page.keyboard.press("Control+z");
  await app.ends("found", 1);
  for (const name of ["a2", "c1"]) await playByKeys(app, name);
  await expect(app.summary).toHaveText("Solved! This is position no. 1.");
});

test("blocking and Solve can be undone and redone, and stand in the address", async ({ app, page }) => {
  await app.open("#/queens/play?n=6");
  await app.ends("found", 4);
  await page.getByLabel("Block squares").check();
  await app.square("b6").click();
  await app.ends("found", 3);
  await page.getByLabel("Block squares").uncheck();
  await app.square("b6").click();
  await expect(app.panel.getByRole("status")).toHaveText("b6 is blocked.");
  await app.button("Solve").click();
  await app.ends("found", 1);
  const solved = await app.queens();
  expect(isSolution(6, solved.map(fromName)) && !solved.includes("b6")).toBe(true);
  await app.button("Undo").click();
  await expect(page).toHaveURL(/n=6&blocked=b6$/);
  await app.button("Undo").click();
  await app.ends("found", 4);
  await app.button("Redo").click();
  await app.button("Redo").click();
  await app.ends("found", 1);
  expect(await app.queens()).toEqual(solved);
});

test("a hard case shows progress, and can be stopped", async ({ app }) => {
  // Twenty rows share nineteen columns. No search that goes square by square sees that soon.
  const columns = [..."tuvwxyz", ...[..."abcdefghijklmn"].map((letter) => `a${letter}`)];
  const blocked = Array.from({ length: 20 }, (_, row) => columns.map((column) => `${column}${2 * row + 1}`));
  await app.open(`#/queens/play?n=40&blocked=${blocked}`);
  await expect(app.panel).toContainText("moves tried");
  await app.button("Stop").click();
  await app.ends("stopped");
  await app.button("Clear").click();
  await app.button("Solve").click();
  await expect(app.summary).toContainText("Solved!");
  expect(isSolution(40, (await app.queens()).map(fromName))).toBe(true);
});

test("the lesson on 4 × 4: a dead end, and play goes on", async ({ app, page }) => {
  await app.open("#/knight/play");
  await page.getByRole("link", { name: /dead end/ }).click();
  await app.ends("none");
  await expect(app.summary).toContainText("Dead end");
  await app.button("Undo").click();
  await expect(app.square("b4").locator("b")).toHaveText("2");
  await app.square("b2").click();
  await expect(app.panel.getByRole("status")).toHaveText("b2 is not a knight’s move from c2.");
  await app.square("b4").click();
  await expect(page).toHaveURL(/moves=b3,a1,c2,b4$/);
  await app.ends("none");
});

test("the knight by mouse: from a lost path, hints lead to a tour", async ({ app }) => {
  await app.open("#/knight/play?board=8&moves=d4,b3,c1");
  await expect(app.summary).toHaveText("Can’t be finished: a1 would have to be last, and has the wrong colour.");
  await app.open("#/knight/play?board=5&moves=a1,b3,d4,c2,e1");
  await app.ends("none");
  while ((await app.knightPath()).length < 25) {
    await app.button("Hint").click();
    await app.square(await hinted(app)).click();
    await app.ends("found");
  }
  await expect(app.summary).toContainText("An open tour");
  expect(isTour(5, 5, (await app.knightPath()).map(fromName))).toBe(true);
});

test("the knight by keyboard alone", async ({ app, page }) => {
  await app.open("#/knight/play");
  await page.keyboard.type("4x3\n");
  await app.ends("found");
  await app.tabTo(app.square("a3"));
  for (const name of "a1 c2 a3 b1 d2 b3 c1 d3 b2 d1 c3 a2".split(" ")) await playByKeys(app, name);
  await expect(app.summary).toHaveText("An open tour! All 12 squares are visited.");
});

test("a bad game address gets its cause", async ({ app }) => {
  for (const [hash, cause] of [
    ["queens/play?n=65", "too large"],
    ["queens/play?n=8&queens=b4,z9", "“z9” is off the board"],
    ["knight/play?board=13", "too large"],
    ["knight/play?board=8&moves=a1,what", "“what” does not name a square"],
  ]) {
    await app.open(`#/${hash}`);
    await expect(app.refusal).toContainText(cause);
  }
});

for (const [start, moves, outcome] of [
  ["queens/play?n=4", ["a1", "b1", "c4", "d2"], "none"],
  ["knight/play?board=4", ["b3", "d4", "c2", "a1"], "none"],
  ["queens/play?n=4", ["b4", "d3", "a2", "c1"], "found"],
]) {
  test(`help=0 hides every aid until the game ends: ${moves}`, async ({ app, page }) => {
    await app.open(`#/${start}&help=0`);
    for (const name of moves) {
      await app.ends("unknown");
      await expect(app.summary).not.toHaveAttribute("data-count");
      await expect(app.panel.locator("td b, td[data-mark]:not([data-step]), .lines .attack")).toHaveCount(0);
      await expect(app.panel.getByRole("button", { name: /Hint|Solve/ })).toHaveCount(0);
      await app.square(name).click();
    }
    await app.ends(outcome);
    await app.button("Undo").click();
    await app.ends("unknown");
    await page.locator(".request [type=submit]").click();
    await expect(page).toHaveURL(/[?&]help=0/);
    await app.panel.getByLabel("Show aids").check();
    await expect(app.button("Hint")).toBeVisible();
    await expect(page).not.toHaveURL(/help/);
  });
}

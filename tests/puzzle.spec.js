import { readFileSync } from "node:fs";
import { expect, test } from "./support/app.js";
import { fromName } from "./support/checkers.js";
import { expectOnStage, ON_A_PHONE } from "./support/layout.js";
import { readPuzzle, solutionsOf } from "./support/puzzles.js";

const KINDS = ["queens", "knight"];
const shownPuzzle = (app) => app.panel.locator("table[data-board]").first().evaluate(readPuzzle);
const pieces = (app) => app.squaresWith(":is([data-queen], [data-step]):not([data-given])");

/** The squares that the player has to choose, in their order. */
async function movesToSolve(app) {
  const puzzle = await shownPuzzle(app);
  const solutions = solutionsOf(puzzle);
  expect(solutions).toHaveLength(1);
  return solutions[0].filter((name) => !(name in puzzle.given));
}

async function chooseByKeys(app, name) {
  const { keyboard } = app.page;
  await app.tabTo(app.panel.locator("td[tabindex='0']"));
  const [x, y] = fromName(await app.page.evaluate(() => document.activeElement.dataset.square));
  const [toX, toY] = fromName(name);
  for (const [key, count] of [["Right", toX - x], ["Left", x - toX], ["Up", toY - y], ["Down", y - toY]]) {
    for (let presses = 0; presses < count; presses++) await keyboard.press(`Arrow${key}`);
  }
  await keyboard.press("Enter");
}

async function solveWithReload(app, kind, choose) {
  await app.open(`#/${kind}/puzzle?level=2&seed=5`);
  const moves = await movesToSolve(app);
  const firstHalf = moves.splice(0, moves.length / 2);
  for (const name of firstHalf) await choose(name);
  await app.page.reload();
  await expect.poll(() => pieces(app)).toEqual(firstHalf.sort());
  await app.ends("unknown");
  for (const name of moves) await choose(name);
  await app.ends("found");
  await expect(app.summary).toContainText("without a hint");
  await app.shows("solved", 1);
}

const centreOf = async (locator) => {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
};

for (const kind of KINDS) {
  test(`${kind}: solved by keys, with a reload half way`, ({ app }) => solveWithReload(app, kind, (name) => chooseByKeys(app, name)));

  test(`${kind}: following the hints solves every level`, async ({ app }) => {
    for (const level of [1, 2, 3, 4, 5]) {
      await app.open(`#/${kind}/puzzle?level=${level}&seed=1`);
      await app.ends("unknown");
      const hinted = app.panel.locator("td[data-mark=chosen]");
      let hints = 0;
      while ((await app.summary.getAttribute("data-outcome")) !== "found") {
        await app.button("Hint").dispatchEvent("click");
        await expect(app.panel.locator(".remark")).toContainText(await hinted.getAttribute("data-square"));
        await hinted.dispatchEvent("click");
        await expect(hinted).toHaveCount(0);
        hints++;
      }
      await app.shows("hints", hints);
    }
  });

  test(`${kind}: playable with damaged or forbidden storage, which is said`, async ({ app, page }) => {
    const solve = async (words) => {
      await page.reload();
      await expect(app.panel).toContainText(words);
      for (const name of await movesToSolve(app)) await app.square(name).click();
      await app.ends("found");
      await app.shows("solved", 1);
    };
    await app.open(`#/${kind}/puzzle?level=1&seed=5`);
    await page.evaluate((kind) => {
      for (const key of ["1.5", "1.solved", "in-hand"]) localStorage[`queens-and-knights.puzzle.v1.${kind}.${key}`] = "<b>{";
    }, kind);
    await solve("is damaged");
    await page.reload();
    await app.ends("found");
    await expect(app.panel).not.toContainText("is damaged");
    await page.addInitScript(() => {
      const get = () => {
        throw new DOMException("forbidden", "SecurityError");
      };
      Object.defineProperty(window, "localStorage", { get });
    });
    await solve("does not let this page save");
  });

  test(`${kind}: a worksheet has its puzzles on one page, and the key on another`, async ({ app, page }) => {
    for (const [level, count] of [[5, 1], [5, 2], [1, 4], [2, 6], [4, 7], [3, 12]]) {
      await app.open(`#/${kind}/puzzle?level=${level}&seed=7&sheet=${count}&lang=de`);
      await app.ends("found");
      await expect(page.locator("[data-sheet=puzzles] table")).toHaveCount(count);
      await expect(page.locator("[data-sheet=puzzles] td:is([data-queen], [data-step]):not([data-given])")).toHaveCount(0);
      for (const format of ["A4", "Letter"]) {
        const pdf = await page.pdf({ format, margin: { top: "1cm", right: "1cm", bottom: "1cm", left: "1cm" } });
        expect(pdf.toString("latin1").match(/\/Type \/Page\b/g), `${count} on ${format}`).toHaveLength(2);
      }
    }
    const [puzzle, key] = ["puzzles", "key"].map((sheet) => page.locator(`[data-sheet=${sheet}] table`).last());
    const printed = await puzzle.evaluate(readPuzzle);
    expect([kind === "queens" ? (await app.queens(key)).reverse() : await app.knightPath(key)]).toEqual(solutionsOf(printed));
    const [seed] = (await puzzle.locator("caption").textContent()).match(/\d+/);
    await app.open(`#/${kind}/puzzle?level=3&seed=${seed}`);
    expect(await shownPuzzle(app)).toEqual(printed);
  });
}

test.describe("on a phone", () => {
  test.use(ON_A_PHONE);

  for (const kind of KINDS) {
    test(`${kind}: solved by touch, with a reload half way`, ({ app }) => solveWithReload(app, kind, (name) => app.square(name).tap()));

    test(`${kind}: level 5 fits, and a hint does not move its board`, async ({ app }) => {
      await app.open(`#/${kind}/puzzle?level=5&seed=1&lang=de`);
      await expectOnStage(app.panel, kind);
      const before = await app.square("a1").boundingBox();
      await app.button("Tipp").tap();
      await expect(app.panel.locator(".remark")).not.toBeEmpty();
      expect(await app.square("a1").boundingBox()).toEqual(before);
    });
  }

  test("a swipe crosses out its line and nothing beside it, as one move", async ({ app }) => {
    await app.open("#/queens/puzzle?level=1&seed=5");
    const swipe = async (from, to) => app.swipe(await centreOf(app.square(from)), await centreOf(app.square(to)));
    const crosses = () => app.squaresWith("[data-crossed]");
    await swipe("e1", "a5");
    await expect.poll(crosses).toEqual(["a5", "b4", "c3", "d2"]);
    await swipe("a4", "c4");
    await expect.poll(crosses).toEqual(["a4", "a5", "b4", "c3", "c4", "d2"]);
    await swipe("c3", "c5");
    await expect.poll(crosses).toEqual(["a4", "a5", "b4", "d2"]);
    await app.button("Undo").tap();
    await app.panel.getByLabel("Cross out").tap();
    await app.square("b1").tap();
    await expect.poll(crosses).toEqual(["a4", "a5", "b1", "b4", "c3", "c4", "d2"]);
    expect(await pieces(app)).toEqual([]);
  });
});

test("a hint names the first wrong move, and the board gives nothing else away", async ({ app, page }) => {
  await app.open("#/queens/puzzle?level=1&seed=5");
  const remark = app.panel.locator(".remark");
  const [right] = await movesToSolve(app);
  await app.square("e1").click();
  await expect(remark).toHaveText("e1 is given, and stays as it is.");
  await app.square("a2").click();
  await app.ends("unknown");
  expect(await app.squaresWith("[data-mark]:not([data-blocked])")).toEqual([]);
  await app.button("Hint").click();
  await expect(remark).toContainText("a2 is your first wrong one");
  await app.square("a2").click();
  await app.square(right).focus();
  await page.keyboard.press("x");
  await app.button("Hint").click();
  await expect(remark).toContainText(`${right} is crossed out, but`);
  await app.square(right).click({ button: "right" });
  await app.square("d1").click();
  await expect(app.summary).toContainText("attack each other");
});

test("without a seed it is today's; Next goes on, and the bare page resumes", async ({ app, page }) => {
  await page.clock.setFixedTime(new Date(2027, 0, 2, 23, 59));
  await app.open("#/knight/puzzle?level=2");
  await expect(app.panel.getByRole("heading")).toHaveText("Level 2, today’s puzzle");
  await expect(page).toHaveURL(/level=2&seed=27010200$/);
  const todays = await shownPuzzle(app);
  await app.button("Next").click();
  await expect(page).toHaveURL(/level=2&seed=27010201$/);
  await expect.poll(() => shownPuzzle(app)).not.toEqual(todays);
  const [first] = await movesToSolve(app);
  await app.square(first).click();

  await app.open("#/knight/tour");
  await app.goBy("Play", "Puzzle");
  await expect.poll(() => pieces(app)).toEqual([first]);
  await expect(app.field("level")).toHaveValue("2");
  await app.button("Undo").click();
  await expect.poll(() => pieces(app)).toEqual([]);
});

test("a solved puzzle offers its result to share, and the next level", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open("#/queens/puzzle?level=1&seed=5");
  await expect(app.panel.locator("h2 button")).toHaveCount(0);
  for (const name of await movesToSolve(app)) await app.square(name).click();
  await app.button("Share result").click();
  await expect(app.button("Copied")).toBeVisible();
  const shared = await page.evaluate(() => navigator.clipboard.readText());
  expect(shared).toMatch(/Level 1, no.\s5 · Solved in 0:\d\d, without a hint! http.*#\/queens\/puzzle\?level=1&seed=5$/);
  await app.button("Next level").click();
  await expect(page).toHaveURL(/level=2&seed=5$/);
});

test("a hint's case opens on the board, and Hint goes back", async ({ app }) => {
  const remark = app.panel.locator(".remark");
  await app.open("#/knight/puzzle?level=5&seed=1");
  for (let hints = 1; ; hints++) {
    await app.button("Hint").click();
    await app.shows("hints", hints);
    if ((await remark.textContent()).includes("Choose one")) break;
    await app.panel.locator("td[data-mark=chosen]").click();
  }
  const [hint, before, [square]] = [await remark.textContent(), await pieces(app), await app.squaresWith("[data-mark=reason]")];
  await app.square(square).click();
  await expect(remark).toContainText(`case ${square}`);
  await expect(app.square(square)).toHaveAttribute("data-mark", "supposed");
  expect(await pieces(app)).toEqual(before);
  await app.button("Hint").click();
  await expect(remark).toHaveText(hint);
});

test("WebAssembly sets the released puzzles", async ({ app }) => {
  const lines = readFileSync("tests/released/puzzles.txt", "utf8").trim().split("\n");
  for (const line of lines.filter((line) => line.split(" ")[2].length > 1)) {
    const [kind, level, seed, , ...given] = line.split(" |")[0].split(" ");
    await app.open(`#/${kind}/puzzle?level=${level}&seed=${seed}`);
    const expected = given.map((text) => text.split("=")).map(([square, step]) => [square, Number(step ?? 0)]);
    expect((await shownPuzzle(app)).given, line).toEqual(Object.fromEntries(expected));
    expect(await app.squaresWith("[data-blocked]"), line).toEqual(line.split(" |")[1].split(" ").filter(Boolean).sort());
  }
});

test("a bad level, seed or sheet is refused with its range", async ({ app }) => {
  for (const [query, words] of [["level=6", "1 to 5"], ["level=x", "1 to 5"], ["seed=-1", "0 to"], ["sheet=13", "1 to 12"]]) {
    await app.open(`#/queens/puzzle?${query}`);
    await expect(app.refusal).toContainText(words);
    if (query.startsWith("level")) await expect(app.refusal).toContainText("level");
  }
});

// Solutions, Count and Steps, from given queens and blocked squares.
import { expect, test } from "./support/app.js";
import { completions } from "./support/checkers.js";
import { seeded } from "./support/random.js";

const NAUCK = "n=8&queens=b4,d5";
const onward = (page, name) => page.locator(".onward").getByRole("link", { name }).click();

test("Nauck's puzzle keeps its two queens from Play to every page and back", async ({ app, page }) => {
  await app.open(`#/queens/play?${NAUCK}`);
  await onward(page, "list all solutions");
  await app.ends("found", 2);
  await expect(app.panel.locator("h2")).toHaveText("8 queens, 2 given");
  for (const number of [1, 2]) {
    expect(await app.squaresWith("[data-queen][data-given]", app.panel.locator(`[data-position='${number}']`))).toEqual(["b4", "d5"]);
  }
  const { name, text } = await app.downloadFile("csv");
  expect([name, text.trim().split("\n").length]).toEqual(["queens-8-from-position.csv", 3]);

  await onward(page, "count the solutions");
  await app.ends("found", 2);
  expect(await app.figures()).toEqual({ all: 2 });
  await expect(app.panel).not.toContainText(/published|other method/);

  await onward(page, "watch the search");
  await expect(app.panel).toContainText("starts from the given position");
  expect(await app.queens()).toEqual(["d5", "b4"]);
  await app.button("To the end").click();
  await app.ends("found", 2);

  await onward(page, "try it yourself");
  await expect(page).toHaveURL(new RegExp(`play\\?${NAUCK}$`));
});

test("the workers count from one queen, and what her square's blocking leaves is the rest", async ({ app, page }) => {
  await app.open("#/queens/count?n=14&queens=f9");
  await app.ends("found");
  const withQueen = (await app.figures()).all;
  expect(page.workers().length).toBeGreaterThan(0);
  for (const path of ["count", "solutions"]) {
    await app.open(`#/queens/${path}?n=14&blocked=f9`);
    await app.ends("found", 365_596 - withQueen);
    await expect(app.square("f9")).toHaveAttribute("data-blocked");
  }
});

test("counts from seeded positions agree with the checker", async ({ app, page }) => {
  const random = seeded(15);
  await app.open("#/queens/count");
  for (let round = 1; round <= 10; round++) {
    const n = 6 + random.below(3);
    const square = () => String.fromCharCode(97 + random.below(n)) + (1 + random.below(n));
    const [given, blocked] = [[square()], [square(), square()]];
    await page.evaluate((hash) => (location.hash = hash), `#/queens/count?n=${n}&queens=${given}&blocked=${blocked}`);
    await expect(app.field("blocked")).toHaveValue(String(blocked));
    const expected = completions(n, given, blocked);
    await app.ends(expected ? "found" : "none", expected);
  }
});

test("a long count from a position waits, gives an estimate, and is saved", async ({ app, page }) => {
  await app.open("#/queens/count?n=24&queens=c7");
  await app.button("Count now").click();
  await expect(app.panel).toContainText(/about \d+ \w+ on this device/);
  await app.button("Stop").click();
  await app.ends("stopped");
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual(["queens-and-knights.count.v3.24.c7.-"]);
  await app.open("#/queens/count");
  await page.getByRole("link", { name: /^24 queens, 1 given \(/ }).click();
  await expect(app.panel).toContainText("carries on from saved progress");
});

test("each method of Steps keeps off a blocked square, and the form keeps the position", async ({ app, page }) => {
  await app.open("#/queens/steps?n=6&queens=b6&blocked=a5&step=1");
  await expect(app.panel).toContainText("a5 is blocked");
  await expect(app.panel).toContainText("Real programs are offered for the empty board");
  for (const method of ["permutations", "forward", "fewest", "repair"]) {
    await app.field("method").selectOption(method);
    await expect(page).toHaveURL(new RegExp(`queens=b6&blocked=a5&method=${method}`));
    await app.button("Next solution").click();
    await app.ends("found");
    expect(await app.queens()).toEqual(["b6", "d5", "f4", "a3", "c2", "e1"]);
    expect(await app.squaresWith("[data-blocked]")).toEqual(["a5"]);
  }
});

test("a position without a solution says so, with the rule that it breaks", async ({ app }) => {
  const positions = [
    ["n=8&queens=a1,c3", "a1 attack each other along the diagonal"],
    ["n=8&queens=a1&blocked=a1", "stands on a blocked square"],
    ["n=4&queens=a1", "no solution from this position"],
    ["n=2&blocked=a1,b1", "no solution from this position"],
  ];
  for (const [position, cause] of positions) {
    for (const address of [`solutions?${position}`, `count?${position}`, `steps?${position}&step=end&tree=1`]) {
      await app.open(`#/queens/${address}`);
      await app.ends("none", 0);
      await expect(app.summary).toContainText(cause);
    }
  }
});

test("a full board is its own only solution", async ({ app }) => {
  for (const path of ["solutions", "count", "steps"]) {
    await app.open(`#/queens/${path}?n=4&queens=b4,d3,a2,c1`);
    await app.ends("found");
    await expect(app.summary).toContainText("1");
  }
});

test("what cannot start from a position is refused, and emptying the field gives the whole board", async ({ app }) => {
  const refusals = [
    ["solutions?n=40&queens=a1", "from 1 to 32"],
    ["count?n=8&blocked=k1", "off the board"],
    [`solutions?${NAUCK}&distinct=1`, "only on the empty board"],
  ];
  for (const [address, cause] of refusals) {
    await app.open(`#/queens/${address}`);
    await expect(app.refusal).toContainText(cause);
  }
  await app.enter("queens", "");
  await app.ends("found", 12);
});

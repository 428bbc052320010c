import { expect, LONG_WORK, test } from "./support/app.js";
import { fromName, isSolution } from "./support/checkers.js";
import { PHONE } from "./support/layout.js";

const position = (app, number) => app.panel.locator(`table[data-position="${number}"]`);
const numberList = async (app, number) => (await app.queens(position(app, number))).map((name) => fromName(name)[0]).join(" ");

test("typing 8 and Enter draws 92 tables and the summary", async ({ app, page }) => {
  await app.open();
  await expect(app.field("n")).toBeFocused();
  await expect(app.field("n")).toHaveValue("8");
  await expect(app.panels).toHaveCount(0);
  await page.keyboard.type("8\n");
  await app.ends("found", 92);
  const queensOf = (tables) => tables.map((table) => [...table.querySelectorAll("[data-queen]")].map((cell) => cell.dataset.square));
  const boards = await page.locator("table[data-board]").evaluateAll(queensOf);
  expect(new Set(boards.map(String)).size).toBe(92);
  expect(boards.every((queens) => isSolution(8, queens.map(fromName)))).toBe(true);
  expect(boards[0]).toEqual(["a8", "e7", "h6", "f5", "c4", "g3", "b2", "d1"]);
  await expect(app.summary).toHaveText("92 positions found");
  await expect(position(app, 7).locator("caption")).toHaveText("Position no. 7");
  await expect(app.panel.getByText("same when rotated 180°")).toHaveCount(4);
  await expect(page).toHaveURL(/#\/queens\/solutions\?n=8$/);
});

test("squares are square and chequered, with a light one top left", async ({ app }) => {
  await app.open("#/queens/solutions?n=5");
  const brightness = (name) => app.square(name).evaluate((cell) => Number(getComputedStyle(cell).backgroundColor.match(/\d+/)[0]));
  const [a5, b5, a4, b4] = await Promise.all(["a5", "b5", "a4", "b4"].map(brightness));
  expect(a5).toBeGreaterThan(b5);
  expect([a4, b4]).toEqual([b5, a5]);
  const { width, height } = await app.square("c3").boundingBox();
  expect(width).toBeCloseTo(height, 0);
});

test("small boards, one after the other", async ({ app }) => {
  await app.open();
  for (const [n, count] of [[1, 1], [4, 2], [2, 0], [5, 10], [3, 0], [6, 4], [7, 40], [9, 352]]) {
    await app.enter("n", n);
    await app.ends(count ? "found" : "none", count);
    await expect(app.page.locator("table[data-board]")).toHaveCount(Math.min(count, 72));
    if (!count) await expect(app.summary).toContainText(`on ${n} × ${n}`);
  }
});

test("the switch shows fundamental solutions only", async ({ app }) => {
  await app.open("#/queens/solutions?n=8");
  await app.field("distinct").check();
  await app.ends("found", 12);
  await expect(app.panel.getByText("same when rotated 180°")).toHaveCount(1);
  await expect(app.page).toHaveURL(/n=8&distinct=1$/);
});

test("any solution can be reached, by address, by number and by paging", async ({ app }) => {
  await app.open("#/queens/solutions?n=14&at=200000");
  expect(await numberList(app, 200000)).toBe("8 6 2 10 13 7 3 11 14 12 5 9 4 1");
  await app.ends("found", 365596);
  await app.button("Last page").click();
  await expect(position(app, 365596)).toBeVisible();
  await app.enter("at", "1.234");
  await expect(position(app, 1234)).toBeInViewport();
  await expect(app.page).toHaveURL(/at=1234$/);
  await app.enter("at", 365597);
  await expect(app.refusal).toContainText("from 1 to 365,596");
  await app.open("#/queens/solutions?n=8&at=500");
  await expect(app.panel).toContainText("There is no position no. 500");
});

test("the widest board lists its first solution", async ({ app }) => {
  await app.open("#/queens/solutions?n=32");
  expect(await numberList(app, 1)).toBe("1 3 5 2 4 9 11 13 15 6 18 24 26 30 25 31 28 32 27 29 16 19 10 8 17 12 21 7 14 23 20 22");
});

test("pause, resume and stop", async ({ app, page }) => {
  await page.clock.install();
  await app.open("#/queens/solutions?n=18");
  await position(app, 1).waitFor();
  await app.button("Pause").click();
  await expect(app.button("Resume")).toBeVisible();
  const soFar = app.panel.locator(".status strong");
  const paused = await soFar.textContent();
  // Every frame and timer that is due in that time fires.
  await page.clock.runFor(60_000);
  await expect(soFar).toHaveText(paused);
  await expect(app.summary).not.toHaveAttribute("data-outcome");
  await app.button("Resume").click();
  await expect(soFar).not.toHaveText(paused);
  await app.button("Stop").click();
  await app.ends("stopped");
  const last = await app.summary.getAttribute("data-count");
  await app.enter("at", last);
  expect(isSolution(18, (await app.queens(position(app, last))).map(fromName))).toBe(true);
});

test("a hidden tab carries on without animation frames, and without the chained timers that Chrome starves", async ({ app, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(document, "hidden", { value: true });
    window.requestAnimationFrame = () => 0;
    // Chrome's rule. Shorter chains occur where Yew pauses between slow drawings.
    const STARVED_FROM = 5;
    const setTimer = window.setTimeout;
    let runningLink = 0;
    window.setTimeout = (call, delay) => {
      const link = runningLink + 1;
      const fire = () => {
        runningLink = link;
        call();
        runningLink = 0;
      };
      return setTimer(link < STARVED_FROM ? fire : () => {}, delay);
    };
  });
  await app.open("#/queens/solutions?n=15");
  await app.ends("found", 2279184);
});

test("earlier panels stop and fold, and can be reopened or closed", async ({ app }) => {
  await app.open("#/queens/solutions?n=18");
  await position(app, 1).waitFor();
  await app.enter("n", 6);
  await app.ends("found", 4);
  const earlier = app.panels.nth(1);
  await expect(earlier.getByRole("alert")).toHaveAttribute("data-outcome", "stopped");
  await expect(earlier.locator("table")).toHaveCount(0);
  await earlier.getByRole("button", { name: "18 queens" }).click();
  await expect(earlier.locator("table").first()).toBeVisible();
  await earlier.getByRole("button", { name: "Close" }).click();
  await expect(app.panels).toHaveCount(1);
});

test("twenty quick rounds leave no stale result, and typing is not disturbed", async ({ app, page }) => {
  await app.open();
  for (let round = 0; round < 20; round++) {
    await app.enter("n", 17 + (round % 4));
    if (round % 3) await app.button("Stop").click();
  }
  await app.enter("n", 18);
  await app.field("n").clear();
  await page.keyboard.type("000006", { delay: 40 });
  await expect(app.field("n")).toHaveValue("000006");
  await page.keyboard.press("Enter");
  await app.ends("found", 4);
  await expect(page.locator("table[data-board]")).toHaveCount(4);
  await expect(page.locator("progress")).toHaveCount(0);
});

test("a chosen board is enlarged with its forms, to copy and to download", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open("#/queens/solutions?n=8");
  await position(app, 1).click();
  await page.reload();
  const dialog = page.getByRole("dialog");
  await expect(dialog.locator("table")).toHaveCount(8);
  await expect(dialog.getByRole("definition").first()).toHaveText("a8 e7 h6 f5 c4 g3 b2 d1");
  await dialog.getByRole("button", { name: "Copy", exact: true }).last().click();
  await expect(dialog.getByRole("button", { name: "Copied" })).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("1 5 8 6 3 7 2 4");
  const parse = (text) => {
    const uses = [...new DOMParser().parseFromString(text, "image/svg+xml").querySelectorAll("svg > use[href='#queen']")];
    return uses.filter((use) => use.getAttributeNS("http://www.w3.org/1999/xlink", "href") === "#queen").length;
  };
  expect((await app.download("svg", dialog)).match(/<use /g)).toHaveLength(8);
  const blank = await context.newPage();
  expect(await blank.evaluate(parse, await app.download("svg", dialog))).toBe(8);
  await page.keyboard.press("Escape");
  await expect(dialog).toHaveCount(0);
});

test("the CSV holds every solution, up to a million", async ({ app }) => {
  await app.open("#/queens/solutions?n=8");
  await app.ends("found");
  const lines = (await app.download("csv")).trimEnd().split("\n");
  expect([lines.length, ...lines.slice(0, 2)]).toEqual([93, "position,columns", "1,1 5 8 6 3 7 2 4"]);
  await app.enter("n", 15);
  await app.ends("found", 2279184, LONG_WORK);
  const { name, text } = await app.downloadFile("csv");
  const many = text.trimEnd().split("\n");
  expect([name, many.length]).toEqual(["queens-15-first-1000000.csv", 1_000_001]);
  await app.enter("at", 1_000_000);
  expect(many.at(-1)).toBe(`1000000,${await numberList(app, 1000000)}`);
});

test("the bar agrees with the share that is found", async ({ app, page }) => {
  await app.open("#/queens/solutions");
  // Both are read in the drawing that first shows the total, so it does not matter how soon the listing ends.
  const seen = await page.evaluateHandle(() => {
    const seen = {};
    new MutationObserver((_, observer) => {
      const text = document.querySelector(".status strong")?.textContent;
      if (!text?.includes(" of ")) return;
      Object.assign(seen, { text, share: document.querySelector("progress").position });
      observer.disconnect();
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
    return seen;
  });
  await app.enter("n", 16);
  await expect.poll(() => seen.jsonValue()).toHaveProperty("text");
  const { text, share } = await seen.jsonValue();
  const [found, total] = text.replaceAll(",", "").split(" of ").map(Number);
  expect(total).toBe(14772512);
  expect(share).toBeCloseTo(found / total, 2);
});

test("on a phone, the pager under the boards leads to the top of the next page, and Go scrolls each time", async ({ app, page }) => {
  await page.setViewportSize(PHONE);
  await app.open("#/queens/solutions?n=9");
  await app.ends("found");
  await app.panel.getByRole("button", { name: "Next page" }).last().click();
  await expect(position(app, 73)).toBeInViewport({ ratio: 1 });
  await expect(app.panel).toBeFocused();
  for (let round = 0; round < 2; round++) {
    await app.field("at").scrollIntoViewIfNeeded();
    await app.enter("at", 130);
    await expect(position(app, 130)).toBeInViewport({ ratio: 1 });
  }
});

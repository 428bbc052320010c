// A panel's work and state are its own: folding it, or starting another, loses nothing.
import { expect, test } from "./support/app.js";
import { fromCsv, isSolution } from "./support/checkers.js";
import { drawSlowly } from "./support/slow-drawing.js";

const toggle = (panel) => panel.locator("h2 button").click();
const button = (panel, name) => panel.getByRole("button", { name, exact: true });

async function foldAndUnfold(app) {
  await toggle(app.panel);
  await expect(app.panel.locator("table")).toHaveCount(0);
  await toggle(app.panel);
  await expect(app.panel.locator("table").first()).toBeVisible();
}

for (const path of ["count", "solutions"]) {
  test(`${path}: a stopped panel can be resumed after another was started`, async ({ app, page }) => {
    await app.open(`#/queens/${path}`);
    await app.enter("n", 22);
    await app.button("Stop").click();
    await app.enter("n", 23);
    await expect(app.panels).toHaveCount(2);
    const earlier = app.panels.nth(1);
    await toggle(earlier);
    await expect(button(earlier, "Resume")).toBeVisible();
    await expect(earlier).not.toContainText("Time left");
    await expect(app.button("Pause")).toBeVisible();

    await button(earlier, "Resume").click();
    await app.ends("stopped");
    const soFar = earlier.locator(".status strong");
    await expect(soFar).not.toHaveText(await soFar.textContent());
    await expect(page).toHaveURL(/n=22$/);
  });
}

test("a random solution that another run has cut short can be resumed to its end", async ({ app, page }) => {
  await app.open("#/queens/build");
  await page.evaluate(async () => {
    for (const query of ["n=3000000&seed=1", "n=8"]) {
      location.hash = `#/queens/build?${query}`;
      await new Promise(requestAnimationFrame);
    }
  });
  await expect(app.panels).toHaveCount(2);
  const earlier = app.panels.nth(1);
  await toggle(earlier);
  await button(earlier, "Resume").click();
  await expect(earlier.locator(".summary")).toContainText("found and verified");
});

test("the growth chart of an earlier panel goes on when that is reopened", async ({ app, page }) => {
  await app.open("#/queens/steps");
  await page.evaluate(async () => {
    for (const n of [14, 4]) {
      location.hash = `#/queens/steps?n=${n}`;
      await new Promise(requestAnimationFrame);
    }
  });
  await expect(app.panels).toHaveCount(2);
  await toggle(app.panels.nth(1));
  await expect(app.panels.nth(1).getByRole("row", { name: /^14 / })).toContainText("377,901,398");
});

test("a tour keeps its step and its zoom when folded", async ({ app, page }) => {
  await app.open("#/knight/tour?board=1000");
  await app.enter("at", "500,000");
  const picture = () => app.panel.locator("canvas").evaluate((canvas) => canvas.toDataURL());
  const whole = await picture();
  await app.button("Zoom in").click();
  await expect.poll(picture).not.toBe(whole);
  const zoomed = await picture();
  await foldAndUnfold(app);
  await expect(app.panel.locator("caption")).toContainText("Step 500,000 of");
  await expect(page).toHaveURL(/at=500000$/);
  expect(await picture()).toBe(zoomed);
});

test("a board without a tour keeps the place that was looked at", async ({ app }) => {
  await app.open("#/knight/tour?board=999&start=b1");
  await app.panel.locator("canvas").click();
  const caption = app.panel.locator("caption");
  await expect(caption).not.toHaveText("Around (2 | 1)");
  const place = await caption.textContent();
  await foldAndUnfold(app);
  await expect(caption).toHaveText(place);
});

test("the address follows the panel in use", async ({ app, page }) => {
  await app.open("#/queens/solutions?n=8");
  await app.ends("found", 92);
  await app.enter("n", 6);
  await app.ends("found", 4);
  await toggle(app.panels.nth(1));
  await app.panels.nth(1).locator("[data-position='45']").click();
  await expect(page).toHaveURL(/n=8&at=45&enlarged=1$/);
  await page.keyboard.press("Escape");
  await app.panel.locator("[data-position='3']").click();
  await expect(page).toHaveURL(/n=6&at=3&enlarged=1$/);
});

test("the keys and the address follow the player in use", async ({ app, page }) => {
  await app.open("#/knight/steps?board=5&step=7");
  await app.ends("stopped");
  await app.enter("board", 4);
  await expect(app.panels).toHaveCount(2);
  await app.button("Pause").press("Home");
  await toggle(app.panels.nth(1));
  await page.keyboard.press("ArrowRight");
  await expect(page).toHaveURL(/board=5x5&step=8/);
  await app.shows("tried", 0);
});

test("the keys change hands at once, however slowly the page is drawn", async ({ app, page }) => {
  await drawSlowly(page);
  await app.open("#/knight/steps?board=5&step=7");
  await app.ends("stopped");
  await app.enter("board", 4);
  await expect(app.panels).toHaveCount(2);
  await expect(app.button("Pause")).toBeFocused();
  await page.keyboard.press("Home");
  await app.ends("stopped");
  // The key comes as soon as the older panel is unfolded.
  await app.panels.nth(1).evaluate((panel) => {
    const observer = new MutationObserver(() => {
      observer.disconnect();
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight", bubbles: true }));
    });
    observer.observe(panel, { subtree: true, childList: true });
  });
  await toggle(app.panels.nth(1));
  await expect(page).toHaveURL(/board=5x5&step=8/);
  await app.shows("tried", 0);
});

test("reopening, reordering and closing panels keep the keyboard's place", async ({ app, page }) => {
  await app.open("#/queens/steps");
  await app.enter("n", 5);
  await expect(app.button("Pause")).toBeFocused();
  await page.keyboard.press("Home");
  await app.ends("stopped");
  await app.enter("n", 4);
  const title = (name) => page.getByRole("button", { name, exact: true });
  await title("5 queens").press("Enter");
  await expect(page).toHaveURL(/n=5$/);
  await expect(title("5 queens")).toBeFocused();
  await page.evaluate(() => history.go(-2));
  await expect(app.panels.locator("h2")).toHaveText(["5 queens", "4 queens"]);
  await expect(title("5 queens")).toBeFocused();
  await title("4 queens").press("Enter");
  await button(app.panels.nth(1), "Close").press("Enter");
  await expect(app.field("n")).toBeFocused();
});

const interruptions = {
  folded: (app) => toggle(app.panel),
  "followed by another": (app) => app.enter("board", 5),
  closed: (app) => app.button("Close").click(),
  "left for another page": (app) => app.page.getByRole("link", { name: "Queens", exact: true }).click(),
};
for (const [fate, interrupt] of Object.entries(interruptions)) {
  test(`a download arrives when its panel is ${fate}`, async ({ app, page }) => {
    await app.open("#/knight/tour?board=3000");
    const { name, text } = await app.fileFrom(async () => {
      await app.panel.locator("[data-download=csv]").click();
      await interrupt(app);
      await expect(page.locator(".downloads").getByText("knight-3000x3000-a1.csv")).toBeVisible();
    });
    let lines = 0;
    for (let end = text.indexOf("\n"); end >= 0; end = text.indexOf("\n", end + 1)) lines++;
    expect([name, lines]).toEqual(["knight-3000x3000-a1.csv", 9_000_001]);
    await expect(page.locator("progress")).toHaveCount(0);
  });
}

test("a download that fails says so, until that is dismissed", async ({ app, page }) => {
  await app.open("#/queens/build?n=8");
  await page.evaluate(() => {
    const create = URL.createObjectURL;
    URL.createObjectURL = () => {
      URL.createObjectURL = create;
      throw new Error("no room");
    };
  });
  await app.panel.locator("[data-download=csv]").click();
  const downloads = app.panel.locator(".downloads");
  await expect(downloads).toContainText("could not make the file");
  await button(downloads, "Close").click();
  await expect(downloads).toBeHidden();
  expect(isSolution(8, fromCsv(await app.download("csv")))).toBe(true);
});

test("the CSV of an unfinished listing says which part it is", async ({ app }) => {
  await app.open("#/queens/solutions?n=22");
  await app.panel.locator("[data-position='2']").waitFor();
  await app.button("Pause").click();
  await expect(app.button("Resume")).toBeVisible();
  const { name, text } = await app.downloadFile("csv");
  const count = text.trimEnd().split("\n").length - 1;
  expect(name).toBe(`queens-22-first-${count}.csv`);
  await expect(app.panel.locator("[data-download=csv]")).toHaveText(`Download the first ${count.toLocaleString("en")} as CSV`);
});

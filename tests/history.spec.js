// Back, Forward and reload.
import { expect, test } from "./support/app.js";

const titles = (app) => app.panels.locator("h2");

async function runSixThenEight(app) {
  await app.open("#/queens/solutions?n=6");
  await app.ends("found", 4);
  await app.enter("n", 8);
  await app.ends("found", 92);
}

test("Back and Forward return to the existing panels", async ({ app, page }) => {
  await runSixThenEight(app);
  await page.goBack();
  await expect(titles(app)).toHaveText(["6 queens", "8 queens"]);
  await expect(app.panel.locator("table")).toHaveCount(4);
  await page.goForward();
  await expect(titles(app)).toHaveText(["8 queens", "6 queens"]);
});

test("Back from another page finds the game with its moves to redo", async ({ app, page }) => {
  await app.open("#/queens/play?n=8&queens=b4,d5");
  await app.button("Undo").click();
  await page.getByRole("link", { name: "count the solutions" }).click();
  await expect(app.summary).toHaveText("8 solutions");
  await page.goBack();
  await app.button("Redo").click();
  await expect(page).toHaveURL(/queens=b4,d5$/);
});

test("Back closes an enlarged board, and Forward opens it again", async ({ app, page }) => {
  await runSixThenEight(app);
  const card = app.button("Position no. 45");
  await card.click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(titles(app)).toHaveText(["8 queens", "6 queens"]);
  await expect(card).toBeFocused();
  await page.goForward();
  await expect(page.getByRole("dialog", { name: "Position no. 45" })).toBeVisible();
});

test("an enlarged board that was closed costs no extra Back", async ({ app, page }) => {
  await runSixThenEight(app);
  for (const close of [() => page.keyboard.press("Escape"), () => page.getByRole("dialog").getByLabel("Close").click()]) {
    await app.button("Position no. 2").click();
    await expect(page).toHaveURL(/enlarged=1$/);
    await close();
    await expect(page).toHaveURL(/n=8&at=2$/);
    await expect(app.button("Position no. 2")).toBeFocused();
  }
  await page.goBack();
  await expect(titles(app)).toHaveText(["6 queens", "8 queens"]);
});

test("a chosen language stays on Back", async ({ app, page }) => {
  await app.open("#/queens/solutions?n=6&lang=de");
  await app.enter("n", 8);
  await page.getByRole("button", { name: "English" }).click();
  await page.goBack();
  await expect(app.summary).toHaveText("4 positions found");
  await expect(page).toHaveURL(/n=6&lang=en$/);
});

/** Presses a button many times within a moment, and reloads at once. */
async function pressAndReload({ page }, label, times) {
  // It returns before the first press, since the reload would cut off its answer.
  const begin = ([label, times]) => {
    const button = [...document.querySelectorAll("button")].find((button) => (button.ariaLabel ?? button.textContent) === label);
    const press = (left) => {
      if (left === 0) return location.reload();
      button.click();
      setTimeout(press, 0, left - 1);
    };
    setTimeout(press, 0, times);
  };
  await Promise.all([page.waitForEvent("load"), page.evaluate(begin, [label, times])]);
}

test("a reload right after many quick moves shows the latest", async ({ app, page }) => {
  await app.open("#/knight/tour?board=8");
  const tour = await app.knightPath();
  await app.open(`#/knight/play?board=8&moves=${tour}`);
  await pressAndReload(app, "Undo", 45);
  await expect(app.panel.locator("caption")).toHaveText("Squares: 19 of 64");
  await expect(page).toHaveURL(new RegExp(`moves=${tour.slice(0, 19)}$`));

  await app.open("#/queens/steps?n=8");
  await app.ends("stopped");
  // With a slow host, the old page updates its address while the reload is under way.
  await page.route(app.url, (route) => setTimeout(() => route.continue(), 1500));
  await pressAndReload(app, "Step forward", 100);
  await app.ends("stopped");
  await expect(app.panel.locator("caption")).toHaveText("Step 100");
});

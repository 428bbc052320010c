// A count that took long is never lost by accident.
import { readFileSync } from "node:fs";
import { expect, test } from "./support/app.js";
import { published } from "./support/published.js";
import { restoreReleasedStorage } from "./support/storage.js";

const key = (name) => `queens-and-knights.count.${name}`;
const record = (page, name) => page.evaluate((key) => localStorage.getItem(key), key(name));

test("a finished long count is kept, and counting again does not lose it", async ({ app, page }) => {
  const showsEarlierResult = async () => {
    await expect(app.summary).toContainText("counted earlier");
    await app.ends("found", published(19).all);
    await app.shows("distinct", published(19).distinct);
  };
  await restoreReleasedStorage(app);
  await app.open("#/queens/count?n=19&lang=en");
  await app.button("Resume").click();
  await expect(app.summary).toHaveText("4,968,057,848 solutions");
  await page.reload();
  await showsEarlierResult();
  await app.open("#/queens/count?lang=en");
  await page.getByRole("link", { name: "19 queens (100 %)" }).click();
  await showsEarlierResult();

  await app.button("Count again").click();
  await expect(app.button("Pause")).toBeVisible();
  await expect(app.summary).not.toHaveAttribute("data-outcome");
  await app.open("#/queens/count?lang=en");
  await page.getByRole("link", { name: "19 queens (100 %)" }).click();
  await expect(app.panel).toContainText("The earlier result, 4,968,057,848, is kept");
  await app.button("Undo").click();
  await showsEarlierResult();
});

for (const [name, later] of [["16", "2 16 a-cut-of-its-own 12345"], ["v2.16", "3 16 a-cut-of-its-own 12345"]]) {
  test(`a record of a later version under count.${name} is left alone, with a message`, async ({ app, page }) => {
    await app.open();
    await page.evaluate(([key, later]) => localStorage.setItem(key, later), [key(name), later]);
    await app.open("#/queens/count?n=16");
    await app.ends("found", published(16).all);
    await expect(app.panel).toContainText("A later version of this page");
    expect(await record(page, name)).toBe(later);
  });
}

test("nearly finished counts of both versions each end by their own method, and vouch for each other", async ({ app, page }) => {
  await restoreReleasedStorage(app);
  const joined = readFileSync("tests/released/count-records.txt", "utf8").match(/^2 19 .*/m)[0];
  await page.evaluate(([key, joined]) => localStorage.setItem(key, joined), [key("v2.19"), joined]);
  await app.open("#/queens/count?n=19&method=backtracking&lang=en");
  await app.button("Resume").click();
  await app.ends("found", published(19).all);
  expect(await record(page, "v2.19")).toBe(joined);
  await app.button("Count again by the other method").click();
  await expect(app.panel).toContainText("✓ Both methods agree");
  await page.reload();
  await expect(app.panel).toContainText("✓ Both methods agree");
});

test("discarding a count can be undone", async ({ app, page }) => {
  await restoreReleasedStorage(app);
  const saved = await record(page, 19);
  await app.open("#/queens/count?n=19&lang=en");
  await app.button("Discard it and start over").click();
  await expect.poll(() => record(page, "v2.19")).toMatch(/^2 19 \d{1,3} /);
  await expect(app.panel).toContainText("You have discarded a count that had reached 99 %");
  await app.button("Undo").click();
  await expect.poll(() => record(page, 19)).toBe(saved);
  await app.button("Resume").click();
  await app.ends("found", published(19).all);
});

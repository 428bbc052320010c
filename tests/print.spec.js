import { expect, test } from "./support/app.js";
import { PAGES, withSize } from "./support/pages.js";

const visible = (page, selector) => page.locator(selector).filter({ visible: true });
const sheets = async (page) => (await page.pdf({ format: "A4" })).toString("latin1").match(/\/Type \/Page\b/g).length;

test.beforeEach(({ page }) => page.emulateMedia({ media: "print" }));

test("a print has no buttons, fields or paste box", async ({ app, page }) => {
  for (const hash of [...PAGES.map(withSize), "#/knight/tour?board=1000", "#/queens/steps?n=8&code=java", "#/queens/count?n=22"]) {
    await app.open(hash);
    await app.panel.locator("[data-outcome], .time").first().waitFor();
    // Titles and captions are buttons too.
    await expect(visible(page, "button:not(h2 *, caption *), input, textarea, select"), hash).toHaveCount(0);
  }
});

test("an enlarged board is printed once, and alone", async ({ app, page }) => {
  await app.open("#/queens/solutions?n=8&at=45&enlarged=1");
  await app.ends("found", 92);
  await expect(visible(page, "table")).toHaveCount(8);
  expect(await sheets(page)).toBe(1);
});

test("a printed listing says which boards it holds", async ({ app, page }) => {
  await app.open("#/queens/solutions?n=9&at=100");
  await app.ends("found", 352);
  await expect(page.getByText("This print holds positions no. 73 to 144 of 352.")).toBeVisible();
  await expect(visible(page, "table")).toHaveCount(72);
});

test("a printed listing that is unfinished says so", async ({ app, page }) => {
  await app.open("#/queens/solutions?n=20");
  await expect(page.getByText(/This print holds positions no. 1 to 12. The search is unfinished/)).toBeVisible();
});

test("a board that scrolls on the screen is whole on paper", async ({ app, page }) => {
  await page.setViewportSize({ width: 700, height: 400 });
  await app.open("#/knight/tour?board=32&show=both");
  expect(await app.panel.locator(".board").evaluate((board) => [board.scrollWidth - board.clientWidth, board.scrollHeight - board.clientHeight])).toEqual([0, 0]);
});

test("an enlarged board is printed alone, but only once it is there", async ({ app, page }) => {
  const title = app.panel.locator(".panel-head");
  await page.emulateMedia({ media: "print" });
  await app.open("#/queens/solutions?n=30&at=1000000&enlarged=1");
  await expect(title).toBeVisible();
  await app.follow("#/queens/solutions?n=6&at=2&enlarged=1");
  await expect(page.locator("dialog table").first()).toBeVisible();
  await expect(title).toBeHidden();
  await page.keyboard.press("Escape");
  await expect(title).toBeVisible();
});

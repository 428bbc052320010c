// A result says its answer first, and a message says where it belongs.
import { expect, test } from "./support/app.js";
import { LAPTOP, PHONE } from "./support/layout.js";
import { PAGES, withSize } from "./support/pages.js";

/** Runs in the page: the texts of a panel, beside its boards and charts, that are larger than its summary. */
function largerThanSummary(panel) {
  const size = (element) => parseFloat(getComputedStyle(element).fontSize);
  const hasText = (element) => [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
  const texts = [...panel.querySelectorAll(":not(.board *, svg *)")].filter(hasText);
  return texts.filter((element) => size(element) > size(panel.querySelector(".summary"))).map((element) => element.textContent);
}

test("the answer is the largest text", async ({ app, page }) => {
  await app.open();
  for (const task of PAGES) {
    await app.follow(withSize(task));
    await app.ends(task.outcome);
    for (const viewport of [LAPTOP, PHONE]) {
      await page.setViewportSize(viewport);
      expect(await app.panel.evaluate(largerThanSummary), task.path).toEqual([]);
    }
  }
});

test("threads stand behind “More”, unless a link has set them", async ({ app }) => {
  await app.open("#/queens/count?n=8");
  await expect(app.field("threads")).toBeHidden();
  await app.follow("#/queens/count?n=8&threads=1");
  await expect(app.field("threads")).toBeVisible();
});

test("a tour starts as lines alone where its numbers cannot be read", async ({ app, page }) => {
  const number = (within) => within.locator("td[data-step]:not([data-knight]) span").first();
  await app.open("#/knight/tour?board=1000");
  await expect(number(app.panel)).toHaveCSS("opacity", "0");
  await app.follow("#/knight/solutions?board=6");
  await expect(number(app.panel)).toHaveCSS("opacity", "0");
  await app.square("a1").click();
  await expect(number(page.getByRole("dialog"))).toHaveCSS("opacity", "1");
});

test("a refused switch is named, and a refusal under “Go to” goes once the place changes", async ({ app }) => {
  await app.open("#/queens/solutions?n=9&queens=b4");
  await app.field("distinct").check();
  await expect(app.refusal).toHaveText(/^“Fundamental solutions only”: This choice works only/);
  await expect(app.field("distinct")).toHaveAttribute("aria-invalid");

  await app.open("#/queens/solutions?n=9");
  for (const goOn of [() => app.button("Next page").click(), () => app.enter("at", 5), () => app.enter("at", 5)]) {
    await app.enter("at", "x");
    await expect(app.refusal).toContainText("not a number");
    await goOn();
    await expect(app.refusal).toHaveCount(0);
  }
});

test("“Another one” draws a fresh seed, which the link keeps", async ({ app, page }) => {
  const seeds = new Set();
  for (let visitors = 0; visitors < 3; visitors++) {
    await app.open("#/queens/build?n=20");
    await app.button("Another one").click();
    await expect(page).toHaveURL(/seed=\d+$/);
    seeds.add(page.url());
  }
  expect(seeds.size).toBeGreaterThan(1);
});

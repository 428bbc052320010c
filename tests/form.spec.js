import { expect, test } from "./support/app.js";
import { pauseOnceDrawn } from "./support/slow-drawing.js";

/** Keeps the requests for a file waiting. The returned function lets them through. */
async function holdBack(page, pattern) {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route(pattern, (route) => held.then(() => route.continue()));
  return release;
}

test("sizes are read as people type them", async ({ app }) => {
  await app.open();
  for (const [index, text] of [" 8 ", "08", "8x8", "8 X 8", "8×8", "8*8"].entries()) {
    await app.enter("n", text);
    await expect(app.panels).toHaveCount(index + 1);
    await expect(app.panel.getByRole("heading")).toHaveText("8 queens");
  }
});

test("a bad size gets its cause and the range, and stays in the field as text", async ({ app }) => {
  await app.open("#/queens/solutions?n=4");
  const causes = {
    "": "empty",
    abc: "not a number",
    0: "too small",
    "-1": "negative",
    4.5: "not a whole number",
    "4,5": "not a whole number",
    "8x9": "not square",
    ["9".repeat(30)]: "too large",
    "<b>8</b>": "“<b>8</b>” is not a number",
  };
  for (const [text, cause] of Object.entries(causes)) {
    await app.enter("n", text);
    await expect(app.refusal).toContainText(cause);
    await expect(app.refusal).toContainText("from 1 to 32");
    await expect(app.field("n")).toHaveValue(text);
    await expect(app.field("n")).toHaveAttribute("aria-invalid", "true");
  }
  await app.ends("found", 2);
});

test("a broken address gets a message, and the form still works", async ({ app }) => {
  const broken = { "#/nowhere": "no page at", "#%E0%A4%A": "no page at", "#/queens/solutions?n=%3Cb%3E": "“<b>”", "#/queens/solutions?n=8&at=x": "“at”" };
  for (const [hash, message] of Object.entries(broken)) {
    await app.open(hash);
    await expect(app.refusal).toContainText(message);
    await app.enter("n", 4);
    await app.ends("found", 2);
    await expect(app.refusal).toHaveCount(0);
  }
});

test("Back and Forward work, and parameters wait for a size", async ({ app, page }) => {
  await app.open("#/queens/solutions?distinct=1&at=2");
  await expect(app.panels).toHaveCount(0);
  await app.enter("n", 5);
  await app.ends("found", 2);
  await expect(page).toHaveURL(/distinct=1&at=2&n=5$/);
  await app.enter("n", 7);
  await app.ends("found", 6);
  await page.goBack();
  await app.ends("found", 2);
  await expect(app.field("n")).toHaveValue("5");
  await page.goForward();
  await app.ends("found", 6);
});

test("text typed and Enter pressed before start-up are honoured", async ({ app, page }) => {
  const release = await holdBack(page, "**/app_bg.wasm");
  await page.goto(app.url, { waitUntil: "domcontentloaded" });
  await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
  await expect(page.getByRole("status")).toContainText("Loading");
  await page.keyboard.type("6\n");
  release();
  await app.ends("found", 4);
  await expect(app.field("n")).toHaveValue("6");
});

test("a size typed just as the page starts is read", async ({ app, page }) => {
  const goOn = await pauseOnceDrawn(page, ".tabs");
  await app.open();
  await page.keyboard.type("6\n");
  await goOn();
  await app.ends("found", 4);
  await expect(app.field("n")).toHaveValue("6");
});

test("the form is filled as soon as its result shows, so what is typed then stays", async ({ app, page }) => {
  const goOn = await pauseOnceDrawn(page, "[data-panel]");
  await app.open();
  await page.evaluate(() => (location.hash = "#/queens/puzzle"));
  await expect(app.panel).toBeVisible();
  await expect(app.field("seed")).toHaveValue(/^\d{8}$/);
  await (await app.uncover(app.field("seed"))).fill("5");
  await goOn();
  await app.ends("unknown");
  await app.field("seed").press("Enter");
  await expect(page).toHaveURL(/level=1&seed=5$/);
});

test("what is typed while a page loads stays, though its result comes with other values", async ({ app, page }) => {
  const release = await holdBack(page, "**/split_puzzle.wasm");
  await app.open();
  await page.evaluate(() => (location.hash = "#/queens/puzzle"));
  await app.field("level").selectOption("2");
  await (await app.uncover(app.field("seed"))).fill("5");
  release();
  await app.ends("unknown");
  await app.field("seed").press("Enter");
  await expect(page).toHaveURL(/level=2&seed=5$/);
});

test.describe("in a German browser", () => {
  test.use({ locale: "de-AT" });

  test("the page speaks German until it is switched, and remembers the switch", async ({ app, page }) => {
    await app.open("#/queens/solutions?n=11");
    await expect(app.summary).toHaveText("2.680 Stellungen gefunden");
    await expect(app.panel.locator("caption").nth(6)).toHaveText("Stellung Nr. 7");
    await expect(page.locator("html")).toHaveAttribute("lang", "de");
    await page.getByRole("button", { name: "English" }).click();
    await expect(app.summary).toHaveText("2,680 positions found");
    await app.open();
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
    await app.open("#/queens/solutions?n=4&lang=de");
    await expect(app.summary).toHaveText("2 Stellungen gefunden");
  });
});

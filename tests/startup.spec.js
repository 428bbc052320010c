import { gzipSync } from "node:zlib";
import { expect, test } from "./support/app.js";

test("the first load is at most 345 kB gzipped, all from the page's own folder", async ({ app, page }) => {
  const responses = [];
  page.on("response", (response) => responses.push(response));
  await app.open("#/queens/solutions?n=4");
  await app.ends("found", 2);
  expect(responses.map((response) => response.url()).filter((url) => !url.startsWith(app.url))).toEqual([]);
  const forLater = ["sw.js", "manifest.json", "icon-192.png", "icon-512.png"].map((name) => app.url + name);
  const urls = new Set([...responses.map((response) => response.url()), ...forLater]);
  expect([...urls].filter((url) => url.endsWith(".wasm"))).toEqual([expect.stringContaining("app_bg.wasm")]);
  let bytes = 0;
  for (const url of urls) bytes += gzipSync(await (await page.request.get(url)).body()).length;
  expect(bytes).toBeLessThanOrEqual(345_000);
});

test("the policy blocks inline scripts", async ({ app, page }) => {
  await app.open();
  const hasRun = await page.evaluate(() => {
    document.head.append(Object.assign(document.createElement("script"), { textContent: "window.hasRun = true" }));
    return window.hasRun;
  });
  expect(hasRun).toBeUndefined();
  await expect.poll(() => app.errors.join()).toContain("Content Security Policy");
  app.forgive("Content Security Policy");
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the page says what it needs", async ({ app, page }) => {
    await page.goto(app.url);
    await expect(page.locator("noscript p").first()).toBeVisible();
    await expect(page.locator("form")).toBeHidden();
  });
});

test("without WebAssembly the page says so", async ({ app, page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(app.url);
  await expect(page.getByRole("alert")).toContainText("needs WebAssembly", { useInnerText: true });
});

test("a file that does not arrive is reported", async ({ app, page }) => {
  await page.route("**/app_bg.wasm", (route) => route.abort());
  await page.goto(app.url);
  await expect(page.getByRole("alert")).toContainText("could not be loaded", { useInnerText: true });
  app.forgive("ERR_FAILED");
  app.forgive("Failed to fetch");
});

test("a panic gets a message", async ({ app, page }) => {
  await app.open();
  // Yew panics when it cannot create an element.
  await page.evaluate(() => {
    document.createElement = Node.prototype.cloneNode = () => {
      throw new Error("sabotage");
    };
  });
  await app.enter("n", 4);
  await expect(page.locator("#failure")).toContainText("Something went wrong", { useInnerText: true });
  await expect.poll(() => app.errors.join()).toContain("unreachable");
  await page.close();
  app.errors.length = 0;
});

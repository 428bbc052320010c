import { expect, test } from "./support/app.js";
import { fromName, isTour } from "./support/checkers.js";

const sentence = (app) => app.panel.locator(".sentence");
const codeLine = (app) => app.panel.getByRole("list", { name: "Pseudocode" }).locator("[aria-current]");

test("the queens search, by mouse", async ({ app, page }) => {
  await app.open("#/queens/steps?n=8");
  await app.ends("stopped");
  await app.button("Step forward").click();
  await app.button("Step forward").click();
  await expect(sentence(app)).toContainText("a7 is attacked by the queen on a8, along the column");
  await expect(codeLine(app)).toContainText("attacked");
  await app.button("Next dead end").click();
  await expect(sentence(app)).toContainText("row 3 has no safe square");
  await app.button("Next solution").click();
  await app.ends("found");
  await app.shows("tried", 876);
  const markup = () => app.panel.locator("table[data-board] td[data-square]").evaluateAll((cells) => cells.map((cell) => [cell.title, cell.innerHTML]));
  await app.panel.getByRole("slider", { name: "Step", exact: true }).fill("500");
  const scrubbed = [await markup(), await sentence(app).textContent()];
  await page.reload();
  await app.ends("stopped");
  expect([await markup(), await sentence(app).textContent()]).toEqual(scrubbed);
  await app.panel.getByLabel("Steps a second").fill("10");
  await app.button("Play").click();
  await app.ends("found", 92);
  await app.shows("tried", 15720);
  await app.shows("placed", 2056);
  await expect(app.panel.getByRole("row", { name: /^8 4,426,165,368 16,777,216 40,320 15,720 512 8$/ })).toBeVisible();
  await expect(app.panel).toContainText(/This browser needs [\d.]+\sms/);
  await expect(app.panel).not.toContainText("demo");
});

test("the queens search, by keyboard alone", async ({ app, page }) => {
  await app.open("#/queens/steps");
  await page.keyboard.type("3\n");
  await app.ends("stopped");
  await page.keyboard.press("ArrowRight");
  expect(await app.queens()).toEqual(["a3"]);
  await page.keyboard.press("End");
  await app.ends("none");
  await page.keyboard.press("Home");
  await app.shows("tried", 0);
  await page.keyboard.press("Space");
  await expect(app.summary).not.toHaveAttribute("data-outcome");
  await page.keyboard.press("Space");
  await app.ends("stopped");
});

test("the knight's search, by mouse", async ({ app }) => {
  await app.open("#/knight/steps?board=4x4&start=b3");
  await app.button("Next dead end").click();
  await expect(sentence(app)).toContainText("Dead end");
  await expect(app.panel.getByRole("list", { name: "Moves from" })).toContainText(/off the board.*visited|visited.*off the board/);
  await app.button("Step forward").click();
  await expect(sentence(app)).toHaveText("The move to c1 led to no tour, so it is taken back.");
  await app.button("To the end").click();
  await app.ends("none");
  await app.shows("placed", 1500);
  await app.open("#/knight/steps?board=5x5&step=found");
  await app.shows("placed", 72508);
  expect(isTour(5, 5, (await app.ride()).map(fromName))).toBe(true);
});

test("Warnsdorff's rule, by keyboard alone", async ({ app, page }) => {
  await app.open("#/knight/steps");
  for (const key of ["8", "Tab", "Tab", "W", "Enter"]) await page.keyboard.press(key);
  await expect(app.square("b3")).toHaveText("5");
  await page.keyboard.press("End");
  await app.ends("found");
  await page.keyboard.press("ArrowLeft");
  await app.shows("placed", 62);
});

test("a textbook search that gets nowhere says so, and offers the cut", async ({ app }) => {
  await app.open("#/knight/steps?board=8x8&step=end");
  await expect(app.panel).toContainText("steps without a tour");
  await app.button("Pause").click();
  await app.ends("stopped");
  await app.panel.getByRole("link", { name: "Cut hopeless branches" }).click();
  await expect(app.field("method")).toHaveValue("pruned");
  await app.button("Next solution").click();
  await app.ends("found");
  await app.shows("placed", 76);
});

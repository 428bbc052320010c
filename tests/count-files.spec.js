// A count moves between the browser and the command as a file.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { expect, LONG_WORK, test } from "./support/app.js";
import { published } from "./support/published.js";

const [JOINED, BACKTRACKED, FROM_POSITION, ONE_PART] = readFileSync("tests/released/count-files.txt", "utf8").split("\n");

const qk = (...words) => execFileSync("target/debug/qk", words, { encoding: "utf8", stdio: "pipe" }).trim();
const choose = (page, text) => page.setInputFiles("input[type=file]", { name: "count.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
const stored = (page) => page.evaluate(() => Object.entries(localStorage).filter(([key]) => key.includes(".count.")));

test("a count goes from the page to the command, and comes back as a result", async ({ app, page }, info) => {
  await app.open("#/queens/count?n=19&lang=en");
  await app.button("Count now").click();
  await expect(app.button("Download this count")).toBeVisible();
  await app.button("Stop").click();
  const { name, text } = await app.downloadFile("count");
  expect(name).toBe("queens-19-count.txt");
  expect(text).toMatch(/ items=[1-9]/);

  const state = info.outputPath(name);
  writeFileSync(state, text);
  expect(qk("queens", "count", "19", "--state", state)).toBe(published(19).all);
  await page.evaluate(() => localStorage.clear());
  await app.open("#/queens/count?lang=en");
  await page.setInputFiles("input[type=file]", state);
  await expect(app.summary).toHaveText("4,968,057,848 solutions, counted earlier");
  await page.reload();
  await app.shows("distinct", published(19).distinct);
  expect(await app.download("count")).toBe(readFileSync(state, "utf8"));
});

test("each released file resumes, also as Windows saves it, and an earlier one sets nothing back", async ({ app, page }) => {
  await app.open("#/queens/count?lang=en");
  for (const [file, count, title] of [
    [Buffer.from(`\ufeff${JOINED}\r\n`, "utf16le"), published(19).all, "19 queens"],
    [BACKTRACKED, published(16).all, "16 queens"],
    [FROM_POSITION, qk("queens", "count", "16", "--queens", "b4", "--blocked", "a1,c3"), "2 squares blocked"],
  ]) {
    await choose(page, file);
    await expect(app.summary).toHaveAttribute("data-count", count, LONG_WORK);
    await expect(app.panel).toContainText(title);
    await expect(app.panel).toContainText("carries on from saved progress");
  }
  await choose(page, JOINED);
  await expect(app.summary).toHaveText("4,968,057,848 solutions, counted earlier");
});

test("a file that is damaged, foreign, a part or the command's alone is refused, and nothing is stored", async ({ app, page }, info) => {
  // The command writes its state before it counts.
  const state = info.outputPath("25.txt");
  expect(() => execFileSync("target/debug/qk", ["queens", "count", "25", "--threads", "1", "--state", state], { timeout: 3000 })).toThrow();
  await app.open("#/queens/count?lang=en");
  for (const [text, cause] of [
    [JOINED.replace("all=4", "all=5"), "damaged"],
    ["<b>column,row</b>", "not the file of a count"],
    [JOINED.replace("version=1", "version=2"), "later version"],
    [JOINED.padEnd(200_000), "not the file of a count"],
    [ONE_PART, "qk sum"],
    [readFileSync(state), "Open it with the command"],
  ]) {
    await choose(page, text);
    await expect(page.locator("[data-outcome=refused]")).toContainText(new RegExp(`^count.txt: .*${cause}`));
  }
  expect(await stored(page)).toEqual([]);
});

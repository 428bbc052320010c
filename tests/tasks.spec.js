// The Check pages: tasks, causes, classes, and correcting the reading. The checker's own tests go through every kind of text.
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { expect, test } from "./support/app.js";
import { exhaustMemory } from "./support/memory.js";

const SAMPLES = "checker/tests/answers/tasks";
const sample = (name) => readFileSync(`${SAMPLES}/${name}`, "utf8");
const paste = (app, text) => app.field("position").fill(text);
const asFiles = (texts) => Object.entries(texts).map(([name, text]) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) }));
const open = (app, texts) => app.page.setInputFiles("input[type=file]", asFiles(texts));
const hasVerdict = (app, verdict) => expect(app.summary).toHaveAttribute("data-verdict", verdict);
const row = (app, name) => app.panel.locator("table[data-marks] tr").filter({ has: app.page.getByRole("button", { name, exact: true }) });
const WORKBOOK = "PK\x03\x04\x14\0\x06\0\x08\0\0\0!\0[Content_Types].xml";

test("every sample gets its expected markup", async ({ app, page }) => {
  for (const line of sample("expected.tsv").trim().split("\n").slice(1)) {
    const [file, address, expected] = line.split("\t");
    await app.open(`#/${address}`);
    await page.setInputFiles("input[type=file]", `${SAMPLES}/${file}`);
    await expect(app.summary, file).toHaveAttribute("data-verdict");
    for (const [name, value] of expected.split(" ").map((pair) => pair.split("="))) {
      const [columns, rows = columns] = value.split("x");
      if (name === "size") await expect(app.panel.locator("table[data-board] td[data-square]"), file).toHaveCount(columns * rows);
      else if (name === "verdict" || name === "cause") await expect(app.summary, file).toHaveAttribute(`data-${name}`, value);
      else await app.shows(name, value);
    }
  }
});

test("a teacher sets a task on the board, and its link holds answers against it", async ({ app, page }) => {
  await app.open("#/queens/check");
  await app.field("want").selectOption("one");
  await app.enter("n", 4);
  await app.square("b4").click();
  await app.square("a1").click();
  await expect(app.square("a1")).toHaveAttribute("data-given");
  await app.square("a1").click();
  await expect(page).toHaveURL(/check\?n=4&want=one&queens=b4&blocked=a1$/);
  await app.open(new URL(page.url()).hash);
  await paste(app, "3 1 4 2");
  await expect(app.summary).toContainText("The given queen on b4 is missing.");
  await paste(app, "2 4 1 3");
  await hasVerdict(app, "right");

  await app.open("#/knight/check?board=3");
  await app.button("Holes").click();
  await app.square("b2").click();
  await expect(page).toHaveURL(/holes=b2/);
  await paste(app, "1 4 7\n6 x 2\n3 8 5");
  await hasVerdict(app, "right");
});

test("the task is what its fields show, even before it is sent; and no other page's board becomes one", async ({ app, page }) => {
  await app.open("#/queens/play?n=6");
  await app.goBy("Check");
  await paste(app, "Total: 92");
  await expect(app.refusal).toContainText("not for which board");
  await expect(app.field("position")).toHaveAttribute("aria-invalid", "true");
  const checkAgain = () => page.getByRole("button", { name: "Check", exact: true }).click();
  await app.field("n").fill("eight");
  await checkAgain();
  await expect(app.field("n")).toHaveAttribute("aria-invalid", "true");
  await expect(app.summary).toContainText("The new text could not be checked.");
  await app.field("n").fill("8");
  await checkAgain();
  await expect(app.summary).toHaveText("The count is right: 92 for 8 queens.");
  await expect(page).toHaveURL(/check\?n=8$/);
});

test("each cause links to a step on which the line that it quotes is in the program", async ({ app, page }) => {
  for (const [address, file, words] of [
    ["queens/check?n=6", "one-diagonal", /attack/],
    ["queens/check?n=6", "neighbours-only", /attack/],
    ["queens/check?n=8&want=all", "edge-missed", /h8/],
    ["queens/check?n=8&want=all", "shared-list", /back/i],
    ["knight/check?board=5", "no-undo", /back/i],
    ["knight/check?board=5", "wraps", /board/],
  ]) {
    await app.open(`#/${address}`);
    await paste(app, sample(`cause-${file}.txt`));
    await expect(app.summary).toContainText("Likely cause");
    const line = await app.panel.locator(".cause code").textContent();
    await app.panel.getByRole("link", { name: "Watch the step" }).click();
    await expect(page).toHaveURL(/steps\?.*step=\d+/);
    await expect(app.panel).toContainText(line);
    await expect(app.panel.locator(".commentary"), file).toContainText(words);
  }
});

test("a missing answer is given as the text would have it", async ({ app }) => {
  await app.open("#/queens/check?want=all");
  await paste(app, "Found: (Q0=1, Q1=3, Q2=0, Q3=2)");
  await hasVerdict(app, "wrong");
  await expect(app.panel.locator("[data-missing]")).toHaveText("(Q0=2, Q1=0, Q2=3, Q3=1)");
});

test("a text that is not understood is not called wrong, and its reading can be corrected", async ({ app, page }) => {
  const marked = () => app.panel.locator("[data-reading] mark").allTextContents();
  await app.open("#/knight/check");
  await paste(app, "2 3 3 2\n2 2 2 2\n2 3 3 2\n\nThe tour:\n3 6 11 8 ok\n12 9 2 5 ok\n1 4 7 10 7");
  await expect(app.summary).toHaveAttribute("data-outcome", "refused");
  await expect(app.summary).not.toHaveAttribute("data-verdict");
  await app.enter("lines", "six");
  await expect(app.panel).toContainText("“six” are no line numbers");
  await app.enter("lines", "6 - 7");
  await expect.poll(marked).toEqual(["3 6 11 8", "12 9 2 5"]);
  await expect(app.field("lines")).toBeFocused();

  await app.goBy("Queens");
  await paste(app, "<r0c1><r1c3><r2c0><r3c2>");
  await (await app.uncover(app.field("notation"))).selectOption({ label: "Pairs: (0, 1)" });
  await hasVerdict(app, "right");
  await app.field("first").selectOption({ label: "column first" });
  await expect.poll(() => app.queens()).toEqual(["b4", "d3", "a2", "c1"]);
  await app.field("counting").selectOption({ label: "from 1" });
  await expect(app.summary).toContainText("lies outside");
  await expect.poll(() => page.workers()).toEqual([]);
});

test("a reading under which the text is right is offered", async ({ app }) => {
  await app.open("#/knight/check?board=5&start=a1");
  await paste(app, sample("tour-from-another-start.txt"));
  await hasVerdict(app, "wrong");
  await app.button("Read it that way").click();
  await hasVerdict(app, "right");
  await expect(app.field("direction")).toHaveValue("from the bottom");

  await app.open("#/knight/check");
  await paste(app, sample("ride-with-a-cross-left.txt"));
  await app.button("They are holes").click();
  await expect(app.summary).toContainText("The board has 1 hole.");
});

test("a class gets a row for each file, whatever is in the others", async ({ app, page }) => {
  const all = sample("claim-contradicts-answers.txt").replace(": 5", ": 4");
  await app.open("#/queens/check?n=6&want=all");
  await open(app, {
    "right.txt": all,
    "=1+1.txt": sample("cause-one-diagonal.txt"),
    "<b>.xlsx": WORKBOOK,
    "huge.txt": "1 ".repeat(10_000_001),
    "late.txt": `0 0 0 0 0 1\n${all}`,
  });
  await expect(app.summary).toHaveText("5 files: 2 wrong, 2 not checked, 1 right.");
  const rows = await app.panel.locator("[data-file]").evaluateAll((rows) => rows.map(({ dataset }) => [dataset.file, dataset.verdict]));
  expect(rows).toEqual([["right.txt", "right"], ["=1+1.txt", "wrong"], ["<b>.xlsx", "refused"], ["huge.txt", "refused"], ["late.txt", "wrong"]]);
  await expect(row(app, "=1+1.txt")).toContainText("Only one of the two diagonals");
  await expect(row(app, "<b>.xlsx")).toContainText("Save it as CSV");
  await expect(row(app, "huge.txt")).toContainText("20 MB");

  await row(app, "=1+1.txt").click();
  await expect(app.summary).toHaveAttribute("data-cause", "one-diagonal");
  await row(app, "late.txt").getByRole("button").press("Enter");
  await expect(app.summary).toContainText("late.txt: Line 1 is wrong");
  await app.enter("lines", "2-");
  await expect(row(app, "late.txt")).toHaveAttribute("data-verdict", "right");

  await app.goBy("Solve", "Check");
  const lines = (await app.download("csv")).split("\n");
  expect(lines[0]).toBe("file,verdict,cause,size,answers,right,wrong,unfinished,repeated,missing,summary");
  expect(lines[2]).toMatch(/^'=1\+1\.txt,wrong,one-diagonal,6x6,83,4,79,0,0,0,"Line 1, /);
  expect(lines[5]).toMatch(/^late\.txt,right,/);
  await expect(page.locator(".check")).toContainText("5 files");
});

test("files can be dropped anywhere on the page", async ({ app, page }) => {
  await app.open("#/queens/check");
  await app.field("position").waitFor();
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    for (const [name, text] of [["a.txt", "2 4 1 3"], ["b.txt", "1 2 3 4"]]) transfer.items.add(new File([text], name));
    return transfer;
  });
  await page.dispatchEvent("h1", "drop", { dataTransfer });
  await expect(app.summary).toHaveText("2 files: 1 wrong, 1 right.");
});

test("a file that ends its worker spoils only its own row", async ({ app, context }) => {
  await exhaustMemory(context, "reader");
  await app.open("#/queens/check");
  await open(app, { "a.txt": "2 4 1 3", "b.txt": "1 2 3 ".repeat(600_000), "c.txt": "3 1 4 2" });
  await expect(app.summary).toHaveText("3 files: 1 not checked, 2 right.");
  await expect(row(app, "b.txt")).toContainText("broke off");
});

test("Check takes the opened file again, until the box is cleared or typed in", async ({ app, page }) => {
  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  await app.open("#/queens/check");
  await paste(app, "1 2 3 4");
  await hasVerdict(app, "wrong");
  await open(app, { "mine.txt": "2 4 1 3" });
  await hasVerdict(app, "right");
  await press("Check");
  await expect(app.panels).toHaveCount(3);
  await hasVerdict(app, "right");
  await press("Clear the box");
  await expect(app.field("position")).toHaveValue("");
  await page.keyboard.type("[1, 3, 0, -1]");
  await press("Check");
  await hasVerdict(app, "unfinished");
});

test("typing a correction goes on undisturbed when its result comes", async ({ app, page }) => {
  await app.open("#/queens/check");
  await paste(app, "2 4 1 3\n1 2 3 4");
  await (await app.uncover(app.field("lines"))).fill("9");
  await page.keyboard.press("Tab");
  await page.keyboard.type("ab");
  await expect(app.summary).toHaveAttribute("data-outcome", "refused");
  await page.keyboard.type("c");
  await expect(app.field("after")).toHaveValue("abc");
  await app.field("after").fill("");
  await app.field("lines").fill("");
  await page.keyboard.press("Tab");
  await hasVerdict(app, "wrong");
  await expect(app.field("after")).toBeFocused();
});

test("a row keeps its mark when its file is gone, and its correction when another is opened", async ({ app, page }, testInfo) => {
  const paths = Object.entries({ "a.txt": "2 4 1 3\n1 2 3 4", "b.txt": "3 1 4 2" }).map(([name, text]) => {
    writeFileSync(testInfo.outputPath(name), text);
    return testInfo.outputPath(name);
  });
  await app.open("#/queens/check");
  await page.setInputFiles("input[type=file]", paths);
  await row(app, "a.txt").click();
  await (await app.uncover(app.field("lines"))).fill("1");
  rmSync(paths[1]);
  await row(app, "b.txt").click();
  await expect(app.summary).toContainText("b.txt: The file could not be opened");
  await expect(row(app, "a.txt")).toHaveAttribute("data-verdict", "right");
  await expect(row(app, "b.txt")).toHaveAttribute("data-verdict", "right");
});

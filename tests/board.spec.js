// The feel of a chessboard.
import { expect, test } from "./support/app.js";
import { ON_A_PHONE } from "./support/layout.js";
import { PAGES, withSize } from "./support/pages.js";
import { drawSlowly } from "./support/slow-drawing.js";

async function centreOf(app, square) {
  const { x, y, width, height } = await app.square(square).boundingBox();
  return [x + width / 2, y + height / 2];
}

async function dragByMouse(app, from, to) {
  await app.page.mouse.move(...(await centreOf(app, from)));
  await app.page.mouse.down();
  await app.page.mouse.move(...(Array.isArray(to) ? to : await centreOf(app, to)), { steps: 4 });
  await app.page.mouse.up();
}

const colourOf = (locator) => locator.evaluate((element) => getComputedStyle(element).backgroundColor.match(/\d+/g).map(Number));

/** The relative luminance of WCAG, with the 0.05 that its contrast ratio adds. */
function luminance(colour) {
  const [red, green, blue] = colour.map((channel) => ((channel / 255 + 0.055) / 1.055) ** 2.4);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
}

test("the first screen of Play starts a game with the square chosen on it", async ({ app, page }) => {
  for (const [path, query] of [["#/queens/play", "n=8&queens=c3"], ["#/knight/play", "board=8x8&moves=c3"]]) {
    await app.open(path);
    await page.locator("[data-square=c3]").click();
    await expect(page).toHaveURL(`${app.url}${path}?${query}`);
    await app.ends("found");
  }
});

test("a queen is dragged in one move, and returns from where she may not go", async ({ app, page }) => {
  await app.open("#/queens/play?n=8&queens=b4,d5&blocked=h8");
  await app.ends("found");
  await dragByMouse(app, "b4", "g1");
  await expect(page).toHaveURL(/queens=d5,g1&/);
  for (const refused of ["d5", "h8", [5, 300]]) await dragByMouse(app, "g1", refused);
  expect(await app.queens()).toEqual(["d5", "g1"]);
  expect(await app.square("g1").locator(".piece").boundingBox()).toEqual(await app.square("g1").boundingBox());
  // A shaky click is a click.
  await dragByMouse(app, "d5", (await centreOf(app, "d5")).map((place) => place + 7));
  await expect(page).toHaveURL(/queens=g1&/);
  await app.button("Undo").click();
  await app.button("Undo").click();
  await expect(page).toHaveURL(/queens=b4,d5&/);
});

test("the knight glides from the square that it left, unless motion is unwanted", async ({ app, page }) => {
  const startOfGlide = () =>
    page.evaluate(async () => {
      document.querySelector("[aria-label='Step forward']").click();
      await new Promise((resolve) => new MutationObserver(resolve).observe(document.body, { subtree: true, childList: true }));
      const piece = document.querySelector("td .piece");
      const [glide] = piece.getAnimations();
      if (!glide) return null;
      glide.currentTime = 0;
      return JSON.parse(JSON.stringify(piece.getBoundingClientRect()));
    });
  await app.open("#/knight/tour?board=8&at=1");
  expect(await startOfGlide()).toMatchObject(await app.square("a1").boundingBox());
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await startOfGlide()).toBeNull();
});

test("a visited square takes back several moves only when it is chosen again", async ({ app, page }) => {
  await app.open("#/knight/play?board=5&moves=a1");
  await app.button("Solve").click();
  await expect(app.summary).toContainText("tour!");
  const tour = await app.knightPath();
  await app.square(tour[1]).click();
  await expect(app.panel.getByRole("status")).toHaveText(`Choose ${tour[1]} once more to take back 24 moves.`);
  await app.square(tour[20]).click();
  await expect(app.panel.getByTitle("would be taken back")).toHaveCount(5);
  expect(await app.knightPath()).toEqual(tour);
  await app.square(tour[20]).click();
  await expect(app.panel.getByRole("status")).toHaveText("5 moves taken back. Undo restores them.");
  await app.square(tour[19]).click();
  await expect(page).toHaveURL(new RegExp(`moves=${tour.slice(0, 19)}$`));
});

test("a hinted square gets its queen while Block squares is on", async ({ app, page }) => {
  await app.open("#/queens/play?n=4&queens=b4");
  await page.getByLabel("Block squares").check();
  await app.button("Hint").click();
  await app.panel.locator("[data-mark=chosen]").click();
  await expect(page).toHaveURL(/queens=b4,\w\d$/);
  await app.square("a1").click();
  await expect(page).toHaveURL(/blocked=a1$/);
});

for (const colorScheme of ["light", "dark"]) {
  test(`${colorScheme}: free squares, visited ones and a win stand out`, async ({ app, page }) => {
    await page.emulateMedia({ colorScheme });
    await app.open("#/queens/play?n=4&queens=b4,d3,a2");
    await app.ends("found");
    const [darkestFree, lightestAttacked] = await Promise.all([app.square("c1"), app.square("a4")].map(colourOf));
    expect(luminance(darkestFree) / luminance(lightestAttacked)).toBeGreaterThan(1.5);

    const whileOpen = await colourOf(app.summary);
    await app.square("c1").click();
    await expect(app.summary).toContainText("Solved!");
    const [darker, lighter] = [whileOpen, await colourOf(app.summary)].map(luminance).sort();
    expect(lighter / darker).toBeGreaterThan(4);

    await app.open("#/knight/play?board=8&moves=a1,b3,c5");
    for (const visited of ["a1", "b3"]) {
      const [red, , blue] = await colourOf(app.square(visited));
      expect(blue).toBeGreaterThan(red);
    }
  });
}

test("a tour is shown as lines, numbers or both, and the address keeps the choice", async ({ app, page }) => {
  const expectShown = async (hasLines, hasNumbers) => {
    await expect(app.panel.locator(".lines")).toBeVisible({ visible: hasLines });
    await expect(app.square("c3").locator("span")).toHaveCSS("opacity", hasNumbers ? "1" : "0");
  };
  await app.open("#/knight/tour?board=8");
  await expectShown(true, true);
  await page.getByLabel("Numbers").check();
  await expectShown(false, true);
  await page.getByLabel("Lines").check();
  await app.square("d4").click();
  await expect(page).toHaveURL(/start=d4&show=lines$/);
  await page.reload();
  await expectShown(true, false);
});

test("a large board names its squares in one way", async ({ app }) => {
  await app.open("#/knight/tour?board=1000&start=zx300");
  await app.enter("square", "703, 300");
  await expect(app.field("start")).toHaveValue("(700\u00a0|\u00a0300)");
  await expect(app.panel.locator("caption")).toContainText("(703 | 300)");
  const labels = await app.panel.locator("td[data-square]").evaluateAll((squares) => squares.map((square) => square.ariaLabel));
  expect([await app.panel.innerText(), ...labels].join(" ")).not.toMatch(/\b[a-z]+\d+\b/);
  await app.field("start").press("Enter");
  await expect(app.panels).toHaveCount(2);
  await expect(app.square("zx300")).toHaveAttribute("data-step", "1");
});

test.describe("on a touch screen", () => {
  test.use(ON_A_PHONE);

  test("the knight is dragged by a finger, and the next tap counts", async ({ app, page }) => {
    await app.open("#/knight/play?board=8&moves=d4");
    await app.ends("found");
    await app.swipe(await centreOf(app, "d4"), await centreOf(app, "e6"));
    await expect(page).toHaveURL(/moves=d4,e6$/);
    await app.square("g7").tap();
    await expect(page).toHaveURL(/moves=d4,e6,g7$/);
  });

  test("no text speaks of clicks or keys, and Solve is far from Hint", async ({ app, page }) => {
    for (const hash of ["#/knight/tour?board=1000", "#/knight/tour?board=7&start=b1", ...PAGES.map(withSize)]) {
      for (const language of ["de", "en"]) {
        await app.open(`${hash}&lang=${language}`);
        await expect(app.summary).toHaveAttribute("data-outcome");
        await expect(page.locator("main")).not.toContainText(/[ck]lick|Ctrl|Strg|Keys|Tasten|Maus/i);
      }
    }
    await app.open("#/knight/play?board=4&lang=en");
    const [hint, solve] = await Promise.all(["Hint", "Solve"].map((name) => app.button(name).boundingBox()));
    expect(solve.y - hint.y).toBeGreaterThan(2 * hint.height);
  });

  test("Start closes the keyboard, and the formula's field has one with ^", async ({ app }) => {
    await app.open("#/queens/build");
    await expect(app.field("n")).not.toHaveAttribute("inputmode");
    await app.enter("n", "10^15");
    await expect(app.panel).toBeFocused();
  });
});

test("a result's summary never stands beside an empty board, however slowly it is drawn", async ({ app, page }) => {
  await drawSlowly(page);
  await page.addInitScript(() => {
    window.emptyBoards = 0;
    new MutationObserver(() => {
      const isFound = document.querySelector(".summary[data-outcome=found]");
      if (isFound && !document.querySelector("[data-panel] td[data-step]")) window.emptyBoards++;
    }).observe(document, { subtree: true, childList: true, attributes: true });
  });
  await app.open("#/knight/tour?board=8");
  await expect(app.square("a1")).toHaveAttribute("data-step", "1");
  expect(await page.evaluate(() => window.emptyBoards)).toBe(0);
});

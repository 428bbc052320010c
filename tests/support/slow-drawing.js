/** Makes Yew take every drawing for a slow one, so that it pauses wherever it may: before its effects, say. */
export const drawSlowly = (page) =>
  page.addInitScript(() => {
    const now = Date.now;
    let calls = 0;
    Date.now = () => now() + 20 * calls++;
  });

/** Keeps Yew in its first pause after it has drawn what the selector matches. The returned function lets it go on. */
export async function pauseOnceDrawn(page, selector) {
  await drawSlowly(page);
  await page.addInitScript((selector) => {
    const released = new Promise((resolve) => (window.release = resolve));
    const { setTimeout } = window;
    window.setTimeout = (run, ms) => setTimeout(document.querySelector(selector) ? () => released.then(run) : run, ms);
  }, selector);
  return () => page.evaluate(() => window.release());
}

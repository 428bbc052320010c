/** Makes Yew take every drawing for a slow one, so that it pauses wherever it may: before its effects, say. */
export const drawSlowly = (page) =>
  page.addInitScript(() => {
    const now = Date.now;
    let calls = 0;
    Date.now = () => now() + 20 * calls++;
  });

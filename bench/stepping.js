import assert from "node:assert";
import { ms, report } from "./stopwatch.js";

export default async function measure(watch) {
  for (const query of ["queens/steps?n=16", "knight/steps?board=8x8", "knight/steps?board=11x11&start=b1&method=warnsdorff"]) {
    await watch.open(`#/${query}&step=1000000`);
    await watch.page.locator("[data-outcome=stopped]").waitFor();
    const { slowest, caption } = await watch.page.evaluate(async () => {
      let slowest = 0;
      for (let press = 0; press < 30; press++) {
        await new Promise((resolve) => setTimeout(resolve, 30));
        const start = performance.now();
        document.querySelector("[aria-label='Step back']").click();
        await Promise.resolve();
        document.body.getBoundingClientRect();
        slowest = Math.max(slowest, performance.now() - start);
      }
      return { slowest, caption: document.querySelector("caption").textContent };
    });
    assert.equal(caption, "Step 999,970");
    report(`${query.split("&")[0]}, slowest step back near 10^6`, ms(slowest), "one frame, 16.7 ms");
  }
}

import { median, ms, report, times } from "./stopwatch.js";

export default async function measure(watch) {
  const random = (n) => median(3, () => watch.fromStart("#/queens/build?seed=1", { n }, "[data-outcome=found]"));
  const [million, tenMillion] = [await random(1e6), await random(1e7)];
  report("random solution, n = 10^6, found and verified", ms(million), "about 1,000 ms");
  report("random solution, n = 10^7", `${ms(tenMillion)}, ${times(tenMillion / million)} as long`, "about 10 ×");
  report("random solution, n = 10^7, longest task", await watch.longestTask());
}

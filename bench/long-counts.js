import { count } from "./counting.js";
import { ms, report } from "./stopwatch.js";

// With the tests and the section before, both methods have then given every published figure up to n = 20.
export default async function measure(watch) {
  for (const [n, method] of [[19, "join"], [20, "join"], [20, "backtracking"]]) {
    report(`n = ${n} by ${method} on all cores, as published`, ms(await count(watch, n, "", method)));
  }
}

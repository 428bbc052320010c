import { count } from "./counting.js";
import { ms, report } from "./stopwatch.js";

// With the tests and the section "counting", both methods have then given every published figure up to n = 20.
export default async function measure(watch) {
  for (const method of ["join", "backtracking"]) {
    report(`n = 20 by ${method} on all cores, as published`, ms(await count(watch, 20, "", method)));
  }
}

import { count } from "./counting.js";
import { ms, report } from "./stopwatch.js";

// The first count past 2^32, and the first with wide lanes.
export default async function measure(watch) {
  report("n = 19 on all cores, four figures as published", ms(await count(watch, 19, "")));
}

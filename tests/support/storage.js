import { readFileSync } from "node:fs";

/** Fills the storage as release 810efcd left it: German chosen, and 19 queens counted to 99 %. */
export async function restoreReleasedStorage(app) {
  await app.open();
  const stored = JSON.parse(readFileSync("tests/released/storage.json", "utf8"));
  await app.page.evaluate((stored) => Object.assign(localStorage, stored), stored);
}

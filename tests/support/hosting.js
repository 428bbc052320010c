// Tests with a host of their own, and with the offline store switched on.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { appendFileSync, cpSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { App, expect, test as base } from "./app.js";
import { releaseIn, serve } from "./server.js";

const sha256 = (bytes) => createHash("sha256").update(bytes).digest("hex");

export const test = base.extend({
  /** The unpacked archive on a server that the test may change or stop. */
  // eslint-disable-next-line no-empty-pattern -- Playwright demands the pattern
  host: async ({}, use, testInfo) => {
    const folder = testInfo.outputPath("unpacked");
    mkdirSync(folder, { recursive: true });
    execFileSync("tar", ["-xzf", "queens-and-knights.tar.gz", "-C", folder]);
    const host = await serve(folder);
    await use(host);
    host.close();
  },
  serviceWorkers: "allow",
  app: async ({ page, host, errors }, use) => use(Object.assign(new App(page, host.url), { errors })),
});

export const NEXT = "release-next";
export const isKeptForOffline = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
export const storedReleases = (page) => page.evaluate(async () => (await caches.keys()).map((name) => name.split(" ").at(-1)));

/** The waiting release takes over once no tab uses the old one, so this watches from outside the site's folder. */
export async function awaitTakeOver(page, host) {
  const outside = new URL("/outside", host.url).href;
  await page.route(outside, (route) => route.fulfill({ contentType: "text/html", body: '<link rel="icon" href="data:,">' }));
  await page.goto(outside);
  const hasTakenOver = async (scope) => {
    const { waiting, active } = await navigator.serviceWorker.getRegistration(scope);
    return !waiting && active.state === "activated";
  };
  await expect.poll(() => page.evaluate(hasTakenOver, host.url)).toBe(true);
}

/** A copy of the site as the next build would name it, with a style that tells it apart. */
export function nextBuild(folder) {
  const [copy, release] = [`${folder}-next`, releaseIn(folder)];
  cpSync(folder, copy, { recursive: true });
  renameSync(join(copy, release), join(copy, NEXT));
  appendFileSync(join(copy, NEXT, "styles.css"), "h1 { opacity: 0.99 }");
  const [oldHash, newHash] = [join(folder, release), join(copy, NEXT)].map((path) => sha256(readFileSync(join(path, "styles.css"))));
  for (const file of ["index.html", "sw.js"].map((name) => join(copy, name))) {
    writeFileSync(file, readFileSync(file, "utf8").replaceAll(release, NEXT).replace(oldHash, newHash));
  }
  return copy;
}

// Drives WebKitGTK, Safari's engine, by plain WebDriver. It needs a screen, which Xvfb provides.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect } from "./app.js";

const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";
export const ENTER = "\uE007";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Runs `use` with a browser whose home, and place for downloads, is that folder. */
export async function withWebKit(home, use) {
  mkdirSync(join(home, ".config"), { recursive: true });
  writeFileSync(join(home, ".config/user-dirs.dirs"), `XDG_DOWNLOAD_DIR="${home}"\n`);
  const screen = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp"], { stdio: ["ignore", "pipe", "ignore"] });
  const [display, port] = [String(await once(screen.stdout, "data")).trim(), await freePort()];
  const env = { PATH: process.env.PATH, HOME: home, DISPLAY: `:${display}`, LANG: "C.UTF-8", WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], { env, stdio: "ignore", detached: true });
  const send = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  };
  try {
    await expect(() => send("GET", "/status")).toPass({ timeout: 60_000 });
    const { sessionId } = await send("POST", "/session", { capabilities: { alwaysMatch: { timeouts: { implicit: 60_000 } } } });
    const command = (path, body = {}) => send("POST", `/session/${sessionId}/${path}`, body);
    /** Waits for an element and acts on it. If the page replaces it in between, nothing was done, so its successor is taken. */
    const withElement = async (selector, act = () => {}) => {
      try {
        return await act((await command("element", { using: "css selector", value: selector }))[ELEMENT]);
      } catch (error) {
        if (!error.message.includes("stale element reference")) throw error;
        return withElement(selector, act);
      }
    };
    await use({
      goto: (url) => command("url", { url }),
      waitFor: (selector) => withElement(selector),
      click: (selector) => withElement(selector, (id) => command(`element/${id}/click`)),
      type: (selector, text) => withElement(selector, (id) => command(`element/${id}/value`, { text })),
      evaluate: (script, ...args) => command("execute/sync", { script: `return (${script})(...arguments)`, args }),
      enterFrame: () => command("frame", { id: 0 }),
      screenshot: () => send("GET", `/session/${sessionId}/screenshot`),
    });
  } finally {
    // The driver's group holds the browser too.
    process.kill(-driver.pid);
    screen.kill();
  }
}

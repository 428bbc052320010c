import { readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const FOLDER = "/some/folder/";
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/** The name of the folder in which a built site keeps its release. */
export const releaseIn = (folder) => readdirSync(folder).find((name) => name.startsWith("release-"));

/** Serves a directory from a sub-folder, on loopback. Its `root` may be changed while it runs. */
export async function serve(root) {
  const site = { root };
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://localhost").pathname.replace(/\/$/, "/index.html");
    const file = path.startsWith(FOLDER) && (await readFile(join(site.root, path.slice(FOLDER.length))).catch(() => null));
    response.writeHead(file ? 200 : 404, { "content-type": TYPES[extname(path)] ?? "text/plain" }).end(file || "");
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  site.url = `http://127.0.0.1:${server.address().port}${FOLDER}`;
  site.close = () => server.close().closeAllConnections();
  return site;
}

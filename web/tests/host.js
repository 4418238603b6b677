// A plain host for the built site: in a folder, with no special headers, and with no type for WebAssembly.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const TARGET = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target");
export const SITE = join(TARGET, "web");

const FOLDER = "/games/2048/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

export async function startHost(site = SITE) {
  const host = { site, requests: [], isDown: false, headers: {}, holdBack: null, rewrite: (_, bytes) => bytes };
  const server = createServer(async (request, response) => {
    if (host.isDown) return request.socket.destroy();
    const path = new URL(request.url, "http://localhost").pathname;
    const name = path.slice(FOLDER.length) || "index.html";
    host.requests.push(`${request.method} ${name}`);
    if (path === "/blank") return response.writeHead(200, { "content-type": "text/html" }).end();
    const file = path.startsWith(FOLDER) && (await readFile(join(host.site, name)).catch(() => null));
    if (!file) return response.writeHead(404).end();
    const bytes = host.rewrite(name, file);
    response.writeHead(200, { "content-type": TYPES[extname(name)] ?? "application/octet-stream", ...host.headers });
    response.write(bytes.subarray(0, bytes.length / 2));
    while (host.holdBack?.test(name)) await sleep(20);
    response.end(bytes.subarray(bytes.length / 2));
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  host.origin = `http://127.0.0.1:${server.address().port}`;
  host.address = host.origin + FOLDER;
  host.close = () => {
    host.holdBack = null;
    server.close();
    server.closeAllConnections();
  };
  return host;
}

import { readFile } from "node:fs/promises";
import type { ServerResponse } from "node:http";
import { extname, resolve, sep } from "node:path";

const TYPES: Record<string, string> = {
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".webp": "image/webp",
  ".woff2": "font/woff2",
};
const PAGES: Record<string, string> = { "/": "/index.html", "/game": "/game.html" };

/** Stands in for every picture under icons/svg, which Foundry ships and the table cannot. */
const CORE_ICON = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64" width="64" height="64">
<circle cx="32" cy="32" r="30" fill="#5b564d"/><path d="M32 14l18 18-18 18-18-18z" fill="#d9d2c0"/></svg>`;

export interface Folders {
  systemId: string;
  systemDir: string;
  clientDir: string;
}

function read(path: string, { systemId, systemDir, clientDir }: Folders): Promise<Buffer> | string {
  if (/^\/icons\/svg\/[\w-]+\.svg$/.test(path)) return CORE_ICON;
  const prefix = `/systems/${systemId}`;
  const [root, rest] = path.startsWith(`${prefix}/`) ? [systemDir, path.slice(prefix.length)] : [clientDir, path];
  const file = resolve(root, `.${rest}`);
  if (!file.startsWith(resolve(root) + sep)) throw new Error("Outside the served folders.");
  return readFile(file);
}

export async function serveFile(url: string, response: ServerResponse, folders: Folders): Promise<void> {
  try {
    const asked = decodeURIComponent(url.split("?")[0] ?? "");
    const path = PAGES[asked] ?? asked;
    const body = await read(path, folders);
    response.writeHead(200, {
      "content-type": TYPES[extname(path)] ?? "text/plain; charset=utf-8",
      // The names under /assets hold a hash of their content.
      "cache-control": path.startsWith("/assets/") ? "max-age=86400" : "no-cache",
    });
    response.end(body);
  } catch {
    response.writeHead(404, { "content-type": "text/plain" }).end("Not found");
  }
}

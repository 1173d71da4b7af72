import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { startTable } from "../../../table/server/index.ts";

const root = mkdtempSync(join(tmpdir(), "table-test-"));
const [systemDir, clientDir] = ["system", "client"].map((name) => join(root, name));
for (const folder of [systemDir, clientDir]) mkdirSync(folder);
writeFileSync(join(root, "secret.txt"), "secret");
writeFileSync(
  join(systemDir, "system.json"),
  JSON.stringify({ id: "demo", version: "1.0.0", documentTypes: { Actor: { hero: {} } } }),
);
afterAll(() => rmSync(root, { recursive: true }));

const HERO = { _id: "hero000000000000", name: "Hero", type: "hero", ownership: { userPlayerAda001: 3 } };

async function open(options = {}) {
  const table = await startTable({ systemDir, clientDir, ...options });
  onTestFinished(() => table.close());
  return table;
}

/** Gives a function that sends one write and resolves with the server's reply. */
async function sit(table, user) {
  const socket = new WebSocket(`${table.url.replace("http", "ws")}socket?user=${user}`);
  await once(socket, "message");
  return async (action, documents, options = {}) => {
    const operation = { action, type: "Actor", parent: [], pack: null, documents, options };
    socket.send(JSON.stringify({ id: 1, request: { kind: "write", operation } }));
    return JSON.parse((await once(socket, "message"))[0]);
  };
}

async function statusOf({ url }, path, headers = {}) {
  const [response] = await once(get({ host: "127.0.0.1", port: new URL(url).port, path, headers }), "response");
  response.resume();
  return response.statusCode;
}

test("serves the system's folder and nothing beside it, to this computer only", async () => {
  const table = await open();
  expect(await statusOf(table, "/systems/demo/system.json")).toBe(200);
  for (const path of ["/systems/demo/../secret.txt", "/%2e%2e/secret.txt", "/%"])
    expect(await statusOf(table, path)).toBe(404);
  expect(await statusOf(table, "/systems/demo/system.json", { host: "other.invalid" })).toBe(403);
  const foreign = new WebSocket(`${table.url.replace("http", "ws")}socket?user=Ada`, {
    origin: "http://other.invalid",
  });
  await expect(once(foreign, "open")).rejects.toThrow();
});

test("refuses an undeclared subtype or a taken id, and then stores none of the batch", async () => {
  const table = await open({ world: { documents: { actors: [HERO] } } });
  const write = await sit(table, "Gamemaster");
  const fine = { name: "Fine", type: "hero" };
  expect((await write("create", [fine, { name: "Cart", type: "vehicle" }])).error).toMatch(/"vehicle" is not a/);
  expect((await write("create", [fine, HERO], { keepId: true })).error).toMatch(/already exists/);
  expect(table.save().documents.actors.map(({ name }) => name)).toEqual(["Hero"]);
});

test("stamps the real writer, and loads a saved world as it was", async () => {
  const table = await open({ world: { documents: { actors: [HERO] } }, settings: { odds: false } });
  const write = await sit(table, "Ada");
  await write("update", [{ _id: HERO._id, name: "Renamed", _stats: { lastModifiedBy: "userGamemaster01" } }]);
  const saved = JSON.parse(JSON.stringify(table.save()));
  expect(saved.documents.actors).toMatchObject([
    { name: "Renamed", _stats: { lastModifiedBy: "userPlayerAda001", systemVersion: "1.0.0" } },
  ]);
  expect(saved.settings).toEqual({ "demo.odds": false });
  expect((await open({ world: saved })).save()).toEqual(saved);
});

test("names what stops it from starting", async () => {
  await expect(open({ systemDir: clientDir })).rejects.toThrow(/system.json cannot be read/);
  await expect(open({ world: "adventure" })).rejects.toThrow(/no Adventure pack/);
  const port = Number(new URL((await open()).url).port);
  await expect(open({ port })).rejects.toThrow(`Port ${port} is in use`);
});

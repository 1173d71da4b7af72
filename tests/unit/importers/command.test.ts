import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, afterEach, expect, test, vi } from "vitest";
import { main } from "../../../tools/monsters.ts";
import samples from "../../fixtures/statblocks.json";

const folder = mkdtempSync(join(tmpdir(), "monsters-"));
afterAll(() => rmSync(folder, { recursive: true }));
afterEach(() => vi.restoreAllMocks());

async function run(content, ...options) {
  const file = join(folder, content === undefined ? "missing.txt" : "room.txt");
  if (content !== undefined) writeFileSync(file, content);
  const result = { out: "", err: "" };
  vi.spyOn(console, "error").mockImplementation((text) => (result.err += `${text}\n`));
  vi.spyOn(process.stdout, "write").mockImplementation((text, done) => {
    result.out += text;
    done();
  });
  const code = await main([...options, file]);
  return { ...result, code };
}

test("prints the samples as a JSON list, saved from Windows under a title", async () => {
  const { code, out, err } = await run(`\uFEFFLevel One\r\n${samples.map(({ text }) => text).join("\r\n")}\r\n`);
  expect(code).toBe(0);
  expect(JSON.parse(out)).toMatchObject(samples.map((sample) => sample.expect));
  expect(JSON.parse(out)[0].guesses).toEqual(["AC 6 is descending (unarmoured 9)."]);
  expect(err).toContain('line 1: left out as prose: "Level One"');
});

test("names a line that fails, prints the rest and exits non-zero", async () => {
  const { code, out, err } = await run("Orc: AC 6, HD 1\nWisp: AC 5, HD lots\n", "--ascending");
  expect(code).toBe(1);
  expect(JSON.parse(out)).toMatchObject([{ name: "Orc", ac: 6 }]);
  expect(err).toContain("line 2: Wisp: HD “lots” cannot be read");
});

test.each([
  [undefined, "no such file"],
  ["Once upon a time.", "No stat line was found"],
  ["x".repeat(1024 * 1024 + 1), "larger than 1 MB"],
  [Buffer.from([0x4f, 0x72, 0x63, 0x92, 0x73]), "not UTF-8"],
])("refuses file %#", async (content, message) => {
  expect(await run(content)).toMatchObject({ code: 1, err: expect.stringContaining(message) });
});

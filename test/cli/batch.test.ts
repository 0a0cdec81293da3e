import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import { fracas, scratchFolder, start } from "./fracas.ts";

const roll = (face: number) => JSON.stringify({ rule: "dice.roll", input: { expression: "1d6−1" }, dice: [face] });

const answers = (stdout: string) =>
  stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line))
    .map(({ outcome, error }) => outcome?.total ?? error.code);

const PATIENTLY = { timeout: 60_000 };
const SMALL_HEAP = { NODE_OPTIONS: "--max-old-space-size=128" };

test("answers a file's lines in order, skipping blank ones", () => {
  const file = join(scratchFolder(), "requests.jsonl");
  writeFileSync(file, `${roll(1)}\n\n  \n${roll(6)}`);
  const { status, stdout } = fracas(["batch", file]);
  expect([status, answers(stdout)]).toEqual([0, [0, 5]]);
});

test("goes on after refused lines, and ends with status 2", () => {
  const lines = ["{", "null", "[]", '{"__proto__":{"rule":"dice.roll"}}', roll(7), roll(2)];
  const { status, stdout, stderr } = fracas("batch", { input: lines.join("\n") });
  expect(answers(stdout)).toEqual([...Array(4).fill("bad-request"), "bad-draw", 1]);
  expect({ status, stderr }).toEqual({ status: 2, stderr: "" });
});

const TWO = `${roll(3)}\r\n${roll(4)}\r\n`;

test.each([
  ["a byte-order mark and CRLF", Buffer.from(`\ufeff${TWO}`)],
  ["carriage returns alone", Buffer.from(TWO.replaceAll("\n", ""))],
  ["UTF-16", Buffer.from(`\ufeff${TWO}`, "utf16le")],
  ["UTF-16 without a mark", Buffer.from(TWO, "utf16le")],
  ["big-endian UTF-16", Buffer.from(`\ufeff${TWO}`, "utf16le").swap16()],
  ["Windows-1252", Buffer.from(TWO.replaceAll("−", "\x96"), "latin1")],
])("reads %s", (_, input) => {
  expect(answers(fracas("batch", { input }).stdout)).toEqual([2, 3]);
});

test("answers each line as it arrives, even one cut inside a character", async () => {
  const { child, printed, ended } = start("batch");
  const second = Buffer.from(`${roll(4)}\n`);
  const cut = second.indexOf("−") + 1;
  child.stdin.write(Buffer.concat([Buffer.from(`${roll(3)}\n`), second.subarray(0, cut)]));
  await vi.waitUntil(() => printed.stdout.endsWith("\n"), PATIENTLY);
  child.stdin.end(second.subarray(cut));
  expect(answers((await ended).stdout)).toEqual([2, 3]);
});

test("refuses an endless line before it ends, and goes on", async () => {
  const { child, printed, ended } = start("batch", { env: SMALL_HEAP });
  const megabyte = Buffer.alloc(1 << 20, "x");
  for (let sent = 0; sent < 200; sent++) if (!child.stdin.write(megabyte)) await once(child.stdin, "drain");
  await vi.waitUntil(() => printed.stdout.includes("too-large"), PATIENTLY);
  child.stdin.end(`\n${roll(2)}\n`);
  expect(answers((await ended).stdout)).toEqual(["too-large", 1]);
});

test("refuses deep nesting, and goes on", () => {
  const nested = "[".repeat(400_000) + "]".repeat(400_000);
  const input = `${"[".repeat(999_999)}\n{"rule":"dice.roll","input":{"expression":${nested}}}\n${roll(2)}`;
  expect(answers(fracas("batch", { input, env: SMALL_HEAP }).stdout)).toEqual(["bad-request", "bad-input", 1]);
});

test("stops reading while nobody reads its answers", async () => {
  const { child, ended } = start("batch");
  await new Promise((answered) => child.stdout.once("data", answered) && child.stdin.write(`${roll(1)}\n`));
  child.stdout.pause();
  child.stdin.end(`${roll(1)}\n`.repeat(30_000));
  await setTimeout(1500);
  expect(child.stdin.writableFinished).toBe(false);
  child.stdout.resume();
  expect(answers((await ended).stdout)).toHaveLength(30_001);
});

test("ends quietly when its reader goes away", async () => {
  const { child, ended } = start("batch");
  child.stdout.once("data", () => child.stdout.destroy());
  child.stdin.write(`${roll(1)}\n`.repeat(30_000));
  expect(await ended).toMatchObject({ status: 0, stderr: "" });
});

test("answers in English unless a request or --lang says otherwise", () => {
  const env = { LANG: "fr_FR.UTF-8" };
  expect(fracas("batch", { input: roll(7), env }).stdout).toContain("has no face");
  expect(fracas("batch --lang fr", { input: roll(7) }).stdout).toContain("pas de face");
  expect(fracas("batch --lang fr", { input: '{"rule":"x","lang":"en"}' }).stdout).toContain("no rule");
});

test.each([
  ["nowhere.jsonl", "no such file"],
  [".", "it is a folder"],
])("refuses to read %s", (path, cause) => {
  expect(fracas(["batch", path])).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(cause) });
});

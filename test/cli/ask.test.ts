import { expect, test, vi } from "vitest";
import { fracas, json, start } from "./fracas.ts";

const ATTACK = "starship attack --attack 3 --weapon-damage 2 --class 3 --target-class 2 --ask";

test("asks for a missing input, then for the die", () => {
  const { status, stdout, stderr } = fracas(`${ATTACK} --json`, { input: "12\n9\n" });
  expect(status).toBe(0);
  expect(stderr).toMatch(/defence\?.*\nRoll 1d20/);
  expect(JSON.parse(stdout)).toMatchObject({ outcome: { hit: true }, dice: [9] });
});

test("asks again after each slip, and keeps what was right", () => {
  const { stdout, stderr } = fracas(`${ATTACK} --json`, { input: "many\r\n900\r\n12\r\n\r\n21\r\n9 9\r\nsix\r\n8" });
  expect(JSON.parse(stdout)).toMatchObject({ outcome: { hit: false }, dice: [8] });
  expect(stderr.match(/defence\?/g)).toHaveLength(3);
  expect(stderr.match(/Roll 1d20/g)).toHaveLength(5);
});

test("takes a handful in several goes, and asks for dice that roll again", () => {
  const { stdout, stderr } = fracas("roll 3d6! --dice 6 --ask --json", { input: "2\n3\n4\n" });
  expect(JSON.parse(stdout).outcome.total).toBe(15);
  expect(stderr.match(/Roll \dd6/g)).toEqual(["Roll 2d6", "Roll 1d6", "Roll 1d6"]);
});

test("asks only for inputs when there is a seed, or for odds", () => {
  expect(json(`${ATTACK} --seed 5`, { input: "12\n" })).toMatchObject({ ok: true, seed: 5 });
  expect(json(`${ATTACK} --odds hit`, { input: "12\n" }).odds.hit.values[1]).toMatchObject({ value: true, p: 0.6 });
});

test("refuses at the end of the input, naming what was unanswered", () => {
  const { status, stdout, stderr } = fracas(`${ATTACK} --lang fr`, { input: "12\n" });
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toMatch(/sans réponse.*1d20/);
  expect(json(ATTACK).error).toMatchObject({ code: "bad-input", field: "defence" });
});

test("doesn't ask for ever about a wrong flag", () => {
  const { status, stderr } = fracas(`${ATTACK} --dice 21`, { input: "12\n12\n" });
  expect(status).toBe(2);
  expect(stderr.match(/defence\?/g)).toHaveLength(1);
});

test("ends with the last answer, though the input stays open", async () => {
  const { child, ended } = start("roll d6 --ask");
  child.stdin.write("4\n");
  expect(await ended).toMatchObject({ status: 0, stdout: expect.stringContaining("Total: 4.") });
});

test("ends quietly on Ctrl-C", async () => {
  const { child, printed, ended } = start("roll d6 --ask");
  await vi.waitUntil(() => printed.stderr, { timeout: 60_000 });
  child.kill("SIGINT");
  expect(await ended).toMatchObject({
    signal: "SIGINT",
    stdout: "",
    stderr: expect.stringMatching(/^Roll 1d6\..*\n$/),
  });
});

test("asks for cards, by code or by name, and again for one that has left the deck", () => {
  // A Quickness of 5 is one success, and so two cards.
  const input = "5\nas\nA♠\nroi de cœur\n";
  const { stdout, stderr } = fracas("deadlands action-cards --trait 1d6 --ask --json", { input });
  expect(JSON.parse(stdout).cards).toEqual(["AS", "KH"]);
  expect(stderr).toContain("already left the deck");
});

test("draws the rest itself when told “auto”", () => {
  const { dice, seed } = json("roll d4+3d6 --ask", { input: "2\nAuto\n" });
  expect(json(`roll d4+3d6 --dice 2 --seed ${seed}`).dice).toEqual(dice);
});

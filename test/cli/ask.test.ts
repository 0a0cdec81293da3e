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

test("in French, echoes a card by its name, and finds 1.200 unclear where a flag does not", () => {
  const card = fracas("deadlands quality --reliability 17 --ask --lang fr", { input: "10C\n" });
  expect(card.stderr).toContain("10 de trèfle");
  const fuel = "deadlands fuel --per100 100 --ask --lang fr --json";
  const { stdout, stderr } = fracas(fuel, { input: "1.200\n1200\n" });
  expect(stderr).toContain("1200 ou 1,2");
  expect(JSON.parse(stdout).outcome.quantity).toBe(1200);
  expect(json(`${fuel} --miles 1.200`).outcome.quantity).toBe(1.2);
});

test.each([
  ["d%", "70,4", 74],
  ["d%", "00,0", 100],
  ["d%", "00,4", 4],
  ["1d6+d%", "2,70,0", 72],
  ["2d%", "70,4", 74],
  ["d%*d6", "70,4", 280],
])("%s takes the faces %s as %i: a lone d100 may be its two dice", (expression, dice, total) => {
  expect(json(["roll", expression, "--dice", dice]).outcome.total).toBe(total);
});

test("a d100 that is asked for may be answered with its two dice, and only with tens and units", () => {
  expect(json("roll d%*d6 --ask", { input: "71 4\n70 4\n2\n" }).outcome.total).toBe(148);
  expect(json("roll d% --dice 71,4").error.code).toBe("unused-draws");
});

test("offers a choice by its names, in the question and after a slip", () => {
  const { stderr, status } = fracas("deadlands blueprint --trait 3d8 --seed 1 --ask --lang fr", {
    input: "x\nsuite\n",
  });
  expect(status).toBe(0);
  expect(stderr.match(/rien, paire, paire de valets/g)).toHaveLength(3);
  expect(stderr).not.toContain("two-pair");
});

test("reads Fate dice given as signs", () => {
  expect(json("roll 4dF --dice +,-,0,+").dice).toEqual([1, -1, 0, 1]);
});

test.each(["+ - 0 +", "+-0+", "1 -1 0 +1", "+, −, 0, 1"])("reads Fate dice typed as %s", (typed) => {
  expect(json("roll 4dF --ask", { input: `${typed}\n` })).toMatchObject({ dice: [1, -1, 0, 1], outcome: { total: 1 } });
});

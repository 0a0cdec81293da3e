import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { run } from "../../src/index.ts";
import { fracas, json, output, scratchFolder } from "./fracas.ts";

const HIT = 'sorcellerie hit --weapon "Pistolet calibre .45" --barrier 12';
const ATTACK = "starship attack --defence 12 --weapon-damage 2 --class 4 --target-class 4";

const followUps = (printed: string) => [...printed.matchAll(/^ +fracas (.*)$/gm)].map(([, command]) => command);

describe("a result", () => {
  test("leads with its headline, then gives the draw and each step with its basis", () => {
    const [headline, , draw, ...rest] = output(`${HIT} --dice 8 --lang fr`).split("\n");
    expect(headline).toContain("40");
    expect(draw).toMatch(/1d8\)\s: 8$/);
    expect(rest.join("\n")).toMatch(/= 32.*\[texte\]\n.* 20\. \[texte\]\n.*= 40\. \[texte\]/);
  });

  test("is, in JSON, the library's response", () => {
    const input = { weapon: "Pistolet calibre .45", barrier: 12 };
    expect(json(`${HIT} --seed 7`)).toEqual(run({ rule: "sorcellerie.hit", input, seed: 7 }));
  });

  test("takes a fresh seed each time, from all 53 bits", () => {
    const seeds = Array.from({ length: 4 }, () => json("roll d6").seed);
    expect(new Set(seeds).size).toBe(4);
    expect(seeds.every(Number.isSafeInteger)).toBe(true);
    // Four fair seeds are all below this once in 2^40.
    expect(Math.max(...seeds)).toBeGreaterThan(2 ** 43);
  });

  test("prints a seed that gives the same result again", () => {
    const first = output("roll 20d100");
    expect(output(`roll 20d100 --seed ${/^Seed: (\d+)$/m.exec(first)?.[1]}`)).toBe(first);
  });

  test("offers follow-ups as commands that run, by the same rulings and in the same language", () => {
    const printed = output(`${ATTACK} --attack 3 --has-initiative --dice 9 --ruling fighters=either --lang fr`);
    const [command] = followUps(printed);
    expect(command).toBe("starship damage --damage 2 --ruling fighters=either --lang fr");
    expect(json(`${command} --dice 1`).outcome.damage).toBe(4);
  });
});

describe("flags", () => {
  test.each([
    ["--attack -3 --has-initiative --dice 15", true],
    ["--attack=-3 --has-initiative --dice 14", false],
    ["--attack −3 --hasInitiative --dice 15", true],
    ["--attack 0 --no-duel --dice 12", true],
    ["--attack 0 --duel=non --dice 12", true],
    ["--attack 0 --has-initiative --no-has-initiative", false],
    ["--attack 9 --attack 0 --no-duel --dice 11", false],
  ])("%s hits: %s", (flags, hit) => {
    expect(json(`${ATTACK} ${flags}`).outcome.hit).toBe(hit);
  });

  test.each([
    ['2d6 --dice "3 5"', 8],
    ["2d6 --dice 3,5", 8],
    ['2d6 --dice "3, 5"', 8],
    ["2d6 --dice 3 --dice 5", 8],
    ["d10 --dice 0", 10],
    ["d% --dice 00", 100],
    ["2D6 + 3 --dice 1,2", 6],
    ["-1d6-2 --dice 4", -6],
    ["-d6 - 2 --dice 4", -6],
    ["--dice 3 -- 2+1d4x10", 32],
  ])("roll %s is %d", (line, total) => {
    expect(JSON.parse(output(`roll --json ${line}`)).outcome.total).toBe(total);
  });

  test.each(["92,5", '"92,5 km/h"', "92.5"])("--speed %s is 92.5", (speed) => {
    const input = { speed: 92.5, spaces: 60, grip: 10 };
    expect(json(`avenir loss-of-control --speed ${speed} --spaces 60 --grip 10 --seed 1`)).toEqual(
      run({ rule: "avenir.loss-of-control", input, seed: 1 }),
    );
  });

  test("a rule may be named as in a request", () => {
    expect(json("dice.roll --expression d6 --dice 4").outcome.total).toBe(4);
  });

  test("--homebrew reads rows from a file, as Windows saves it", () => {
    const file = join(scratchFolder(), "rows.json");
    writeFileSync(file, `\ufeff${JSON.stringify({ weapons: [{ name: "Lance-cœur" }] })}`, "utf16le");
    expect(fracas(`sorcellerie hit --damage 3 --homebrew "${file}"`).stderr).toContain("Homebrew table weapons, row 1");
    writeFileSync(file, JSON.stringify({ weapons: [{ name: "Lance-cœur", damage: "d6x3", type: "blunt" }] }));
    expect(json(`sorcellerie hit --weapon lance-coeur --homebrew "${file}" --dice 4`).outcome.raw).toBe(12);
  });
});

describe("a refusal", () => {
  test.each([
    ["avenir colision", "“collision”"],
    ["avnir collision", "“avenir”"],
    ["rol 3d6", "“roll”"],
    ["loss-of-control", "“avenir loss-of-control”"],
    ["avenir loss-of-control --sped 90", "the nearest is --speed."],
    ["avenir loss-of-control --speed 1,200", "1200 or 1.2"],
    ["avenir loss-of-control --speed 90m", "km/h"],
    ["avenir loss-of-control --speed --spaces 60", "--speed needs a value"],
    ["avenir collision --speed-a 9000000", "(--speed-a)"],
    ["avenir --speed 90", "Name a rule"],
    ["sorcellerie hit --weapon katan", "Katana"],
    ["sorcellerie hit --weapon epee longue", "put quotes"],
    ["sorcellerie hit --damage 3 --ruling barrier-ammo=maybe", "--ruling sorcellerie.barrier-ammo"],
    ["sorcellerie hit --damage 3 --homebrew nowhere.json", "no such file"],
    ["roll 1d6 2", "character 5"],
    ["roll 2d6 --dice 3", "Add the faces to --dice"],
    ["roll d6 --dice 7", "no face 7"],
    ["roll d6 --dice 1,2", "too many"],
    ["roll d6 --seed -1", "not a seed"],
    ["roll d6 --cards XX", "not a card"],
    ["roll d6 --ask=yes", "takes no value"],
    ["roll d6 --constructor", "no flag"],
    ["roll d6 -x", "no flag “-x”"],
    ["roll d6 --lang de", "en or fr"],
    ["odds d6 --simulate 0", "(--simulate)"],
    ["table", "GAME is missing"],
  ])("of %s is on standard error, with status 2, and says %s", (line, said) => {
    expect(fracas(line)).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(said) });
  });

  test.each([
    ["avenir colision", { code: "unknown-rule" }],
    ["avenir collision --speed-a fast", { code: "bad-input", field: "speedA" }],
    ["roll 2d6 --dice 3", { code: "needs-draw", need: { die: 6, count: 1 } }],
    ["odds d6 --simulate 99000000", { code: "too-large" }],
  ])("of %s is a response with --json", (line, error) => {
    const { status, stdout, stderr } = fracas(`${line} --json`);
    expect({ status, stderr }).toEqual({ status: 2, stderr: "" });
    expect(JSON.parse(stdout)).toMatchObject({ ok: false, error });
  });
});

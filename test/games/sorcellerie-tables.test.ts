import { describe, expect, it } from "vitest";
import { findItem } from "../../src/engine/find-item.ts";
import { homebrewTable, readHomebrewRow } from "../../src/engine/homebrew.ts";
import { NO_HOMEBREW, searchRows } from "../../src/engine/table.ts";
import { sorcellerie } from "../../src/games/sorcellerie/index.ts";
import { run } from "../../src/index.ts";
import { render } from "../../src/text/phrase.ts";
import printed from "./sorcellerie-printed.json" with { type: "json" };

const rowsOf = (name) => printed[name].map((line) => line.split(" | "));
const table = (name) => sorcellerie.tables.find((one) => one.name === name);
const find = (name, typed) => findItem(table(name), typed, NO_HOMEBREW);
const shown = (name, row, column) => render(table(name).columns[column].cell(row) ?? "/", "fr");
const homebrew = (name, cells) => readHomebrewRow(homebrewTable(sorcellerie, name), { name: "Ours", ...cells });
const bracketOf = (cell) => Number(/\((\d+)\)/.exec(cell)[1]);
const outcome = (rule, input) => run({ rule: `sorcellerie.${rule}`, input, dice: [] }).outcome;

/** Each melee row with the cells that it takes from the row above. */
function meleeRows() {
  let above = [];
  return rowsOf("melee").map(([name, damage, ...rest]) => {
    above = rest.length === 4 ? rest : [above[0], above[1], rest[0] ?? above[2], above[3]];
    return [name, damage, ...above];
  });
}

/** Each ranged row under its heading. */
function rangedRows() {
  let heading = [""];
  return rowsOf("ranged").flatMap((cells) => {
    if (cells.length <= 2) {
      heading = cells;
      return [];
    }
    const [name, ...rest] = cells;
    return [[`${heading[0]} ${name}`.trim(), ...(rest.length === 3 ? rest : [heading[1], ...rest])]];
  });
}

describe("the printed tables", () => {
  it("have all their rows, and no other", () => {
    const counts = ["weapons", "armours", "objects", "explosives", "calibres"].map((name) => table(name).rows.length);
    expect(counts).toEqual([31 + 24, 12, 15, 4, 8]);
    expect([...meleeRows(), ...rangedRows()].map(([name]) => find("weapons", name))).toEqual(table("weapons").rows);
  });

  it.each(meleeRows())("hold the melee weapon %s", (name, damage, encumbrance, cost, type, concealment) => {
    const row = find("weapons", name);
    const cells = ["damage", "encumbrance", "concealment"].map((column) => shown("weapons", row, column));
    expect(cells).toEqual([damage, encumbrance, concealment.toLowerCase()]);
    expect(row.cost).toBe(cost === "/" ? undefined : Number.parseInt(cost, 10));
    expect(row).toMatchObject({ type: type[0] === "C" ? "blunt" : "slashing", grip: type.slice(1) });
    expect(homebrew("weapons", { damage, type })).toMatchObject({ damage: row.damage, type: row.type, grip: row.grip });
    const offset = Number(/For ([+-] \d)/.exec(damage)?.[1].replace(" ", "") ?? 0);
    expect(outcome("hit", { weapon: name, strength: 3, average: true }).raw).toBe(bracketOf(damage) * (3 + offset));
  });

  it.each(rangedRows())("hold the ranged weapon %s", (name, ranges, damage, capacity) => {
    const row = find("weapons", name);
    const cells = ["ranges", "damage", "capacity"].map((column) => shown("weapons", row, column));
    expect(cells).toEqual([ranges, damage, capacity]);
    const ours = homebrew("weapons", { ranges, damage, capacity, type: row.type });
    expect([ours.ranges, ours.damage, ours.capacity]).toEqual([row.ranges, row.damage, row.capacity]);
    if (row.type === "bullet") expect(outcome("hit", { weapon: name, average: true }).raw).toBe(bracketOf(damage));
  });

  it.each(rowsOf("armours"))("hold the armour %s", (name, armourValue, encumbrance) => {
    const row = find("armours", name);
    expect(shown("armours", row, "armourValue")).toBe(armourValue);
    expect([row.kind === "ancient", row.kind.endsWith("kevlar")]).toEqual([/\w\*$/.test(name), name.endsWith("**")]);
    expect(homebrew("armours", { armourValue, encumbrance })).toMatchObject({
      roll: row.roll,
      encumbrance: row.encumbrance,
    });
    expect(outcome("hit", { damage: 99, armour: name, average: true }).armourValue).toBe(bracketOf(armourValue));
    expect(outcome("encumbrance", { armour: name }).stealthPenalty).toBe(Number(/-\d/.exec(encumbrance) ?? 0));
  });

  it.each(rowsOf("objects"))("hold the object %s", (name, armourValue, capacity, barrier) => {
    const row = find("objects", name);
    const cells = ["armourValue", "capacity", "barrier"].map((column) => shown("objects", row, column));
    expect(cells).toEqual([armourValue, capacity, barrier].map((cell) => cell.replace("2.5 centimètre", "2,5 cm")));
    const ours = homebrew("objects", { armourValue, capacity, barrier });
    expect([ours.armourValue, ours.capacity, ours.barrier]).toEqual([row.armourValue, row.capacity, row.barrier]);
  });

  it.each(rowsOf("radii"))("hold the explosive %s", (explosive, ...radii) => {
    const [, ...blasts] = rowsOf("blasts").find(([name]) => name === explosive);
    const row = find("explosives", explosive);
    const columns = Object.keys(table("explosives").columns);
    expect(columns.map((column) => shown("explosives", row, column))).toEqual([explosive, ...radii, ...blasts]);
    const averages = radii.map((radius) => outcome("explosion", { explosive, distance: +radius, average: true }).raw);
    expect(averages).toEqual(blasts.map(bracketOf));
  });

  it("hold the calibres", () => {
    const cells = (row) => ["calibre", "cartridges"].map((column) => shown("calibres", row, column));
    expect(table("calibres").rows.map(cells)).toEqual(
      rowsOf("calibres").map(([size, samples = "/"]) => [size, samples]),
    );
  });
});

describe("the calibre search", () => {
  it.each([
    [".308", ["7.62mm / .32"]],
    ["357 magnum", ["9mm / .38"]],
    ["9mm", ["9mm / .38"]],
    ["5,56 nato", ["5.56mm / .22"]],
    ["OTAN", ["5.56mm / .22", "7.62mm / .32", "12.7mm / .50"]],
    [".30", [".30", "7.62mm / .32"]],
    ["musket", []],
  ])("finds %s", (search, found) => {
    expect(searchRows(table("calibres"), search).map(({ calibre }) => calibre)).toEqual(found);
  });
});

describe("names", () => {
  it.each(["weapons", "armours", "objects", "explosives"])("each find their own row of %s", (name) => {
    for (const row of table(name).rows) {
      for (const typed of [row.id, row.name.en, row.name.fr, ...row.aliases]) expect(find(name, typed)).toBe(row);
    }
  });

  it.each([
    ["epee longue", "Épée longue"],
    ["KATANA", "Katana"],
    ["pistolet .45", "Pistolet calibre .45"],
    ["pistolet 9mm", "Pistolet calibre 9mm"],
    ["fusil d’assaut 7,62mm", "Fusil d'assaut 7.62 mm"],
    ["chevrotine", "Fusil de chasse (calibre 12) Chevrotine"],
    ["Fusil de chasse Balle", "Fusil de chasse (calibre 12) Balle"],
    ["Shotgun (slug)", "Fusil de chasse (calibre 12) Balle"],
    [".44 magnum", "Pistolet à haute vélocité .44 magnum"],
    ["baton", "Petite massue / Bâton"],
    ["chair", "Batte de baseball / Grande massue / Tuyau / Chaise"],
  ])("take %s for %s", (typed, name) => {
    expect(find("weapons", typed).name.fr).toBe(name);
  });

  it.each([
    ["9mm", /Pistolet calibre 9mm ou Pistolet-mitrailleur calibre 9mm/],
    ["rapière", /Rapière \(tranchant\) ou Rapière \(estoc\)/],
    ["katan", /Katana/],
  ])("refuse %s, with the candidates", (weapon, candidates) => {
    const { error } = run({ rule: "sorcellerie.hit", input: { weapon }, lang: "fr" });
    expect(error).toMatchObject({ code: "bad-input", field: "weapon", message: expect.stringMatching(candidates) });
  });
});

describe("a homebrew row", () => {
  const gun = { damage: "D8 x 4", type: "bullet" };
  const zones = { groundZero: "D6 x 3", general: "D6 x 2", maximum: "D6", groundZeroRadius: 2, generalRadius: 4 };

  it.each([
    ["weapons", { ...gun, damage: "2D6 x 4" }, "damage"],
    ["weapons", { ...gun, damage: "D6 x 4 (99)" }, "damage"],
    ["weapons", { ...gun, damage: "D6 + 1 x For" }, "damage"],
    ["weapons", { ...gun, damage: "D6 x 2 x For" }, "damage"],
    ["weapons", { ...gun, type: "laser" }, "type"],
    ["weapons", { ...gun, ranges: "3/10/20/60" }, "ranges"],
    ["weapons", { ...gun, ranges: "3/20/10/60/120" }, "ranges"],
    ["weapons", { ...gun, capacity: "10-7" }, "capacity"],
    ["armours", { armourValue: "D6 / 2" }, "armourValue"],
    ["armours", { armourValue: "D6", encumbrance: "light (-3)" }, "encumbrance"],
    ["objects", { armourValue: "5 + 1 per inch", capacity: 3 }, "armourValue"],
    ["explosives", { ...zones, maximumRadius: 4 }, "maximumRadius"],
    ["explosives", { ...zones, maximumRadius: 9, general: "D6 x For" }, "general"],
  ])("of %s is refused for %j", (name, cells, field) => {
    expect(() => homebrew(name, cells)).toThrow(expect.objectContaining({ code: "bad-input", field }));
  });
});

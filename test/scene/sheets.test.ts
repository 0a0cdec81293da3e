import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { act, createScene, exportSheets, importSheet, viewScene } from "../../src/scenes-api.ts";
import { fuzz } from "../fuzz.ts";
import { refusalOf } from "./table.ts";

const empty = createScene({ game: "avenir", seed: 1 });
const read = (content, options) => viewScene(importSheet(empty, content, options).scene).entities;

const CLEAN = "name,kind,speed,driver,skill\nCœur brûlé,vehicle,92.5,Zoé,\nZoé,character,,,60\n";
const FRENCH = "Nom;Type;Vitesse;Conducteur;skill\r\nCœur brûlé;Véhicule;92,5;Zoé;\r\nZoé;personnage;;;60\r\n";
const YAML =
  "- name: Cœur brûlé\n  kind: vehicle\n  speed: 92,5\n  driver: Zoé\n- {name: Zoé, kind: character, fields: {skill: 60}}\n";
const JSON_SHEET = JSON.stringify([
  { name: "Cœur brûlé", kind: "vehicle", speed: 92.5, driver: "Zoé" },
  { name: "Zoé", kind: "character", fields: { skill: 60 } },
]);

describe("a sheet", () => {
  it("gives its entities, whichever names the other first", () => {
    expect(read(CLEAN)).toMatchObject([
      { name: "Cœur brûlé", kind: "vehicle", fields: { speed: 92.5, driver: "Zoé" } },
      { name: "Zoé", kind: "character", fields: { skill: 60 } },
    ]);
  });

  it.each([
    ["semicolons, decimal commas and French headers", FRENCH],
    ["Windows-1252", Buffer.from(FRENCH.replaceAll("œ", "\x9c"), "latin1")],
    ["Mac Roman", Buffer.from(FRENCH.replaceAll("œ", "\xcf").replace("û", "\x9e").replaceAll("é", "\x8e"), "latin1")],
    [
      "a stray Windows byte in UTF-8",
      Buffer.concat([Buffer.from("Poursuite d\xe9j\xe0\n", "latin1"), Buffer.from(FRENCH)]),
    ],
    ["UTF-16 and tabs", Buffer.from(`\ufeff${FRENCH.replaceAll(";", "\t")}`, "utf16le")],
    ["big-endian UTF-16 with no mark", Buffer.from(FRENCH, "utf16le").swap16()],
    ["a byte-order mark", Buffer.from(`\ufeff${CLEAN}`)],
    [
      "a title and empty rows",
      `Poursuite, chapitre 2;;;;\r\n;;;;\r\n\r\n${FRENCH.replace("\r\nZ", "\r\n;;;;\r\nZ")}\r\n`,
    ],
    ["a separator line", `sep=;\n${FRENCH}`],
    ["mixed line ends", CLEAN.replace("\n", "\r\n").replace(",\nZ", ",\rZ")],
    ["headers in capitals, with a unit", CLEAN.replace("name,kind,speed", "NAME, Kind ,SPEED (km/h)")],
    ["an empty first and last column", CLEAN.replace(/^(.+)$/gm, ",$1,")],
    ["a quoted decimal comma", CLEAN.replace("92.5", '"92,5 km/h"')],
    ["YAML", YAML],
    ["JSON", JSON_SHEET],
  ])("reads the same with %s", (_, content) => {
    expect(read(content)).toEqual(read(CLEAN));
  });

  it.each([
    ["a bad cell", CLEAN.replace("60", "good"), /Row 3, column “skill”.*good/],
    ["an unknown column", CLEAN.replace("speed", "sped"), /Row 1, column “sped”.*speed/],
    ["another unit in a header", CLEAN.replace("speed", "speed (mph)"), /Row 1, column “speed \(mph\)”/],
    ["a column given twice", "name,kind,speed,Vitesse\nA,vehicle,1,2\n", /Row 2.*twice/],
    ["a field of another kind", "name,kind,speed\nZoé,character,3\n", /Row 2, column “speed”/],
    ["an unquoted decimal comma", "name,kind,speed\nA,vehicle,92,5\n", /Row 2, column 4/],
    ["a number with two meanings", 'name,kind,speed\nA,vehicle,"1,200"\n', /Row 2.*1200/],
    ["an unclosed quotation", CLEAN.replace("Zoé,character", '"Zoé,character'), /Row 3.*quotation/],
    ["a name twice", `${CLEAN}ZOE,character,,,1\n`, /Row 4.*twice/],
    ["a row of totals", `${CLEAN}Total,,92.5,,60\n`, /Row 4, column “kind”/],
    ["no name", `${CLEAN},character,,,1\n`, /Row 4, column “name”/],
    ["a driver who is nowhere", CLEAN.replace(",Zoé,", ",Max,"), /Row 2, column “driver”.*Max/],
    ["a YAML key twice", "- name: A\n  kind: vehicle\n  speed: 1\n  speed: 2\n", /“speed” twice/],
    ["a point that may group thousands", "Nom;Type;Structure\nA;vehicle;1.200\n", /Row 2.*1200 or 1,2;/],
    ["no header", "a,b\n1,2\n", /no header/],
    ["a spreadsheet's own format", new Uint8Array([0x50, 0x4b, 3, 4, 0, 0]), /CSV/],
    ["__proto__", '[{"name": "A", "kind": "vehicle", "__proto__": {"speed": 1}}]', /__proto__/],
  ])("imports nothing and names the cause, given %s", (_, content, cause) => {
    expect(refusalOf(() => read(content)).message).toMatch(cause);
  });

  it("makes no duplicates, and updates only when asked", () => {
    const { scene } = importSheet(empty, CLEAN);
    const faster = CLEAN.replace("92.5", "100");
    expect(refusalOf(() => importSheet(scene, faster)).message).toContain("“Cœur brûlé” and “Zoé”");
    const { entities } = viewScene(importSheet(scene, faster, { replace: true }).scene);
    expect(entities).toMatchObject([{ fields: { speed: 100 } }, { name: "Zoé" }]);
  });

  it("reads a point as decimal where commas separate the cells, and what a refusal suggests", () => {
    expect(read("name,kind,speed\nA,vehicle,1.125\n")[0].fields.speed).toBe(1.125);
    expect(read("name;kind;speed\nA;vehicle;1,1250\n")[0].fields.speed).toBe(1.125);
  });

  it("keeps a YAML name that looks like a number or a boolean", () => {
    const names = read("- {name: 007, kind: vehicle}\n- {name: no, kind: vehicle}\n").map(({ name }) => name);
    expect(names).toEqual(["007", "no"]);
  });

  it("fills a homebrew table", () => {
    const { scene } = importSheet(empty, "Nom;Réflectivité\nFoin;5 %\n", { table: "materials" });
    const action = { type: "do", rule: "obstacle", input: { speed: 100, spaces: 10, material: "foin" } };
    expect(act(scene, action).entries[0].played.outcome.levelOnVehicle).toBe(5);
  });

  it.each(["Ærø Jötunn 竜", "=1+1", "<b>Lucas</b>", "'=1", "-5", "@a", 'a "b"; c, d', "007", "name"])(
    "exports %s as text, and reads it back",
    (name) => {
      const { scene } = act(empty, {
        type: "add",
        name,
        kind: "vehicle",
        fields: { x: -3, notes: `${name}\n${name}` },
      });
      const csv = exportSheets(scene, "csv");
      expect(csv).not.toMatch(/(\r\n|,)"?([=+@]|-5)/);
      expect(read(csv)).toEqual(viewScene(scene).entities);
    },
  );

  it.each([
    ["an endless line", "a".repeat(5_000_000), undefined],
    ["too many rows", `name,kind\n${"a,vehicle\n".repeat(3000)}`, undefined],
    ["endless empty rows", `name,kind${"\n".repeat(200_000)}`, undefined],
    ["deep JSON", "[".repeat(50_000), "a.json"],
    ["deep YAML", "[".repeat(50_000), "a.yaml"],
  ])("is refused as too large, given %s", (_, content, fileName) => {
    expect(refusalOf(() => read(content, { fileName })).code).toBe("too-large");
  });

  it("is read or refused, whatever is spliced into it", () => {
    const noise = fc.oneof(
      fc.string({ unit: "binary", maxLength: 5 }),
      fc.constantFrom(...'",;\n:-[{&*!|', "__proto__", "1e999"),
    );
    const splices = fc.array(fc.tuple(fc.nat(200), fc.nat(8), noise), { maxLength: 4 });
    fc.assert(
      fc.property(fc.constantFrom(CLEAN, FRENCH, YAML, JSON_SHEET), splices, (sheet, changes) => {
        const text = changes.reduce((so, [at, cut, added]) => so.slice(0, at) + added + so.slice(at + cut), sheet);
        try {
          expect(read(text).length).toBeGreaterThan(0);
        } catch (error) {
          if (error.name !== "Refusal") throw error;
        }
      }),
      fuzz(1000),
    );
  });
});

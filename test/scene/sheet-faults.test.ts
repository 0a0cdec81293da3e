import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { previewSheet } from "../../src/scenes.ts";
import { act, createScene, exportSheets, importSheet, viewScene } from "../../src/scenes-api.ts";
import { faultInJson } from "../../src/text/json-fault.ts";
import { fuzz } from "../fuzz.ts";
import { refusalOf } from "./table.ts";

const empty = createScene({ game: "deadlands", seed: 1 });
const withAda = act(empty, { type: "add", name: "Ada", kind: "character", fields: { money: 5 } }).scene;
const read = (content, options, scene = empty) => viewScene(importSheet(scene, content, options).scene).entities;

describe("an import", () => {
  it("never turns a sheet into one of another kind", () => {
    const entities = [{ name: "ada", kind: "gizmo" }];
    expect(refusalOf(() => act(withAda, { type: "import", entities, replace: true })).message).toContain("Character");
    expect(refusalOf(() => read("name,kind\nAda,gizmo\n", { replace: true }, withAda)).message).toContain("Row 2");
  });

  it.each([
    "name,kind,Remarks,wind\nAda,character,A genius,12\n",
    '[{"name": "Ada", "kind": "character", "Remarks": "A genius", "wind": 12}]',
  ])("offers to leave an unknown column out, and says that it did: %s", (sheet) => {
    expect(refusalOf(() => read(sheet)).message).toContain("without “Remarks”");
    const { scene, warnings } = importSheet(empty, sheet, { skipUnknown: true });
    expect([viewScene(scene).entities[0].fields.wind, warnings[0].en]).toEqual([12, "Left out: “Remarks”."]);
  });

  it("asks once for the kind of rows that give none, unless they only update", () => {
    const sheet = "Nom;Souffle\nAda;12\nEli;14\nMoss;9\n";
    expect(previewSheet(empty, sheet)).toMatchObject({ needsKind: true, problems: [] });
    expect(refusalOf(() => read(sheet))).toMatchObject({ field: "kind", missing: true });
    expect(read(sheet, { kind: "personnage" }).map(({ kind }) => kind)).toEqual(Array(3).fill("character"));
    expect(read("Nom;Souffle\nAda;12\n", { replace: true }, withAda)[0].fields).toMatchObject({ wind: 12, money: 5 });
  });

  it("tells every fault of a row, in French with no English key", () => {
    const sheet =
      "Nom;Type;Souffle;Laboratoire;À bord de;Argant\nAda;personnage;beaucoup;immense;Eli;\nEli;personnage\n;monstre\n";
    const { problems } = previewSheet(empty, sheet);
    expect(problems.map(({ row, column }) => [row, column]).sort()).toEqual([
      [1, "Argant"],
      [2, "aboard"],
      [2, "lab"],
      [2, "wind"],
      [4, "kind"],
      [4, "name"],
    ]);
    const french = refusalOf(() => read(sheet)).describe("fr");
    expect(french).toMatch(/Argent.*Souffle.*Petit labo/s);
    expect(french).not.toMatch(/\b(wind|lab|small|money|aboard|vehicle|character|name)\b/);
  });

  it("tells every column that a homebrew row lacks", () => {
    const { problems } = previewSheet(empty, "name,tn\nTonic,x\n", { table: "elixirs" });
    expect(problems.map(({ column }) => column)).toEqual(["tn", "needed", "formulaMinutes", "minutes"]);
  });

  it.each([
    ["Zo\x8e d\xd5Arc", "macintosh", "Zoé d’Arc"],
    ["\x83lo\x95se", "macintosh", "Éloïse"],
    ["\xc9mile", "windows-1252", "Émile"],
    ["\xab\xa0Caf\xe9\xa0\xbb", "windows-1252", "«\u00a0Café\u00a0»"],
    ["Zo\xc3\xa9\x92s \xe7\xab\x9c", "utf-8", "Zoé’s 竜"],
  ])("reads %j as %s, and says that it guessed", (bytes, _, name) => {
    const { scene, warnings } = importSheet(empty, Buffer.from(`name,kind\n${bytes},gizmo\n`, "latin1"));
    expect([viewScene(scene).entities[0].name, warnings.length]).toEqual([name, 1]);
  });

  it.each([
    ["Zo\xc3\xa9,gizmo\r\nL\x92ami", "is in UTF-8, but line 3 has a character in another encoding"],
    ["Zoe,gizmo\r\n\xc9mile", "was read as Windows-1252. Check its accents, as on line 3"],
  ])("says where to look in %j", (bytes, warning) => {
    const { warnings } = importSheet(empty, Buffer.from(`name,kind\r\n${bytes},gizmo\r\n`, "latin1"));
    expect(warnings[0].en).toContain(warning);
  });

  it.each([
    ["reliabilty", "nearest name is “reliability”"],
    ["Fiabilite max", "nearest name is “reliability”"],
    ["Remarques", "No field has this name, or one like it."],
    ["Couleur", "No field has this name, or one like it."],
    ["#", "No field has this name, or one like it."],
  ])("suggests a name for the column %s only if it is a slip", (column, message) => {
    expect(() => importSheet(empty, `name,kind,${column}\nRay,gizmo,1`)).toThrow(message);
  });

  it("takes the encoding that it is given", () => {
    expect(read(Buffer.from("name,kind\nHa\x9aek,gizmo\n", "latin1"), { encoding: "windows-1252" })[0].name).toBe(
      "Hašek",
    );
  });

  it.each([
    ["a bare word", '[\n{"name": "A",\n"kind": gizmo}\n]', 3],
    ["a comma too many", '[\n{"name": "A"},\n]', 3],
    ["a quotation left open", '[\n{"name": "A},\n{"name": "B"}\n]', 2],
    ["a brace left open", '[\n{"name": "A",\n{"name": "B"}\n]', 3],
    ["no end", '[\n{"name": "A"}\n', 2],
  ])("gives the line of bad JSON: %s", (_, sheet, line) => {
    expect(refusalOf(() => read(sheet)).message).toMatch(new RegExp(`line ${line}\\b`));
  });

  it("finds no fault in sound JSON", () => {
    fc.assert(
      fc.property(fc.json(), (text) => faultInJson(text) === text.length),
      fuzz(200),
    );
  });
});

describe("an export", () => {
  it.each([[["a;b"]], [['"a"', "b; c", "d, e"]]])("keeps the items %j whole", (barred) => {
    const { scene } = act(withAda, { type: "set", name: "Ada", fields: { barred } });
    for (const lang of ["en", "fr"]) expect(read(exportSheets(scene, "csv", lang))[0].fields.barred).toEqual(barred);
  });

  it("in French has French headers and words, semicolons and decimal commas", () => {
    const { scene } = act(withAda, { type: "set", name: "Ada", fields: { money: 12.5, lab: "small" } });
    expect(exportSheets(scene, "csv", "fr")).toMatch(
      /^\ufeffNom;Type;.*;Argent;.*\r\nAda;Personnage;.*;12,5;Petit labo;/,
    );
  });
});

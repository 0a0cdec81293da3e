import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { rulebook } from "../../src/games/index.ts";
import { catalog } from "../../src/index.ts";
import { fracas, json, output } from "./fracas.ts";

const GAMES_WITH_TABLES = rulebook.games.filter(({ tables }) => tables.length > 0).map(({ id }) => id);

describe("list", () => {
  test("has a line for each rule", () => {
    const printed = output("list");
    for (const { id, summary } of catalog()) {
      expect(printed.split("\n").find((line) => line.endsWith(summary))).toContain(id.split(".")[1]);
    }
  });

  test("is the catalog, in JSON", () => {
    expect(json("list --lang fr")).toEqual(catalog("fr"));
    expect(json("list starship")).toEqual(catalog().filter(({ game }) => game === "starship"));
  });

  test("is what a game's name alone gives", () => {
    expect(output("starship")).toBe(output("list starship"));
  });
});

test("rulings gives each question, its values, the default and why", () => {
  const [{ id, question, why }] = json("rulings starship");
  const printed = output("rulings starship");
  for (const text of [id, question, why, "both (default)", "either"]) expect(printed).toContain(text);
});

describe("table", () => {
  test.each(GAMES_WITH_TABLES.flatMap((game) => [[game, 50] as const, [game, 80] as const]))(
    "fits those of %s in %d columns",
    (game, columns) => {
      const lines = output(`table ${game} --lang fr`, { env: { COLUMNS: String(columns) } }).split("\n");
      expect(lines.filter((line) => line.length > columns)).toEqual([]);
    },
  );

  test("finds rows in either language, whatever the accents", () => {
    const { rows } = json('table sorcellerie weapons --find "EPEE longue"');
    expect(rows).toHaveLength(1);
    expect(output("table sorcellerie --find katana")).toMatch(/Katana +D10/);
    expect(output("table sorcellerie --find lightsabre")).toContain("No row matches");
  });

  test("gives CSV with a header and a line a row", () => {
    const { data } = Papa.parse<string[]>(output("table starship damage --csv").trim());
    expect(data.map(([faces]) => faces)).toEqual(["d20", "1", "2–5", "6–10", "11–19", "20"]);
  });

  test("never gives a spreadsheet a formula", async () => {
    const { tableAsCsv } = await import("../../src/cli/reference/table-forms.ts");
    const text = { en: "Cell", fr: "Case" };
    const rows = ["=1+1", "+1d6", "-2+3", "@A1", "+2"].map((id) => ({ id }));
    const table = { name: "t", title: text, rows, columns: { id: { label: text, cell: ({ id }) => id } } };
    const cells = Papa.parse<string[]>(tableAsCsv({ table, rows }, "en")).data.flat();
    expect(cells).toEqual(["Cell", "'=1+1", "'+1d6", "'-2+3", "'@A1", "+2"]);
  });

  test.each([
    ["table starship damge", "“damage”"],
    ["table starshp", "starship"],
    ["table starship --csv", "one table"],
    ["table dice", "no tables"],
  ])("refuses %s", (line, said) => {
    expect(fracas(line)).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(said) });
  });
});

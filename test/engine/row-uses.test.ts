import { expect, it } from "vitest";
import { isUsed, usesOf } from "../../src/engine/row-uses.ts";
import { GAMES } from "../../src/games/index.ts";
import { run } from "../../src/index.ts";

const TABLES = GAMES.flatMap((game) => game.tables.map((table) => [game.id, table.name, game, table]));

it("leaves only the table of calibres without a rule", () => {
  expect(TABLES.filter(([, , game, table]) => !isUsed(game, table)).map(([, name]) => name)).toEqual(["calibres"]);
});

it.each(TABLES.filter(([, , game, table]) => isUsed(game, table)))(
  "leads each row of %s %s to rules that run",
  (_, name, game, table) => {
    for (const row of table.rows) {
      const responses = usesOf(game, table, row).map(({ rule, input }) => run({ rule: rule.id, input, seed: 1 }));
      expect(responses.length, row.id).toBeGreaterThan(0);
      // A wall's thickness is for the game master to give.
      const refused = responses.flatMap(({ error }) => (error && error.field !== "thickness" ? [error.message] : []));
      expect(refused, `${name} ${row.id}`).toEqual([]);
    }
  },
);

it("brings into play the very row of a loss of control", () => {
  const [, , game, table] = TABLES.find(([, name]) => name === "loss-of-control");
  for (const row of table.rows) {
    const [{ rule, input }] = usesOf(game, table, row);
    expect(run({ rule: rule.id, input, seed: 1 }).outcome.row).toBe(Number(row.id));
  }
});

import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { openScene, viewLedger } from "../../src/scenes-api.ts";
import { workshop } from "../games/deadlands-table.ts";

describe("the ledger", () => {
  it("has a line for a wait and for each edit of a purse, on its day", () => {
    const play = workshop();
    play.act({ type: "wait", days: 2 });
    play.act({ type: "set", name: "Ada", by: { money: 250.1 }, note: "A bounty" });
    play.act({
      type: "import",
      entities: [{ name: "Ada", kind: "character", fields: { money: 1200 } }],
      replace: true,
    });
    const { lines, purses, spent, received } = viewLedger(play.scene);
    expect(lines).toMatchObject([
      { date: "day 1, 0:00", who: null, minutes: 2880 },
      { date: "day 3, 0:00", who: "Ada", received: 250.1, money: 0, note: "A bounty" },
      { who: "Ada", received: 0, money: 50.1 },
    ]);
    expect([spent, received]).toEqual([{ minutes: 2880, money: 50.1 }, 250.1]);
    expect(purses).toMatchObject([{ name: "Ada", start: 1000, left: 1200 }]);
  });

  it("follows a rename, and doesn't take a namesake for the same person", () => {
    const play = workshop();
    play.add("Cart", "vehicle", { durability: 40, lost: 5, tn: 9 });
    play.do("repair", { actor: "Ada", target: "Cart", dice: [3] });
    play.act({ type: "rename", name: "Ada", to: "Lady" });
    play.act({ type: "rename", name: "Cart", to: "Coach" });
    play.add("Ada", "character", { money: 7 });
    const { lines, purses } = viewLedger(play.scene);
    expect(lines).toMatchObject([{ who: "Lady", text: expect.stringMatching(/^Coach\. /), money: 5 }]);
    expect(purses.map(({ name, left }) => [name, left])).toEqual([
      ["Lady", 995],
      ["Ada", 7],
    ]);
  });

  it("charges no purse for what was spent before the sheet kept count", () => {
    const play = workshop();
    play.do("ingredients", { actor: "Eli", cards: ["KH"] });
    play.set("Eli", { money: 40 });
    expect(viewLedger(play.scene).purses[1]).toMatchObject({ start: 0, spent: 0, received: 40, left: 40 });
  });

  it("gives a file of format 1 the lines that its waits lacked", () => {
    const ledger = viewLedger(openScene(readFileSync(new URL("../fixtures/format-1/deadlands.json", import.meta.url))));
    expect(ledger.spent).toEqual({ minutes: ledger.clock, money: 3.15 });
    expect(ledger.purses).toMatchObject([{ name: "Ada", start: 1500, left: 1496.85 }]);
  });
});

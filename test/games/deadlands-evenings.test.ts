import { expect, it } from "vitest";
import { verifyScene, viewLedger } from "../../src/scenes-api.ts";
import { table } from "../scene/table.ts";

it("the example is three evenings: a wagon is built, raced and mended", () => {
  const play = table({ example: "steam-wagon" });
  const go = (to) => play.act({ type: "go", to, bring: ["Ada", "Eli"] });
  const wagon = { actor: "Ada", target: "Hare (plan)" };
  go("Building");
  // With the small lab's +3, a 7 is one raise: six cards, and plans of reliability 12.
  play.do("blueprint", { ...wagon, dice: [7, 2, 2, 2], cards: ["2S", "2H", "7D", "7C", "KD", "9C"] });
  play.do("build", { ...wagon, dice: [7, 2, 2, 2] });
  play.do("take", { target: "Hare" });

  go("The race");
  play.move("Hare", 0, 0);
  play.do("speed", { actor: "Ada", input: { wanted: 5 } });
  play.next();
  expect(play.sheet("Hare")).toMatchObject({ driver: "Ada", pace: 5, reliability: 12 });
  play.do("vehicle-damage", { target: "Hare", input: { damage: 10 }, dice: [13, 3, 3] });

  go("Mending");
  expect(play.sheet("Hare")).toMatchObject({ pace: 0, lost: 10, malfunctions: ["minor"] });
  // Moss keeps no purse, so the parts are Ada's to pay for.
  play.do("repair", { actor: "Moss", target: "Hare", dice: [2, 2, 2, 2] });
  expect(play.sheet("Hare")).toMatchObject({ lost: 0, malfunctions: [], reliability: 12 });
  expect(viewLedger(play.scene)).toMatchObject({
    clock: (12 + 72) * 60 + 10,
    purses: [{ name: "Ada", left: 1500 - 20 - 400 - 10 }],
  });
  play.do("buy", { actor: "Ada", input: { gizmo: "Hornet", place: "mail", carrier: "rail" }, dice: [1, 1, 1] });
  // $150, and 120 miles at 50 cents.
  expect(play.sheet("Ada").money).toBe(1070 - 150 - 60);
  expect(verifyScene(play.scene)).toEqual([]);
});

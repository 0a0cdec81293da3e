import { describe, expect, it } from "vitest";
import { usualAttack } from "../../src/scenes.ts";
import { table } from "./table.ts";

describe("the usual attack", () => {
  it("is a ship's shot at an enemy, except while ships move", () => {
    const play = table({ example: "fleet-battle" });
    expect(usualAttack(play.scene, "Aurore", "Vigie")).toEqual({
      rule: "starship.attack",
      actor: "Aurore",
      target: "Vigie",
    });
    expect(usualAttack(play.scene, "Aurore", "Faucon")).toBeUndefined();
    expect(usualAttack(play.scene, "Aurore", "Orsane")).toBeUndefined();
    play.next();
    expect(usualAttack(play.scene, "Aurore", "Vigie")).toBeUndefined();
  });

  it("goes by who fires and at what, in Deadlands", () => {
    const play = table({ game: "deadlands" });
    play.add("Jed", "character");
    play.add("Canon", "gun");
    play.add("Chariot", "vehicle");
    expect(usualAttack(play.scene, "Jed", "Chariot").rule).toBe("deadlands.shoot-vehicle");
    expect(usualAttack(play.scene, "Canon", "Jed").rule).toBe("deadlands.artillery");
  });
});

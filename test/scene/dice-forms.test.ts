import { describe, expect, it } from "vitest";
import { act, createScene, openScene, saveScene, verifyScene } from "../../src/scenes.ts";

const EXPRESSION = "2dF + d{-3,0,7} [<b>feu</b>] + (2d6ro1>=5) # morsure";

const rolled = (draws) =>
  act(createScene({ game: "sorcellerie", seed: 1 }), {
    type: "do",
    rule: "dice.roll",
    input: { expression: EXPRESSION },
    ...draws,
  });

describe("a scene takes every form of dice", () => {
  it("asks for physical dice by face value", () => {
    const need = expect.objectContaining({ die: 3, faceValues: [-3, 0, 7], count: 1 });
    expect(() => rolled({ dice: [-1, 0] })).toThrow(expect.objectContaining({ need }));
  });

  it("adds them up", () => {
    expect(rolled({ dice: [-1, 0, -3, 1, 6, 5] }).entries[0].played.outcome).toEqual({ total: -2 });
  });

  it.each([[{}], [{ dice: [-1, 0, -3, 1, 6, 5] }]])("keeps them through a save, with %j", (draws) => {
    const { scene, entries } = rolled(draws);
    const saved = saveScene(scene);
    const reopened = openScene(saved);
    const { played } = JSON.parse(saveScene(reopened)).log.at(-1);
    expect(played).toMatchObject({ draws: entries[0].played.draws, outcome: entries[0].played.outcome });
    expect(played.draws[0].faceValues).toEqual([-1, 0, 1]);
    expect(verifyScene(reopened)).toEqual([]);
  });
});

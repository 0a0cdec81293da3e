import { describe, expect, it } from "vitest";
import { refusalOf, table } from "../scene/table.ts";

function landing(lucas = {}) {
  const play = table({ game: "sorcellerie" });
  play.add("Porte", "object", { object: "Porte", grade: "high" });
  play.add("Lucas", "character", { life: 100, strength: 4, base: 5, ...lucas });
  return play;
}

// sorcellerie.txt, lines 7 and 8.
it("the kick that fails against a reinforced lock returns its 25, whatever shields the kicker", () => {
  const play = landing({ armour: "Armure de classe III", underArmour: "Armure de classe I", behind: "Porte" });
  play.add("Serrure", "object", { armourValue: 20, capacity: 30 });
  play.do("break", { actor: "Lucas", target: "Serrure", input: { weapon: "Pied", bonus: 2 }, dice: [3] });
  play.follow(1);
  expect(play.sheet("Lucas").life).toBe(100 - 25);
});

it.each(["hit", "attack"])("a bullet that a barrier stops in a %s can come back at whoever fired it", (rule) => {
  const play = landing();
  play.add("Acier", "object", { barrier: 80 });
  play.add("Corbeau", "character", { life: 100, base: 5, weapon: "pistolet .45", rounds: 7, behind: "Acier" });
  play.do(rule, { actor: "Corbeau", target: "Lucas", behind: "Acier", dice: rule === "hit" ? [8] : [4, 8] });
  expect(play.due()).toMatchObject([{ target: "Corbeau", optional: true, text: expect.stringContaining("Corbeau") }]);
  play.follow(1);
  expect(play.sheet("Corbeau")).toMatchObject({ life: 100 - 2 * 32, rounds: 6 });
  expect(play.sheet("Lucas").life).toBe(100);
});

it("a door that a second attack breaks does not break at the first blow", () => {
  const play = landing();
  play.set("Porte", { armourValue: 5, capacity: 30 });
  const blow = () =>
    play.do("break", { actor: "Lucas", target: "Porte", input: { damage: 25 } }).entries[0].headline.en;
  expect([blow(), blow()]).toEqual(["Porte holds, with 10 capacity left.", "Porte breaks."]);
});

describe("two heavy vests", () => {
  const vests = { armour: "Armure de classe IV", underArmour: "Armure de classe III" };

  it("are refused on a sheet, new or not, by their wearer's name", () => {
    const play = landing({ underArmour: vests.underArmour });
    expect(refusalOf(() => play.set("Lucas", { armour: vests.armour })).describe("en")).toContain("Lucas");
    expect(refusalOf(() => play.add("Malik", "character", vests)).describe("fr")).toContain("Malik ne peut superposer");
  });

  it("leave an older sheet open to change, and a blast names their wearer", () => {
    const play = landing({ armour: vests.armour, x: 0, y: 0 });
    const lucas = play.scene.state.entities.get(2);
    play.scene.state.entities.set(2, { ...lucas, fields: { ...lucas.fields, underArmour: "class-iii" } });
    play.set("Lucas", { life: 50 });
    const blast = () => play.do("explosion", { input: { explosive: "Grenade offensive", x: 1, y: 0 } });
    expect(refusalOf(blast).describe("en")).toContain("Lucas can wear");
  });
});

import { describe, expect, it } from "vitest";
import { callsFor, previewAction } from "../../src/scene/views/preview.ts";
import { sceneOdds, verifyScene } from "../../src/scenes-api.ts";
import { refusalOf, table } from "../scene/table.ts";

const shootOut = () => table({ example: "door-shoot-out" });
const lastOutcome = ({ entries }) => entries.at(-1).played.outcome;
const rulesDue = (play) => play.due().map(({ rule }) => rule);

function duel(ann = {}, bob = {}) {
  const play = table({ game: "sorcellerie" });
  play.add("Ann", "character", { life: 30, base: 5, weapon: "pistolet .45", ...ann });
  play.add("Bob", "character", { life: 70, endurance: 20, ...bob });
  const at = (rule) => (dice, input, rest) => play.do(rule, { actor: "Ann", target: "Bob", dice, input, ...rest });
  return Object.assign(play, { attack: at("attack"), hit: at("hit") });
}

describe("a fight", () => {
  it("takes the text's shot through a door off the target's life, and undoes it", () => {
    const play = duel({ rounds: 7 }, { life: 35 });
    play.add("Porte", "object", { object: "Porte", grade: "high" });
    play.hit([8], {}, { behind: "Porte" });
    expect([play.sheet("Bob").life, play.sheet("Ann").rounds]).toEqual([35 - 40, 6]);
    expect(play.view().entities[1].conditions).toContain("out of action");
    play.undo();
    expect([play.sheet("Bob").life, play.sheet("Ann").rounds]).toEqual([35, 7]);
  });

  it("measures the range", () => {
    const play = duel({ x: 0, y: 0 }, { x: 30, y: 40 });
    expect(lastOutcome(play.attack([6])).total).toBe(6 + 5 - 3);
    expect(lastOutcome(play.do("range", { actor: "Ann", target: "Bob" })).band).toBe("long");
  });

  it("gives each weapon its own base, ammunition and rounds", () => {
    const second = { weapon2: "pistolet .22", base2: 2, ammo2: "hollow", rounds2: 3 };
    const play = duel({ rounds: 7, ammo: "piercing", brawl: 4, ...second });
    expect(lastOutcome(play.attack([7, 2], { weapon: "Pistolet calibre .22" }))).toMatchObject({ total: 9, wound: 12 });
    expect(lastOutcome(play.attack([2], { weapon: "poing" })).total).toBe(6);
    expect(play.sheet("Ann")).toMatchObject({ rounds: 7, rounds2: 2 });
  });

  it("uses both hands only on a weapon that allows it", () => {
    const play = duel({ weapon: "katana", weapon2: "couteau", twoHands: true });
    expect(lastOutcome(play.hit([2])).raw).toBe(6);
    expect(lastOutcome(play.hit([2], { weapon: "couteau" })).raw).toBe(4);
  });

  it("counts only the armour on the part hit", () => {
    const play = duel({}, { armour: "classe IV", underArmour: "classe I", headArmour: "classe III" });
    const armourAt = (location) => lastOutcome(play.hit([], { location, average: true })).armourValue;
    expect(["body", "tête", "limbs"].map(armourAt)).toEqual([45, 30, 0]);
  });

  it("spends a round on a miss, refuses an empty gun, and reloads it", () => {
    const play = duel({ rounds: 1 });
    play.attack([2]);
    expect(refusalOf(() => play.attack([2])).code).toBe("not-allowed");
    play.next();
    expect(rulesDue(play)).toEqual(["sorcellerie.reload"]);
    play.follow(1, { input: { ammo: "hollow" } });
    expect(play.sheet("Ann")).toMatchObject({ rounds: 10, ammo: "hollow" });
    expect(play.due()).toEqual([]);
  });

  it("reloads the emptiest weapon, to its own magazine", () => {
    const play = duel({ rounds: 6, weapon2: "pistolet .38", rounds2: 1, magazine2: 6 });
    play.do("reload", { actor: "Ann" });
    expect(play.sheet("Ann")).toMatchObject({ rounds: 6, rounds2: 6 });
    expect(refusalOf(() => play.do("reload", { actor: "Bob" })).code).toBe("not-allowed");
  });

  it("sets a dodge against one attack, within the round", () => {
    const play = duel({}, { dodge: 6 });
    const dodge = () => play.do("dodge", { actor: "Bob", dice: [7] });
    dodge();
    expect(lastOutcome(play.attack([8])).success).toBe(false);
    expect(lastOutcome(play.attack([8, 1])).success).toBe(true);
    dodge();
    play.next();
    expect(play.sheet("Bob").defence).toBeUndefined();
  });

  it("offers to move a blunt wound to endurance", () => {
    const play = duel({ weapon: "batte de baseball", strength: 3 });
    play.hit([7]);
    expect(play.sheet("Bob")).toMatchObject({ life: 49, endurance: 20 });
    play.follow(1);
    expect(play.sheet("Bob")).toMatchObject({ life: 70, endurance: -1 });
    expect(refusalOf(() => play.do("attack", { actor: "Bob", target: "Ann" })).message).toMatch(/out of action/);
  });

  it("knocks out with a blunt blow, and never with a bullet", () => {
    const play = duel();
    play.hit([], { damage: 5, knockOut: true });
    play.hit([1], { knockOut: true });
    expect(play.sheet("Bob")).toMatchObject({ life: 62, endurance: 15 });
    expect(play.due()).toEqual([]);
  });

  it("counts what a target is behind only from its other side, and while it stands", () => {
    const play = shootOut();
    const barrier = (actor) =>
      previewAction(play.scene, { type: "do", rule: "attack", actor, target: "Inès" }).values.barrier;
    expect([barrier("Corbeau"), barrier("Malik")]).toEqual([12, undefined]);
    play.set("Porte", { capacity: 0 });
    expect(barrier("Corbeau")).toBeUndefined();
  });

  it("asks about a wall of unknown thickness", () => {
    const play = duel();
    play.add("Mur", "object", { object: "mur en fer" });
    expect(refusalOf(() => play.hit([8], {}, { behind: "Mur" }))).toMatchObject({ field: "barrier", missing: true });
    play.set("Mur", { thickness: 2.5 });
    expect(lastOutcome(play.hit([8], {}, { behind: "Mur" })).wound).toBe(0);
  });

  it("reads encumbrance from the sheet", () => {
    const play = duel({ armour: "cotte de mailles", underArmour: "veste en cuir" });
    expect(lastOutcome(play.do("encumbrance", { actor: "Ann" })).level).toBe("heavy");
  });
});

describe("an object", () => {
  it("takes its figures from the table, or from a homebrew row", () => {
    const play = duel();
    play.act({ type: "homebrew", table: "objects", rows: [{ name: "Coffre", armourValue: 25, capacity: "60-80" }] });
    play.add("Mur", "object", { object: "mur en brique", thickness: 10, capacity: 99 });
    play.add("Safe", "object", { object: "coffre" });
    expect(play.sheet("Mur")).toMatchObject({ armourValue: 13, capacity: 99, barrier: 20 });
    expect(play.sheet("Safe")).toMatchObject({ armourValue: 25, capacity: 70 });
  });

  it("loses capacity to bullets, undoubled, which come out of the gun", () => {
    const play = duel({ rounds: 3 });
    play.add("Porte", "object", { object: "Porte" });
    play.do("hit", { actor: "Ann", target: "Porte", dice: [3] });
    expect(refusalOf(() => play.do("break", { actor: "Ann", target: "Porte", input: { blows: 3 } })).code).toBe(
      "not-allowed",
    );
    play.do("break", { actor: "Ann", target: "Porte", input: { blows: 2 }, dice: [1, 4] });
    expect([play.sheet("Porte").capacity, play.sheet("Ann").rounds]).toEqual([30 - 7 - 11, 0]);
  });

  it("may break the foot that kicks it, as in the text", () => {
    const play = duel({ strength: 4, brawl: 6 });
    play.add("Serrure", "object", { object: "serrure renforcée", grade: "low" });
    play.do("attack", { actor: "Ann", target: "Serrure", input: { weapon: "pied" }, dice: [6, 3] });
    expect(play.sheet("Serrure").capacity).toBe(25);
    play.follow(1);
    expect(play.sheet("Ann").life).toBe(30 - 25);
  });

  it("is offered the rules for objects", () => {
    const rules = callsFor(shootOut().scene, "Malik", "Serrure").map(({ rule }) => rule.split(".")[1]);
    expect(rules).toEqual(["attack-object", "break", "range"]);
  });
});

describe("an explosion", () => {
  function yard() {
    const play = table({ game: "sorcellerie" });
    play.add("Near", "character", { life: 80, x: 0, y: 0 });
    play.add("Open", "character", { life: 50, dodge: 4, x: 3, y: 4 });
    play.add("Trench", "character", { life: 50, dodge: 4, cover: 10, armour: "veste en cuir", x: -8, y: 0 });
    play.add("Far", "character", { life: 50, dodge: 4, x: 0, y: 10.5 });
    play.add("Crate", "object", { armourValue: 5, capacity: 40, x: 0, y: -10 });
    const blast = (input, rest) =>
      play.do("explosion", { input: { explosive: "grenade défensive", ...input }, ...rest });
    const lives = () => ["Near", "Open", "Trench", "Far"].map((name) => play.sheet(name).life);
    return Object.assign(play, { blast, lives });
  }

  it("hits each by their own distance, dodge, cover and armour, as one step of undo", () => {
    const play = yard();
    // Near: 2 × 10. Open dodges at 13, three levels: 4 × (8 − 3). Trench dodges at 9: 6 × 3 − 10 − 3. Crate: 3 × 3 − 5.
    const { entries } = play.blast({ x: 0, y: 0 }, { dice: [2, 9, 4, 5, 6, 3, 3] });
    expect(play.lives()).toEqual([60, 30, 45, 50]);
    expect(play.sheet("Crate").capacity).toBe(36);
    expect(entries.flatMap(({ marks }) => marks.map(({ radius, touches }) => [radius, touches]))).toEqual([
      [2, ["Near"]],
      [6, ["Open"]],
      [10, ["Trench", "Crate"]],
    ]);
    expect(verifyScene(play.scene)).toEqual([]);
    play.undo();
    expect(play.lives()).toEqual([80, 50, 50, 50]);
  });

  it("says whom each physical die is for", () => {
    expect(refusalOf(() => yard().blast({ x: 0, y: 0 }, { dice: [2] })).message).toMatch(/d10.*\(Open\)/);
  });

  it("goes off on the target, whom alone contact concerns", () => {
    const play = yard();
    play.blast({ contact: true, dodges: false, average: true }, { target: "Near" });
    expect(play.lives()).toEqual([80 - 60, 50 - 24, 50 - 7, 50]);
  });

  it("concerns the target alone when a distance is typed in", () => {
    const play = yard();
    play.blast({ distance: 9 }, { target: "Near", dice: [5] });
    expect(play.lives()).toEqual([65, 50, 50, 50]);
  });

  it("is logged even if it reaches nobody, and needs a whole place", () => {
    const play = yard();
    expect(lastOutcome(play.blast({ x: 99, y: 0 }, { dice: [] })).zone).toBe("outside");
    expect(refusalOf(() => play.blast({ x: 1 })).field).toBe("y");
  });

  it("shows its rings before the roll, and gives one target's odds", () => {
    const action = { type: "do", rule: "explosion", target: "Open", input: { explosive: "grenade défensive" } };
    const { scene } = yard();
    expect(previewAction(scene, action).marks.map(({ radius }) => radius)).toEqual([2, 6, 10]);
    const aside = { ...action, input: { ...action.input, x: 0, y: 0 }, odds: ["wound"] };
    expect(sceneOdds(scene, aside).odds.wound.mean).toBe(3.5 * 8);
  });
});

describe("the shoot-out", () => {
  it("plays for three rounds", () => {
    const play = shootOut();
    const follow = (text, dice) => play.follow(play.due().findIndex((task) => text.test(task.text)) + 1, { dice });
    // 7 + 6 + 1 hits; 8 × 4 − 12 for the door − (2 × 2 + 14) is 2, doubled.
    follow(/through the door/, [7, 8, 2]);
    expect([play.sheet("Inès").life, play.sheet("Corbeau").rounds]).toEqual([34, 1]);
    // Inès, at 2 m, fails her dodge: 5 × 6 − 16. Malik, at 2.83 m, has two levels: 6 × 4 − 19.
    // Lucas takes 6 × 2, and the lock 3 × 2 − 7. Corbeau, at 5 m, fails: 6 × 2 − 12 for the door, which takes no die.
    follow(/grenade/, [2, 5, 1, 7, 6, 1, 6, 3, 2, 6]);
    expect(["Inès", "Malik", "Corbeau"].map((name) => play.sheet(name).life)).toEqual([20, 41, 42]);
    expect([play.sheet("Porte").capacity, play.sheet("Serrure").capacity]).toEqual([30 - (3 * 2 - 5), 15]);
    // 6 + 6 + 5 is five levels: (3 + 2) × 5 − 7 breaks the lock.
    follow(/Kick/, [6, 3]);
    expect([play.sheet("Serrure").capacity, play.sheet("Porte").open]).toEqual([0, true]);

    play.next();
    play.do("attack", { actor: "Corbeau", target: "Malik", input: { modifier: -2 }, dice: [3] });
    // No door now: 5 × 4 − 2 for the jacket, doubled.
    play.do("attack", { actor: "Inès", target: "Corbeau", dice: [4, 5, 2] });
    expect(play.sheet("Corbeau")).toMatchObject({ life: 6, rounds: 0 });

    play.next();
    expect(rulesDue(play)).toEqual(["sorcellerie.reload"]);
    play.move("Malik", 0.5, -1.5);
    // Buckshot: 2 × 6 − 2 × 2, undoubled.
    play.do("attack", { actor: "Malik", target: "Corbeau", dice: [5, 2, 2] });
    expect(play.sheet("Corbeau").life).toBe(-2);
    expect(play.view().order.map(({ name }) => name)).toEqual(["Inès", "Malik", "Sybille", "Lucas"]);
    expect(play.due()).toEqual([]);
    expect(verifyScene(play.scene)).toEqual([]);
  });
});

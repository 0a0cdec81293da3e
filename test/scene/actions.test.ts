import { describe, expect, it } from "vitest";
import { act, createScene, formatLog, saveScene, sceneOdds, verifyScene } from "../../src/scenes-api.ts";
import { refusalOf, table } from "./table.ts";

function chase() {
  const play = table({ game: "avenir" });
  play.add("Zoé", "character", { skill: 60 });
  play.add("Taxi", "vehicle", { speed: 90, spaces: 60, structure: 40, driver: "zoe" });
  return play;
}

describe("entities", () => {
  it("have names that are unique whatever the case and accents", () => {
    const play = chase();
    expect(refusalOf(() => play.add("ZOE", "character")).message).toContain("Zoé");
    expect(refusalOf(() => play.add("  ", "character")).field).toBe("name");
    play.add("Zoé 2", "character");
    expect(play.view().entities).toHaveLength(3);
  });

  it("refuse an unknown kind, field or name, with the nearest", () => {
    const play = chase();
    expect(refusalOf(() => play.add("Bus", "lorry")).message).toContain("vehicle");
    expect(refusalOf(() => play.set("Taxi", { sped: 3 })).message).toContain("speed");
    expect(refusalOf(() => play.set("Taxy", { speed: 3 })).message).toContain("Taxi");
    expect(refusalOf(() => play.set("Taxi", { speed: -3 })).field).toBe("speed");
    expect(refusalOf(() => play.set("Zoé", { aboard: "Bus" })).field).toBe("aboard");
  });

  it("keep their links through a renaming, and lose them with a removal", () => {
    const play = chase();
    play.act({ type: "rename", name: "Zoé", to: "Zazie" });
    expect(play.sheet("Taxi").driver).toBe("Zazie");
    play.act({ type: "remove", name: "zazie" });
    expect(play.sheet("Taxi").driver).toBeUndefined();
    play.undo();
    expect(play.sheet("Taxi").driver).toBe("Zazie");
  });

  it("keep a text without the spaces around it", () => {
    const play = chase();
    play.set("Taxi", { notes: " dented " });
    expect(play.sheet("Taxi").notes).toBe("dented");
  });

  it("show a gauge out of the most that its figure has been", () => {
    const play = chase();
    play.set("Taxi", { structure: 10 });
    expect(play.view().entities.find(({ name }) => name === "Taxi").gauges).toContainEqual(
      expect.objectContaining({ field: "structure", value: 10, full: 40 }),
    );
  });
});

describe("a rule in a scene", () => {
  it("takes its inputs from the sheets, and what is given wins", () => {
    const play = chase();
    const chance = (input) =>
      play.do("driving-test", { actor: "Taxi", input, dice: [1] }).entries[0].played.outcome.chance;
    expect([chance({}), chance({ skill: 25 })]).toEqual([60, 25]);
  });

  it("lets a driver stand for their vehicle", () => {
    const [entry] = chase().do("loss-of-control", { actor: "Zoé" }).entries;
    expect(entry.played).toMatchObject({ actor: "Taxi", outcome: { ratio: 1.5 } });
  });

  it("asks for what no sheet supplies", () => {
    const play = chase();
    play.add("Bus", "vehicle", { speed: 50 });
    expect(refusalOf(() => play.do("loss-of-control", { actor: "Bus" }))).toMatchObject({
      field: "spaces",
      missing: true,
    });
  });

  it("gives odds and changes nothing", () => {
    const play = chase();
    const before = saveScene(play.scene);
    const { odds } = sceneOdds(play.scene, { type: "do", rule: "driving-test", actor: "Taxi", odds: ["success"] });
    expect(odds.success.values).toMatchObject([{ value: false }, { value: true, p: 0.6 }]);
    expect(saveScene(play.scene)).toBe(before);
  });

  it("changes nothing when physical dice are missing or left over", () => {
    const play = chase();
    const before = saveScene(play.scene);
    expect(refusalOf(() => play.do("driving-test", { actor: "Taxi", dice: [] })).need).toMatchObject({ die: 100 });
    expect(refusalOf(() => play.do("driving-test", { actor: "Taxi", dice: [5, 5] })).code).toBe("unused-draws");
    expect(saveScene(play.scene)).toBe(before);
  });

  it("rolls plain dice too", () => {
    const [entry] = chase().do("roll", { input: { expression: "2d6" }, dice: [3, 4] }).entries;
    expect(entry.played.outcome.total).toBe(7);
  });

  it.each([null, 3, {}, { type: "fly" }, { type: "set", name: "Taxi", fields: 3 }, { type: "do", rule: 3 }])(
    "refuses %j as an action",
    (action) => {
      expect(refusalOf(() => act(chase().scene, action)).code).toBe("bad-request");
    },
  );
});

describe("undo", () => {
  const roll = (play) => play.do("roll", { input: { expression: "10d100" } }).entries[0].played.draws[0].faces;

  it("brings back 7 life after 12 damage", () => {
    const play = table({ game: "sorcellerie" });
    play.add("Lucas", "character", { life: 7 });
    play.do("hit", { target: "Lucas", input: { damage: 12 } });
    expect(play.sheet("Lucas").life).toBeLessThanOrEqual(0);
    play.undo();
    expect(play.sheet("Lucas").life).toBe(7);
  });

  it("brings back the round and all that was due", () => {
    const play = chase();
    play.do("driving-test", { actor: "Taxi", dice: [99] });
    const before = play.view();
    expect(before.due).not.toEqual([]);
    play.next();
    expect(play.view().round).toBe(2);
    play.undo();
    expect(play.view()).toEqual(before);
  });

  it("takes back a whole chain at once", () => {
    const play = chase();
    play.set("Taxi", { speed: 110 });
    play.do("loss-of-control", { actor: "Taxi" });
    const before = play.view();
    expect(play.follow("all").entries.length).toBeGreaterThanOrEqual(2);
    play.undo();
    expect(play.view()).toEqual(before);
  });

  it("is followed by the same dice on a redo, and by new ones afresh", () => {
    const play = chase();
    const first = roll(play);
    play.undo();
    play.redo();
    expect(play.scene.file.log.at(-1).played.draws[0].faces).toEqual(first);
    play.undo();
    expect(roll(play)).not.toEqual(first);
    expect(refusalOf(() => play.redo()).code).toBe("not-allowed");
  });

  it("stops at an example's first state", () => {
    expect(refusalOf(() => table({ example: "starship" }).undo()).code).toBe("not-allowed");
  });
});

describe("rulings and homebrew rows", () => {
  it("hold for the scene's later rules, and not for its earlier ones", () => {
    const play = chase();
    const input = { speedA: 100, speedB: 100, angle: 45, spacesA: 10, spacesB: 10 };
    play.do("collision", { input });
    play.act({ type: "rulings", rulings: { "avenir.angle": "table" } });
    expect(play.do("collision", { input }).entries[0].played.outcome.impactSpeed).toBe(30);
    expect(verifyScene(play.scene)).toEqual([]);
  });

  it("keep a row for as long as a sheet names it", () => {
    const play = chase();
    play.act({ type: "homebrew", table: "materials", rows: [{ name: "Botte de foin", reflectivity: 5 }] });
    play.add("Meule", "obstacle", { material: "botte de FOIN" });
    const { outcome } = play.do("obstacle", { actor: "Taxi", target: "Meule" }).entries[0].played;
    expect(outcome.levelOnVehicle).toBe(24.3);
    const removal = { type: "remove-homebrew", table: "materials", name: "Botte de foin" };
    expect(refusalOf(() => play.act(removal)).message).toContain("Meule");
  });
});

describe("the printed log", () => {
  const hostile = "<script>x</script> [a](b) *c* \u001b[2J";
  const { scene } = act(createScene({ game: "avenir", title: hostile }), {
    type: "add",
    name: hostile,
    kind: "vehicle",
    note: `${hostile}\n# title`,
  });

  it.each(["md", "html"])("keeps names and notes as text in %s", (format) => {
    const log = formatLog(scene, format);
    expect(log).not.toContain("<script>");
    expect(log).not.toContain("\u001b");
    expect(log).not.toMatch(/^# title/m);
    expect(log).toContain(format === "md" ? String.raw`&lt;/script&gt; \[a\](b) \*c\*` : "&lt;/script&gt; [a](b) *c*");
  });
});

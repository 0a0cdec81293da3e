import { describe, expect, it } from "vitest";
import { formatLog, openScene, saveScene, summaryOf, viewFor } from "../../src/scenes-api.ts";
import { table } from "./table.ts";

/** Every kind of space reads as a plain one. */
const plain = (value) => JSON.parse(JSON.stringify(value).replace(/\s/g, " "));
const told = ({ scene, entries }, lang = "en") => plain(summaryOf(scene, entries, lang));
const lastKnown = (play, viewer) => plain(viewFor(play.scene, viewer).log.findLast(({ summary }) => summary));

function duel(bob = {}) {
  const play = table({ game: "sorcellerie" });
  play.add("Inès", "character", { life: 30, base: 5, weapon: "pistolet .45", rounds: 7, player: "Léa" });
  play.add("Bob", "character", { life: 70, ...bob });
  return play;
}

describe("a blast", () => {
  function blast() {
    const play = table({ game: "sorcellerie" });
    play.add("Ann", "character", { life: 500, dodge: 5, x: 0, y: 0, player: "Léa" });
    play.add("Bob", "character", { life: 1, x: 0.5, y: 0 });
    play.add("Vault", "object", { armourValue: 900, capacity: 10, x: 0, y: 0.7 });
    const acted = play.do("explosion", {
      input: { explosive: "Grenade offensive", x: 0, y: 0 },
      seed: 1,
      forPlayers: true,
    });
    return { play, acted, lost: { Ann: 500 - play.sheet("Ann").life, Bob: 1 - play.sheet("Bob").life } };
  }

  it("is one summary, which says who is down first, and nothing of the dodge that was spent", () => {
    const { acted, lost } = blast();
    expect(acted.entries[0].played.request.rule).toBe("sorcellerie.dodge");
    const summary = told(acted);
    expect(summary).toMatchObject({ title: "Explosion — Ann, Bob, Vault", events: [] });
    expect(summary).toMatchObject({ headline: "Bob and Ann take damage.", unharmed: ["Vault"] });
    expect(summary.tolls).toEqual([
      { name: "Bob", losses: [`Life 1 → ${1 - lost.Bob} (-${lost.Bob})`], conditions: ["out of action"], down: true },
      { name: "Ann", losses: [`Life 500 → ${500 - lost.Ann} (-${lost.Ann})`], conditions: [], down: false },
    ]);
    expect(formatLog(acted.scene)).not.toContain("→ —");
  });

  it("tells a player the damage and the rough gauges of a closed sheet, and their own figures", () => {
    const { play, lost } = blast();
    const [bob, ann] = lastKnown(play, { player: "Léa" }).summary.tolls;
    expect(bob).toMatchObject({ losses: [`${lost.Bob} damage`, "Life: none left"], down: true });
    expect(ann.losses).toEqual([`Life 500 → ${500 - lost.Ann} (-${lost.Ann})`]);
    expect(JSON.stringify(lastKnown(play, {}).summary)).not.toContain("500");
  });

  it("reads the same once saved and opened, and heads its entries in the record", () => {
    const { acted } = blast();
    const scene = openScene(saveScene(acted.scene));
    expect(told({ scene, entries: scene.file.log.slice(3) })).toEqual(told(acted));
    expect(formatLog(scene)).toMatch(/### Explosion — Ann, Bob, Vault\n[\s\S]*#### 4 · Dodge/);
  });
});

describe("a headline", () => {
  it("names the parties that a scene has, with French elision, and keeps its words for the others", () => {
    const play = duel();
    const shot = (parts) => play.do("attack", { ...parts, dice: [2], input: { weapon: "pistolet .45", base: 0 } });
    expect(told(shot({ actor: "Inès", target: "Bob" }), "fr").headline).toBe("L’attaque d’Inès manque Bob.");
    expect(told(shot({ actor: "Inès" })).headline).toBe("Inès’s attack misses.");
    expect(told(shot({}), "fr").headline).toBe("L’attaque manque sa cible.");
  });

  it("of a crash, and its follow-ups, call nobody A or B", () => {
    const play = table({ game: "avenir" });
    play.add("Taxi", "vehicle", { speed: 50, spaces: 60 });
    play.add("Van", "vehicle", { speed: 20, spaces: 80 });
    const { headline } = told(play.do("collision", { actor: "Taxi", target: "Van", input: { angle: 0 } }));
    expect(headline).toContain("level 72 against Taxi and 54 against Van");
    expect(play.due().map(({ text }) => text)).toContain("Resolve the damage to Van");
  });

  it("is rounded for reading aloud, and the working is not", () => {
    const play = table({ game: "avenir" });
    play.add("Mistral", "vehicle", { speed: 140, x: 0, y: 0 });
    const acted = play.next();
    // 140 km/h for 10 s.
    expect(told(acted).events.join()).toContain("389 m");
    expect(plain(acted.entries[0].steps[0].text.en)).toContain("388.89 m");
  });
});

it("a summary leaves out the rounds that were fired, and keeps all that the game master wrote", () => {
  const play = duel();
  const { tolls } = told(play.do("hit", { actor: "Inès", target: "Bob", dice: [2] }));
  expect(tolls.map(({ name }) => name)).toEqual(["Bob"]);
  expect(told(play.set("Inès", { rounds: 2 })).tolls[0].losses).toEqual([expect.stringContaining("6 → 2")]);
});

it("a removal says nothing of the fields that named what is gone", () => {
  const play = duel();
  play.add("Porte", "object");
  play.set("Bob", { behind: "Porte" });
  expect(told(play.act({ type: "remove", name: "Porte" }))).toMatchObject({
    events: [],
    tolls: [],
  });
});

describe("a player's own dice", () => {
  const workingFor = (play, viewer) => lastKnown(play, viewer).working.map(({ text }) => text);

  it("show against a closed sheet, but not the damage die, which would give the armour away", () => {
    const play = duel({ armour: "Armure de classe I" });
    play.do("attack", { actor: "Inès", target: "Bob", dice: [10, 6, 8, 3] });
    expect(workingFor(play, { player: "Léa" }).filter((text) => text.includes("(d"))).toEqual([
      "test: 10 (d10)",
      "test, rolled again: 6 (d10)",
    ]);
    expect(workingFor(play, {})).toEqual([]);
  });

  it("are not those that are rolled against them", () => {
    const play = duel({ base: 5, weapon: "pistolet .45" });
    play.do("attack", { actor: "Bob", target: "Inès", dice: [2] });
    expect(workingFor(play, { player: "Léa" })).toEqual([]);
  });
});

describe("says nothing twice", () => {
  it("of a sheet that joins or leaves, unless the title doesn't name it", () => {
    const play = table({ game: "sorcellerie" });
    const added = play.act({ type: "add", name: "Bandit", kind: "character", count: 2 });
    expect(told(added)).toMatchObject({ title: "New sheets: Bandit 1, Bandit 2", events: [] });
    expect(told(play.act({ type: "remove", name: "Bandit 1" }))).toMatchObject({
      title: "Removed: Bandit 1",
      events: [],
    });
    const imported = play.act({ type: "import", entities: [{ name: "Zoé", kind: "character" }] });
    expect(told(imported).events).toEqual(["Zoé joins the scene (character)."]);
  });

  it("of an order that arrives, which neither leaves nor joins", () => {
    const play = table({ game: "deadlands" });
    play.add("Lamp", "order", { arrivalDay: 2 });
    const acted = play.act({ type: "wait", days: 1 });
    expect(told(acted).events).toContain("The order has come, on day 2: Lamp.");
    expect(JSON.stringify(told(acted)) + formatLog(play.scene, "md").split("order has come")[1]).not.toMatch(
      /leaves|joins/,
    );
  });

  it("of a canister, whose victims share a headline", () => {
    const play = table({ game: "deadlands" });
    play.add("Gun", "gun", { canisterDice: "1d8", damageDice: "1d6", x: 0, y: 0 });
    for (const [name, y] of [
      ["Ann", 20],
      ["Bob", 10],
      ["Cal", 15],
    ])
      play.add(name, "character", { x: 0, y });
    expect(told(play.do("canister", { actor: "Gun", target: "Ann", dice: [5, 4, 7] }))).toMatchObject({
      headline: expect.stringMatching(/^The shot hits Ann and (Bob|Cal)\.$/),
      events: [],
      unharmed: [expect.stringMatching(/Bob|Cal/)],
    });
  });
});

it("the working names those whom the rule calls A, B or the target", () => {
  const play = table({ game: "starship" });
  play.add("Aurore", "ship", { class: 2 });
  play.add("Orion", "ship", { class: 2 });
  const [{ steps }] = play.do("collision", { actor: "Aurore", target: "Orion", dice: [3] }).entries;
  expect(steps.map(({ text }) => text.fr)).toContain("Aurore passe une case au-delà d’Orion.");
});

it("a summary says where a move along one axis ends, and once that a door is locked", () => {
  const play = table({ game: "sorcellerie" });
  play.add("Bob", "character", { x: 0, y: 2 });
  expect(told(play.move("Bob", 3, 2)).tolls[0].losses).toEqual(["now at x = 3"]);
  play.act({
    type: "draw",
    shape: "door",
    points: [
      { x: 0, y: 0 },
      { x: 1, y: 0 },
    ],
  });
  const { tolls } = told(play.act({ type: "door", name: "Door 1", to: "lock" }));
  expect(tolls).toMatchObject([{ losses: [], conditions: ["locked"] }]);
});

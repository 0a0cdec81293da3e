import { describe, expect, it } from "vitest";
import { act, inScene, openScene, saveScene, undo, viewFor, viewLedger, viewScene } from "../../src/scenes-api.ts";
import { refusalOf, table } from "./table.ts";

function town() {
  const play = table({ game: "deadlands", title: "Town" });
  play.add("Ada", "character", { player: "Léa", money: 100, wind: 10, x: 1, y: 2, actionCards: ["QS"] });
  play.add("Eli", "character", { wind: 4, maxWind: 12 });
  play.add("Wagon", "vehicle", { owner: "Ada", driver: "Ada", pace: 30, durability: 50, lost: 10, x: 5, y: 6 });
  play.add("Bandit", "character", { aboard: "Wagon" });
  play.add("Rod", "plan", { owner: "Ada" });
  play.act({ type: "add-scene", title: "Canyon" });
  return play;
}

const namesIn = (scene, title) => viewScene(inScene(scene, title)).entities.map(({ name }) => name);
const sheetIn = (scene, title, name) =>
  viewScene(inScene(scene, title)).entities.find((one) => one.name === name).fields;

describe("going to a scene", () => {
  it("brings those with a player, whoever is named, and all that they own", () => {
    const play = town();
    play.act({ type: "go", to: "canyon", bring: ["Eli"] });
    expect(namesIn(play.scene)).toEqual(["Ada", "Eli", "Wagon", "Rod"]);
    expect(namesIn(play.scene, "Town")).toEqual(["Bandit"]);
  });

  it("keeps wounds and money, and forgets places, paces and cards", () => {
    const play = town();
    play.set("Ada", { woundsLegs: 2, dementias: 1, wind: 3 });
    play.act({ type: "go", to: "Canyon" });
    expect(play.sheet("Ada")).toMatchObject({ money: 100, woundsLegs: 2, dementias: 1, wind: 3, actionCards: [] });
    expect(play.sheet("Wagon")).toMatchObject({ lost: 10, pace: 0, driver: "Ada", owner: "Ada" });
    expect([play.sheet("Ada").x, play.sheet("Wagon").x]).toEqual([undefined, undefined]);
  });

  it("puts a passenger who stays down where the vehicle was", () => {
    const play = town();
    play.act({ type: "go", to: "Canyon" });
    const bandit = sheetIn(play.scene, "Town", "Bandit");
    expect([bandit.x, bandit.y, bandit.aboard]).toEqual([5, 6, undefined]);
  });

  it("brings what is mounted on a vehicle, unless it belongs to someone who stays", () => {
    const play = town();
    play.add("Gatling", "gun", { aboard: "Wagon" });
    play.add("Mortar", "gun", { aboard: "Wagon", owner: "Eli" });
    play.act({ type: "go", to: "Canyon" });
    expect(namesIn(play.scene)).toEqual(["Ada", "Wagon", "Rod", "Gatling"]);
    expect(namesIn(play.scene, "Town")).toEqual(["Eli", "Bandit", "Mortar"]);
  });

  it("keeps hidden a passenger whom a hidden vehicle leaves behind", () => {
    const play = town();
    play.set("Wagon", { hidden: true });
    play.act({ type: "go", to: "Canyon" });
    play.act({ type: "go", to: "Town", leave: ["Ada"] });
    expect(viewFor(play.scene, {}).entities.map(({ name }) => name)).toEqual(["Eli"]);
  });

  it("keeps hidden a plan that is parted from its hidden owner", () => {
    const play = town();
    play.set("Eli", { hidden: true });
    play.add("Doomsday", "plan", { owner: "Eli" });
    play.act({ type: "go", to: "Canyon", bring: ["Doomsday"] });
    expect(namesIn(play.scene)).toContain("Doomsday");
    expect(JSON.stringify(viewFor(play.scene, { player: "Léa" }))).not.toContain("Doomsday");
  });

  it("is one step of undo", () => {
    const play = town();
    const before = play.view();
    play.act({ type: "go", to: "Canyon" });
    play.undo();
    expect(play.view()).toEqual(before);
    play.redo();
    expect(namesIn(play.scene)).toEqual(["Ada", "Wagon", "Rod"]);
  });

  it("is refused when an arriving name is taken, whatever its case", () => {
    const play = town();
    play.act({ type: "add", scene: "Canyon", name: "WAGON", kind: "vehicle" });
    expect(refusalOf(() => play.act({ type: "go", to: "Canyon" })).message).toMatch(/Canyon.*Wagon/);
  });

  it("leaves a player's character behind on request, and fetches someone from an earlier scene", () => {
    const play = town();
    play.act({ type: "go", to: "Canyon", leave: ["Ada"] });
    expect(namesIn(play.scene)).toEqual([]);
    play.act({ type: "go", to: "Canyon", bring: ["Ada"] });
    expect(namesIn(play.scene)).toEqual(["Ada", "Wagon", "Rod"]);
    expect(refusalOf(() => play.act({ type: "go", to: "Canyon" })).message).toMatch(/already the current/);
  });

  it("takes along the draws that a parcel is owed, and not a deal of cards", () => {
    const play = town();
    play.set("Ada", { quickness: "2d6" });
    play.add("Parcel", "order", { owner: "Ada", arrivalDay: 2, miles: 100 });
    play.act({ type: "wait", days: 1 });
    play.next();
    play.do("action-cards");
    play.act({ type: "go", to: "Canyon" });
    expect(play.due().map(({ rule }) => rule)).toEqual(["deadlands.transport", "deadlands.quality"]);
  });

  it("finds a scene at the round where it was left", () => {
    const play = town();
    play.next();
    play.act({ type: "go", to: "Canyon" });
    expect(play.view().round).toBe(1);
    play.act({ type: "go", to: "Town" });
    expect(play.view().round).toBe(2);
    expect(namesIn(play.scene)).toEqual(["Ada", "Eli", "Wagon", "Bandit", "Rod"]);
  });
});

describe("what scenes share", () => {
  it("lets time pass for those who stayed", () => {
    const play = town();
    play.act({ type: "go", to: "Canyon" });
    play.act({ type: "wait", days: 3 });
    expect(sheetIn(play.scene, "Town", "Eli").wind).toBe(7);
    play.undo();
    expect(sheetIn(play.scene, "Town", "Eli").wind).toBe(4);
  });

  it("keeps the day, and an order's day of arrival", () => {
    const play = town();
    play.act({ type: "wait", days: 21 });
    play.add("Parcel", "order", { owner: "Ada", arrivalDay: 36 });
    play.act({ type: "go", to: "Canyon" });
    expect(viewLedger(play.scene).date).toBe("day 22, 0:00");
    play.act({ type: "wait", days: 13 });
    expect(play.view().entities.at(-1).kind).toBe("order");
    play.act({ type: "wait", days: 1 });
    expect(play.view().entities.at(-1).kind).toBe("gizmo");
  });

  it("refuses to remove a homebrew row that another scene uses", () => {
    const play = town();
    play.act({
      type: "homebrew",
      table: "elixirs",
      rows: [{ name: "Tonic", needed: "pair", formulaMinutes: 60, tn: 5, minutes: 60, stones: 1 }],
    });
    play.act({ type: "add", scene: "Canyon", name: "Brew", kind: "formula", fields: { elixir: "Tonic" } });
    const { message } = refusalOf(() => play.act({ type: "remove-homebrew", table: "elixirs", name: "Tonic" }));
    expect(message).toMatch(/Canyon.*Brew/);
    const rows = [{ name: "Tonic", needed: "pair", formulaMinutes: 60, tn: 9, minutes: 60, stones: 1 }];
    play.act({ type: "homebrew", table: "elixirs", rows, replace: true });
    expect(sheetIn(play.scene, "Canyon", "Brew").tn).toBe(9);
  });
});

describe("a scene in preparation", () => {
  it("shows players nothing, then or later, of what was done there", () => {
    const play = town();
    const before = viewFor(play.scene, { player: "Léa" });
    play.act({ type: "add", scene: "Canyon", name: "Sniper", kind: "character", fields: { openSheet: true } });
    play.act({ type: "set", scene: "Canyon", name: "Sniper", fields: { wind: 9 } });
    play.act({ type: "next", scene: "Canyon" });
    expect(viewFor(inScene(play.scene, "Canyon"), { player: "Léa" })).toEqual(before);
    play.act({ type: "go", to: "Canyon" });
    expect(viewFor(play.scene, { player: "Léa" }).log.map(({ title }) => title)).toEqual(["Change of scene"]);
    expect(JSON.stringify(viewFor(play.scene, { player: "Léa" }))).not.toMatch(/Canyon|Town|Bandit/);
  });

  it("is out of a player's reach, whether or not it exists", () => {
    const { scene } = town();
    const actions = [
      { type: "next", scene: "Canyon" },
      { type: "next", scene: "Canyo" },
      { type: "go", to: "Canyon" },
    ];
    const refusals = actions.map((action) => refusalOf(() => act(scene, action, { player: "Léa" })).message);
    expect(new Set(refusals)).toEqual(new Set(["Only the game master deals with other scenes."]));
  });

  it("can be renamed and removed, but not given a title that is taken", () => {
    const play = town();
    expect(refusalOf(() => play.act({ type: "add-scene", title: " tówn " })).field).toBe("title");
    play.act({ type: "rename-scene", scene: "Canyon", title: "Gorge" });
    expect(refusalOf(() => play.act({ type: "remove-scene", scene: "Town" })).code).toBe("not-allowed");
    play.act({ type: "remove-scene", scene: "Gorge" });
    expect(refusalOf(() => inScene(openScene(saveScene(play.scene)), "Gorge")).field).toBe("scene");
  });
});

it("undoes a long log to where it stood at each step, before and after reopening", () => {
  const play = town();
  const moneyOf = (scene) => sheetIn(scene, undefined, "Ada").money;
  for (let count = 1; count <= 700; count++) {
    play.set("Ada", { money: count });
    if (count % 150 === 0) play.act({ type: "go", to: count % 300 ? "Canyon" : "Town" });
  }
  for (let scene of [play.scene, openScene(saveScene(play.scene))]) {
    const seen = new Set();
    for (; moneyOf(scene) > 1; scene = undo(scene).scene) seen.add(moneyOf(scene));
    expect([...seen]).toEqual(Array.from({ length: 699 }, (_, rank) => 700 - rank));
  }
});

it("a driver brings a vehicle that is nobody's, and leaves one whose owner stays", () => {
  const play = table({ game: "deadlands" });
  for (const name of ["Ada", "Eli"]) play.add(name, "character", { player: name });
  play.add("Mayor", "character");
  play.add("Cart", "vehicle", { driver: "Ada" });
  play.add("Coach", "vehicle", { driver: "Eli", owner: "Mayor" });
  play.act({ type: "add-scene", title: "Canyon" });
  play.act({ type: "go", to: "Canyon" });
  expect(play.view().entities.map(({ name }) => name)).toEqual(["Ada", "Eli", "Cart"]);
  expect(play.sheet("Cart").driver).toBe("Ada");
});

it.each([
  { type: "go", to: "Canyon" },
  { type: "remove", name: "Gun" },
])("a gun's hit keeps its dice through $type", (action) => {
  const play = table({ game: "deadlands" });
  play.add("Gun", "gun", { canisterDice: "1d8", damageDice: "2d12" });
  play.add("Ada", "character", { player: "Léa" });
  play.act({ type: "add-scene", title: "Canyon" });
  play.do("canister", { actor: "Gun", target: "Ada", input: { distance: 10 }, dice: [7] });
  play.act(action);
  const { entries } = play.follow("all", { forPlayers: true, dice: [2, 3] });
  expect(entries[0].played).toMatchObject({ target: "Ada", outcome: { damage: 5 } });
});

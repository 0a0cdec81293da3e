import { expect, it } from "vitest";
import { answer } from "../../src/engine/response.ts";
import {
  act,
  callsFor,
  chanceIn,
  choosing,
  createScene,
  judge,
  oddsRequest,
  offerOf,
  Prospect,
  readerOf,
  reasonNotToWalk,
  viewFor,
} from "../../src/scenes.ts";
import { render } from "../../src/text/phrase.ts";
import { table } from "./table.ts";

const LEA = { player: "Léa" };
const after = (scene, ...actions) => actions.reduce((one, action) => act(one, action).scene, scene);
const set = (name, fields) => ({ type: "set", name, fields });
const playing = (game, name, ...actions) =>
  after(createScene({ game, example: game, seed: 1 }), set(name, LEA), ...actions);
const prospectOf = (scene) => new Prospect(scene.kit, viewFor(scene, LEA), "Léa");
const moving = (scene, name, x, y) => () => judge(scene, { type: "move", name, x, y }, LEA);

it.each(["dry", "gravel", "ice"])("gives a driver the game master's odds on %s", (surface) => {
  const scene = playing("kindust", "Zora", { type: "settings", settings: { surface } });
  const prospect = prospectOf(scene);
  const { call, odds } = offerOf(
    prospect,
    prospect.moves("Zora").find(({ call }) => call.rule === "kindust.manoeuvre"),
  );
  const real = oddsRequest(scene, { type: "do", ...call, odds: odds.request.odds });
  const [theirs, masters] = [odds.request, real].map((request) => chanceIn(answer(scene.kit.rulebook, request)));
  expect(theirs).toBe(masters);
});

it("takes from a buyer's purse what the bill showed, and no more", () => {
  const rows = [{ name: "Gatling", price: 800, tn: 7, reliability: 18 }];
  const settings = { factoryMiles: 500, carrierCruise: 20, pricePerMile: 0.1 };
  const scene = playing(
    "deadlands",
    "Ada",
    { type: "homebrew", table: "gizmos", rows },
    { type: "settings", settings },
  );
  const prospect = prospectOf(scene);
  const buy = prospect.work("Ada").find(({ call }) => call.rule === "deadlands.buy");
  const order = (input) => offerOf(prospect, choosing(buy, { gizmo: "Gatling", place: "mail", ...input }));
  const moneyIn = (one) => readerOf(one).named("Ada").money;
  for (const { bill, action } of [order({}), order({ carrier: "rail" })]) {
    const paid = moneyIn(scene) - moneyIn(judge(scene, { chain: true, ...action }, LEA).scene);
    expect(paid).toBe(bill.find(({ isTotal }) => isTotal).money);
  }
});

it("lets a passenger off once the vehicle has stopped", () => {
  const scene = playing("kindust", "Pic");
  expect(prospectOf(scene).canWalk("Pic")).toBe(false);
  expect(moving(scene, "Pic", 0, 9)).toThrow("Pic can’t get off a moving vehicle.");
  expect(moving(after(scene, set("Chacal", { speed: 0 })), "Pic", 0, 9)).not.toThrow();
});

it("keeps whoever is out of action where they fell", () => {
  expect(moving(playing("sorcellerie", "Inès", set("Inès", { life: 0 })), "Inès", 1, -2)).toThrow("out of action");
});

it("says that a locked door won't open, and tells whoever sees it when it does", () => {
  const scene = playing("sorcellerie", "Inès", set("Malik", { player: "Tom" }));
  const [{ name }] = prospectOf(scene).doors;
  const open = (one) => judge(one, { type: "door", name, to: "open" }, LEA).scene;
  expect(() => open(scene)).toThrow(`${name} won’t open.`);
  const opened = open(after(scene, { type: "door", name, to: "unlock" }));
  const titles = ["Léa", "Tom"].map((player) => viewFor(opened, { player }).log.at(-1).title);
  expect(titles).toEqual([`Opened: ${name}`, `Opened: ${name}`]);
});

it("tells nobody of a lock, or of a door that they can't see", () => {
  const scene = playing("sorcellerie", "Inès");
  const [{ name }] = prospectOf(scene).doors;
  const unlocked = after(scene, { type: "door", name, to: "unlock" });
  const opened = after(unlocked, set(name, { hidden: true }), { type: "door", name, to: "open" });
  for (const one of [unlocked, opened]) expect(JSON.stringify(viewFor(one, LEA).log)).not.toMatch(/Unlocked|Opened/);
});

it("calls it a move when the game master places a player's character", () => {
  const { title, summary } = viewFor(
    playing("sorcellerie", "Inès", { type: "move", name: "Inès", x: 1, y: -2 }),
    LEA,
  ).log.at(-1);
  expect([title, summary.title]).toEqual(["Move", "Move"]);
  expect(summary.tolls).toMatchObject([{ name: "Inès", losses: ["moves"] }]);
});

it("says beforehand why the host would refuse a walk", () => {
  const scene = playing("sorcellerie", "Inès");
  const ordered = after(scene, set("Inès", { initiative: 1 }), set("Malik", { initiative: 20 }));
  const reasonIn = (one, x, y) => reasonNotToWalk(prospectOf(one), "Inès", { x, y });
  expect(reasonIn(scene, 1, -2)).toBeUndefined();
  expect(moving(scene, "Inès", 0, 3)).toThrow(render(reasonIn(scene, 0, 3), "en"));
  expect(moving(ordered, "Inès", 1, -2)).toThrow(render(reasonIn(ordered, 1, -2), "en"));
});

it("leaves a character's options open when the order is rolled", () => {
  const scene = playing("sorcellerie", "Inès");
  const dueIn = (one) => readerOf(one).due.map(({ text }) => text.en);
  for (const actor of [undefined, "Corbeau"])
    expect(dueIn(after(scene, { type: "do", rule: "initiative", actor }))).toEqual(dueIn(scene));
});

it("shows the room what a free roll was", () => {
  const roll = { type: "do", rule: "dice.roll", input: { expression: "2 D 6 + 3 # bite" }, dice: [4, 4] };
  expect(viewFor(playing("sorcellerie", "Inès", roll), {}).log.at(-1).summary.headline).toBe(
    "2d6 + 3 # bite · Total: 11.",
  );
});

it("lets an armed brawler kick, with their base for it", () => {
  const scene = playing("sorcellerie", "Inès", set("Lucas", { x: 0, y: -1 }));
  const kick = prospectOf(scene)
    .deeds("Inès", "Lucas")
    .find(({ call }) => call.input?.weapon === "foot");
  expect(judge(scene, kick.action, LEA).entries[0].played.request.input.base).toBe(readerOf(scene).named("Inès").brawl);
});

it("a plan can be drawn up by an owner whose sheet is still blank", () => {
  const play = table({ game: "deadlands" });
  play.add("Ada", "character");
  play.add("Wing", "plan", { owner: "Ada" });
  expect(callsFor(play.scene, "Wing")).toContainEqual({ rule: "deadlands.blueprint", actor: "Ada", target: "Wing" });
});

import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { PLAYS } from "../../src/games/plays.ts";
import { readerOf } from "../../src/scene/views/overview.ts";
import { createScene, viewScene } from "../../src/scenes-api.ts";
import { slowFuzz } from "../fuzz.ts";
import { answered, playStep, steps } from "./random-play.ts";
import { refusalOf, table } from "./table.ts";

describe.each([
  ["avenir", "driving-test"],
  ["kindust", "manoeuvre"],
])("a control lost by hand, in %s", (game, rule) => {
  function skidding() {
    const play = table({ game });
    play.add("Taxi", "vehicle", { speed: 50 });
    play.set("Taxi", { controlLost: true });
    return play;
  }
  const due = (play) => play.due().map((task) => [task.rule, task.optional]);

  it("offers its roll at once, and calls for it when the next round begins", () => {
    const play = skidding();
    expect(due(play)).toEqual([[`${game}.${rule}`, true]]);
    play.next();
    expect(due(play)).toEqual([[`${game}.${rule}`, false]]);
  });

  it("stays set aside for the round, whatever else changes on the sheet", () => {
    const play = skidding();
    play.act({ type: "dismiss", which: 1 });
    play.set("Taxi", { speed: 60 });
    play.act({ type: "rename", name: "Taxi", to: "Cab" });
    expect(due(play)).toEqual([]);
  });

  it("is owed nothing once it is given back", () => {
    const play = skidding();
    play.set("Taxi", { controlLost: false });
    expect(due(play)).toEqual([]);
  });
});

it.each(PLAYS.filter(({ owed }) => owed).map((play) => [play.game.id, play]))(
  "in any play of %s, a debt is listed once, while it holds",
  (game, play) => {
    const partsOf = ({ rule, actor, target }) => [rule, ...[actor, target].sort()].join();
    const property = fc.property(steps, (plan) => {
      let scene = createScene({ example: game, seed: 7 });
      for (const step of plan) {
        scene = playStep(scene, step);
        const stage = readerOf(scene);
        const owed = play.owed
          .flatMap(({ kind, debts }) =>
            kind ? stage.all(kind).map((sheet) => debts(sheet, stage)) : debts(stage, (sheet) => sheet),
          )
          .flatMap((debt) => (debt ? partsOf(debt) : []));
        const listed = stage.due.filter(({ standing }) => standing).map(partsOf);
        expect(listed).toEqual([...new Set(listed)].filter((one) => owed.includes(one)));
      }
    });
    fc.assert(property, slowFuzz(25));
  },
);

it("a ship that gets past another, onto the square of a third, rams that one", () => {
  const play = table({ game: "starship" });
  for (const x of [0, 1, 2]) play.add(`Ship ${x}`, "ship", { class: 4, x, y: 0 });
  play.do("collision", { actor: "Ship 0", target: "Ship 1", dice: [1] });
  play.set("Ship 0", { hull: 3 });
  expect(play.due()).toMatchObject([
    { rule: "starship.collision", actor: "Ship 0", target: "Ship 2", optional: false },
  ]);
});

it("a ram that is set aside doesn't come back with the next turn", () => {
  const play = table({ game: "starship" });
  for (const x of [0, 1]) play.add(`Ship ${x}`, "ship", { class: 4, x, y: 0, side: `Side ${x}` });
  play.next({ dice: [20, 1] });
  play.move("Ship 0", 1, 0);
  expect(play.due()).toMatchObject([{ rule: "starship.collision" }]);
  play.act({ type: "dismiss", which: 1 });
  while (play.view().round === 1) play.next();
  expect(play.due()).toMatchObject([{ rule: "starship.initiative" }]);
});

it("more due than one action resolves is refused before a die is asked for", () => {
  const play = table({ game: "deadlands" });
  const orders = Array.from({ length: 1700 }, (_, rank) => ({
    name: `Order ${rank}`,
    kind: "order",
    fields: { arrivalDay: 2, miles: 20_000 },
  }));
  play.act({ type: "import", entities: orders });
  play.act({ type: "wait", days: 1 });
  expect(play.due().length).toBeGreaterThan(5000);
  expect(refusalOf(() => play.follow("all", { dice: [], cards: [] })).code).toBe("too-large");
});

it("a still ship with no planet to drift toward stays put, and owes nothing", () => {
  const play = table({ game: "starship" });
  play.add("Aurore", "ship", { class: 2, x: 3, y: 4, drift: true });
  play.next();
  expect(play.next().entries[0].steps[0].text.en).toMatch(/^Aurore had not moved.*stays where it is/);
  expect([play.due(), play.sheet("Aurore")]).toMatchObject([[], { x: 3, y: 4 }]);
});

it.each(PLAYS.map(({ game }) => game.id))("nothing stands against the openings of the example of %s", (game) => {
  const scene = createScene({ example: game, seed: 7 });
  const openings = viewScene(scene).due.map(({ number }) => answered(scene, { type: "follow", which: number }, 1));
  expect(openings.map((done) => done?.warnings)).toEqual(openings.map(() => []));
});

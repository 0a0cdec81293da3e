import fc from "fast-check";
import { expect, it } from "vitest";
import { createScene, inScene, openScene, saveScene, undo, viewLedger, viewScene } from "../../src/scenes-api.ts";
import { slowFuzz } from "../fuzz.ts";
import { answered, playStep, steps } from "./random-play.ts";

const SCENES = ["Building", "The race", "Mending"];
const PLACES = ["salt-lake-city", "denver", "mail", "telegram"];
const CARRIERS = [undefined, "pickup", "autocopter", "rail"];

const pick = (items, choice) => items[choice % items.length];
const everyone = (campaign) => SCENES.flatMap((title) => viewScene(inScene(campaign, title)).entities);

/** What random play at large seldom comes to. */
const DEALINGS = [
  (actor, [a, b, c]) => {
    const input = {
      place: pick(PLACES, a),
      carrier: pick(CARRIERS, b),
      miles: c % 90,
      cruise: 20,
      price: (c % 9999) / 100,
    };
    return { type: "do", rule: "buy", actor, input: { ...input, tn: 5, reliability: 15 } };
  },
  (actor, [a, b]) => ({ type: "do", rule: "delivery", actor, input: { carrier: pick(CARRIERS, a), miles: b % 90 } }),
  (actor, [a, b]) => ({ type: "do", rule: "build", actor, input: { cost: a / 100, hours: (b % 999) / 7 } }),
  (name, [a]) => ({ type: "set", name, by: { money: (a - 50_000) / 100 } }),
  (name, [a]) => ({ type: "set", name, fields: { money: pick([null, 0, a / 100, -1e9], a) } }),
  (name, [a]) => ({ type: "import", entities: [{ name, kind: "character", fields: { money: a } }], replace: true }),
  (name, [a]) => ({ type: "go", to: pick(SCENES, a), bring: [name] }),
  (_, [a]) => ({ type: "go", to: pick(SCENES, a), bring: a % 2 ? [] : ["Ada"] }),
  (_, [a, b]) => ({ type: "add", scene: pick(SCENES, a), name: "Ada", kind: "character", fields: { money: b } }),
  (_, [a, b]) => ({ type: "wait", scene: pick(SCENES, a), hours: b / 300 }),
];

function playOrDeal(scene, step) {
  const [move, who, ...choices] = step;
  const people = viewScene(scene).entities.filter(({ kind }) => kind === "character");
  if (move % 23 === 0 && scene.file.cursor > 0) return undo(scene).scene;
  if (move % 2 === 0 || people.length === 0) return playStep(scene, step);
  const action = pick(DEALINGS, move >> 1)(pick(people, who >> 1).name, [...choices, who]);
  return answered(scene, action, who)?.scene ?? scene;
}

const sum = (lines, figureOf) => lines.reduce((total, line) => total + figureOf(line), 0);

it("each purse is its start plus the ledger, and the clock the sum of its hours, whatever is played", () => {
  const start = createScene({ example: "deadlands", seed: 7 });
  let movements = 0;
  fc.assert(
    fc.property(steps, (plays) => {
      const starts = new Map();
      const noteStarts = (scene) => {
        for (const { id, fields } of everyone(scene)) if (!starts.has(id)) starts.set(id, fields.money ?? 0);
        return scene;
      };
      const played = plays.reduce((scene, step) => noteStarts(playOrDeal(scene, step)), noteStarts(start));
      const { lines, purses, clock } = viewLedger(openScene(saveScene(played)));
      for (const { id, name, fields } of everyone(played).filter(({ kind }) => kind === "character")) {
        const own = lines.filter(({ purse }) => purse === id);
        expect(starts.get(id) + sum(own, (line) => line.received - line.money)).toBeCloseTo(fields.money ?? 0, 3);
        expect(purses.find((purse) => purse.id === id)?.left ?? 0).toBeCloseTo(fields.money ?? 0, 3);
        expect(own.filter(({ who }) => who !== name)).toEqual([]);
        movements += own.length;
      }
      expect(sum(lines, (line) => line.minutes)).toBeCloseTo(clock, 3);
      expect(lines.filter((line) => line.clock + line.minutes > clock + 0.001)).toEqual([]);
    }),
    slowFuzz(60),
  );
  expect(movements).toBeGreaterThan(60);
});

import fc from "fast-check";
import { expect, it } from "vitest";
import { PLAYS } from "../../src/games/plays.ts";
import { attached } from "../../src/scene/memos.ts";
import { project } from "../../src/scene/viewers/project.ts";
import { asStored } from "../../src/scene/writing/values.ts";
import { canUndo, MASTER, Projector } from "../../src/scenes.ts";
import { createScene, undo, viewScene } from "../../src/scenes-api.ts";
import { slowFuzz } from "../fuzz.ts";
import { answered, playStep, steps } from "./random-play.ts";

const PLAYERS = ["Léa", "Tom", "Inès"];
const ONLOOKERS = [MASTER, {}, ...PLAYERS.map((player) => ({ player }))].flatMap((viewer, rank) =>
  (rank === 2 ? ["fr", "en"] : ["fr"]).map((lang) => ({ viewer, lang })),
);

/** Changes who sees or reads something, so that viewers who knew the same no longer do. */
function unsettled(scene, [move, first, second]) {
  const { entities, settings } = viewScene(scene);
  const { name, fields } = entities[first % entities.length] ?? { fields: {} };
  const set = (values) => ({ type: "set", name, fields: values });
  const action = [
    set({ hidden: !fields.hidden }),
    set({ hidden: !fields.hidden }),
    set({ openSheet: !fields.openSheet }),
    set({ player: PLAYERS[second % PLAYERS.length] }),
    { type: "settings", settings: { sight: !settings.sight } },
    { type: "do", rule: "dice.roll", input: { expression: "2d6" }, secret: second % 2 === 0 },
  ][move % 7];
  if (!action) return canUndo(scene) ? undo(scene).scene : scene;
  return answered(scene, action, second)?.scene ?? scene;
}

/** A copy has nothing of what was worked out for the others. */
const viewAlone = (scene, { viewer, lang }) => project({ ...scene, state: { ...scene.state } }, viewer, lang);

it.each(PLAYS.map(({ game }) => game.id))("in %s, viewers who share work get the views of each alone", (game) => {
  const start = viewScene(createScene({ example: game })).entities.reduce(
    (scene, { name }, rank) =>
      answered(scene, { type: "set", name, fields: { player: PLAYERS[rank % 5] ?? null } })?.scene ?? scene,
    createScene({ example: game, seed: 7 }),
  );
  const property = fc.property(steps, (plan) => {
    const projectors = ONLOOKERS.map(({ viewer, lang }) => new Projector(viewer, lang));
    let scene = start;
    for (const step of plan.flatMap((one) => [(now) => unsettled(now, one), (now) => playStep(now, one)])) {
      scene = step(scene);
      const shared = projectors.map((projector) => projector.view(scene));
      expect(asStored(shared)).toEqual(asStored(ONLOOKERS.map((onlooker) => viewAlone(scene, onlooker))));
    }
  });
  fc.assert(property, slowFuzz(4));
});

it.each([{ a: 1 }, Object.freeze({ a: 1 })])("what is attached to %j is made once, and no copy has it", (owner) => {
  const serial = attached();
  let made = 0;
  const serialOf = (one) => serial(one, () => ++made);
  expect([owner, owner, { ...owner }].map(serialOf)).toEqual([1, 1, 2]);
  expect(Reflect.ownKeys(owner)).toEqual(["a"]);
});

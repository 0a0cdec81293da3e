import fc from "fast-check";
import { expect, it } from "vitest";
import { PLAYS } from "../../src/games/plays.ts";
import { act, createScene, hindranceTo, previewAction, readerOf, rollerOf, viewScene } from "../../src/scenes.ts";
import { slowFuzz } from "../fuzz.ts";
import { answered, someAction, steps } from "./random-play.ts";

/** The example, with an order set, and a player for the first in it. */
function ordered(game) {
  const scene = createScene({ example: game, seed: 3 });
  const { name } = viewScene(scene).order[0];
  return act(scene, { type: "set", name, fields: { player: "Léa", turnOrder: 1 } }).scene;
}

function tried(scene, action) {
  try {
    return act(scene, action);
  } catch (error) {
    if (error.name !== "Refusal") throw error;
    return { refusal: error };
  }
}

/** What a button says before it is tapped is what comes of tapping it. */
function expectForetold(scene, action) {
  const { refusal, warnings } = tried(scene, { ...action, chain: false });
  if (refusal) return;
  expect(hindranceTo(scene, action) !== undefined, JSON.stringify([action, warnings])).toBe(warnings.length > 0);
  expect(previewAction(scene, action).lacking, JSON.stringify(action)).toEqual([]);
}

function expectNoPlayersDice(scene, entries) {
  const rolled = entries.flatMap(({ played }) => (played?.drawn ? { ...played, rule: played.request.rule } : []));
  expect(rolled.filter((call) => rollerOf(readerOf(scene), call)?.player).map(({ rule }) => rule)).toEqual([]);
}

function expectOneTurnAtATime({ order }) {
  const holders = (wanted) =>
    new Set(order.flatMap(({ name, side, state }) => (state === wanted ? (side ?? name) : [])));
  expect(holders("next").size).toBeLessThanOrEqual(holders("now").size);
  expect(holders("now").size).toBeLessThanOrEqual(1);
}

it.each(PLAYS.map(({ game }) => game.id))("in %s, warnings are foretold, and nobody rolls a player's dice", (game) => {
  const start = ordered(game);
  const property = fc.property(steps, (plan) => {
    let scene = start;
    for (const step of plan) {
      const action = someAction(scene, step);
      if (action?.type === "do") expectForetold(scene, action);
      const done = action && answered(scene, action, step[3]);
      if (done && action.which === "all") expectNoPlayersDice(scene, done.entries);
      scene = done?.scene ?? scene;
      expectOneTurnAtATime(viewScene(scene));
    }
  });
  fc.assert(property, slowFuzz(4));
});

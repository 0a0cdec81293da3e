import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { PLAYS } from "../../src/games/plays.ts";
import { logFor } from "../../src/scene/campaign/evenings.ts";
import {
  act,
  characterPage,
  createScene,
  formatLog,
  inScene,
  openScene,
  recapOf,
  redo,
  saveScene,
  undo,
  verifyScene,
  viewCampaign,
  viewFor,
  viewScene,
} from "../../src/scenes-api.ts";
import { slowFuzz } from "../fuzz.ts";
import { answered, playable, someAction, steps } from "./random-play.ts";

const VIEWERS = [{}, { player: "Léa" }];
const pick = (items, choice) => items[choice % items.length];
const after = (scene, ...actions) => actions.reduce((one, action) => act(one, action).scene, scene);
const scenesOf = (campaign) => viewCampaign(campaign).scenes.map(({ id }) => viewScene(inScene(campaign, id)));
const everyone = (campaign) => scenesOf(campaign).flatMap(({ entities }) => entities);
const byId = (entities) => entities.toSorted((first, second) => first.id - second.id);

/** A scene with a twin of each of the example's entities, whose names begin with `prefix`. */
function withTwin(campaign, title, prefix) {
  const entities = viewScene(campaign).entities.map(({ name, kind, fields: { player: _, ...fields } }) => {
    const links = campaign.kit.links(kind).filter(({ field, isList }) => !isList && fields[field]);
    const named = Object.fromEntries(links.map(({ field }) => [field, `${prefix} ${fields[field]}`]));
    return { name: `${prefix} ${name}`, kind, fields: { ...fields, ...named, openSheet: true } };
  });
  return after(campaign, { type: "add-scene", title }, { type: "import", scene: title, entities });
}

function seated(game) {
  const scene = createScene({ example: game, seed: 7 });
  const [{ name }] = playable(scene);
  return withTwin(after(scene, { type: "set", name, fields: { player: "Léa" } }), "Second", "Other");
}

/** One step in four is about the campaign; the others are played in any of its scenes, mostly the current one. */
function someStep(campaign, step, mayVisit = () => true) {
  const [move, first, second, third] = step;
  const scenes = viewCampaign(campaign).scenes.filter(mayVisit);
  const { id } = pick(scenes, third >> 3);
  const names = scenes.flatMap(({ entities }) => entities);
  const some = (choice) => (names.length > 0 && choice % 3 > 0 ? [pick(names, choice >> 2)] : []);
  const arrangements = [
    { type: "go", to: id, bring: [...some(first), ...some(second)] },
    { type: "go", to: id, bring: some(first), leave: some(second) },
    { type: "go", to: id },
    { type: "add-scene", title: `Scene ${first % 3}` },
    first % 2 ? { type: "remove-scene", scene: id } : { type: "rename-scene", scene: id, title: `Scene ${first % 5}` },
  ];
  if (third % 4 === 0) return pick(arrangements, move);
  const scene = third % 4 === 1 ? id : undefined;
  const action = someAction(inScene(campaign, scene), step);
  return action && { ...action, scene };
}

function playStep(campaign, step) {
  const action = someStep(campaign, step);
  return (action && answered(campaign, action, step[3])?.scene) ?? campaign;
}

function expectSound(campaign) {
  const ids = everyone(campaign).map(({ id }) => id);
  expect(new Set(ids).size).toBe(ids.length);
  expect(viewCampaign(campaign).scenes.filter(({ current }) => current)).toHaveLength(1);
  for (const { entities, due, clock } of scenesOf(campaign)) {
    const names = entities.map(({ name }) => name);
    const links = entities.flatMap(({ kind, fields }) =>
      campaign.kit.links(kind).flatMap(({ field, relation }) => (relation && fields[field]) || []),
    );
    const parts = due.flatMap(({ actor, target, behind }) => [actor, target, behind].filter(Boolean));
    expect(new Set(names).size).toBe(names.length);
    expect([...links, ...parts].filter((name) => !names.includes(name))).toEqual([]);
    expect(clock).toBe(viewCampaign(campaign).clock);
  }
}

describe.each(PLAYS.map(({ game }) => game.id))("any campaign of %s", (game) => {
  const start = seated(game);
  const lasting = ({ id, name, kind, fields }) => {
    const { fields: declared } = start.kit.kind(kind);
    const isKept = ([field]) =>
      !declared[field].traits.fleeting && !declared[field].traits.refersTo && field !== "hidden";
    return { id, name, fields: Object.fromEntries(Object.entries(fields).filter(isKept)) };
  };

  it("has each entity in one scene, and a journey loses nothing that lasts and is one step of undo", () => {
    const property = fc.property(steps, (plan) => {
      let campaign = start;
      for (const step of plan) {
        const action = someStep(campaign, step);
        const next = action && answered(campaign, action, step[3])?.scene;
        if (next && action.type === "go") {
          expect(byId(everyone(next)).map(lasting)).toEqual(byId(everyone(campaign)).map(lasting));
          expect(scenesOf(undo(next).scene)).toEqual(scenesOf(campaign));
          expectSound(next);
        }
        campaign = next ?? campaign;
      }
      expectSound(campaign);
    });
    fc.assert(property, slowFuzz(8));
  });

  it("undoes, redoes, reopens, verifies and prints", () => {
    const property = fc.property(steps, (plan) => {
      const played = plan.reduce(playStep, start);
      let campaign = played;
      while (campaign.file.cursor > start.file.cursor) campaign = undo(campaign).scene;
      expect(scenesOf(campaign)).toEqual(scenesOf(start));
      campaign = openScene(saveScene(campaign));
      while (campaign.file.cursor < played.file.cursor) campaign = redo(campaign).scene;
      expect([viewScene(campaign), scenesOf(campaign)]).toEqual([viewScene(played), scenesOf(played)]);
      expect(verifyScene(played)).toEqual([]);
      const pages = viewScene(played).entities.map(({ id }) => characterPage(played, id, "fr"));
      const printed = JSON.stringify([formatLog(played, "md", "fr"), recapOf(played, { lang: "fr" }), pages]);
      expect(printed).not.toMatch(/undefined|NaN|\[object/);
    });
    fc.assert(property, slowFuzz(8));
  });

  it("tells players nothing of a scene in preparation, whatever is played there", () => {
    const knownTo = (campaign) =>
      VIEWERS.map((viewer) => [
        viewFor(campaign, viewer),
        logFor(campaign, viewer, "en"),
        recapOf(campaign, { viewer }),
      ]);
    const prepared = withTwin(start, "Wraith's lair", "Wraith");
    const property = fc.property(steps, (plan) => {
      let campaign = prepared;
      for (const step of plan) {
        const aside = someAction(inScene(campaign, "Wraith's lair"), step.toReversed());
        const done = aside && answered(campaign, { ...aside, scene: "Wraith's lair" }, step[0])?.scene;
        // The calendar and the rulings are everyone's.
        if (done && done.state.clock === campaign.state.clock && aside.type !== "rulings") {
          expect(knownTo(inScene(done, "Wraith's lair"))).toEqual(knownTo(campaign));
          campaign = done;
        }
        const action = someStep(campaign, step, ({ title }) => title !== "Wraith's lair");
        campaign = (action && answered(campaign, action, step[3])?.scene) ?? campaign;
      }
      expect(JSON.stringify(knownTo(campaign))).not.toMatch(/Wraith|\bSecond\b/);
    });
    fc.assert(property, slowFuzz(4));
  });
});

import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { DECK } from "../../src/chance/cards.ts";
import { drawnIn } from "../../src/engine/present.ts";
import { PLAYS } from "../../src/games/plays.ts";
import { logFor } from "../../src/scene/campaign/evenings.ts";
import { act, createScene, viewFor, viewScene } from "../../src/scenes-api.ts";
import { slowFuzz } from "../fuzz.ts";
import { answered, playable, someAction, steps } from "./random-play.ts";

const VIEWERS = [{}, { player: "Léa" }, { player: "Tom" }];
const FAR = 1000;
const isWraith = (name) => /Wraith/.test(name ?? "");
const after = (scene, ...actions) => actions.reduce((one, action) => act(one, action).scene, scene);

/** The example, in which Léa plays the first who can act and Tom the last. */
function seated(game) {
  const scene = createScene({ example: game, seed: 7 });
  const people = playable(scene);
  const seats = [people[0], people.at(-1)].map(({ name }, index) => [name, VIEWERS[index + 1].player]);
  return after(scene, ...seats.map(([name, player]) => ({ type: "set", name, fields: { player } })));
}

/** Adds a hidden twin of each entity, close by, and gives notes to the others. */
function haunted(scene, shift) {
  const { entities } = viewScene(scene);
  const twins = entities.map(({ name, kind, fields: { player: _, ...fields } }, rank) => {
    const links = scene.kit.links(kind).filter(({ field, isList }) => !isList && fields[field]);
    const named = Object.fromEntries(links.map(({ field }) => [field, `Wraith ${fields[field]}`]));
    const place = fields.x === undefined ? {} : { x: fields.x + shift * (rank + 1), y: fields.y + (shift % 2) };
    // A hidden wall that is crossed does touch what is visible, so these stand well away.
    const line = fields.points && { points: fields.points.map(({ x, y }) => ({ x: x + FAR, y })) };
    const side = kind === "ship" ? { side: "Wraiths" } : {};
    const halted = fields.speed && shift > 1 ? { speed: 0 } : {};
    const isCarried = (scene.kit.kind(kind).token ? fields.aboard : fields.owner) !== undefined;
    return {
      name: `Wraith ${name}`,
      kind,
      fields: { ...fields, ...named, ...place, ...line, ...side, ...halted, hidden: !isCarried },
    };
  });
  const notes = entities.map(({ name }) => ({ type: "set", name, fields: { notes: "Wraith story" }, note: "Wraith" }));
  return after(scene, { type: "import", entities: twins }, ...notes);
}

/** All that is true of what is not hidden, as the game master has it. */
function truthOf(scene) {
  const { round, phase, clock, settings, entities, due } = viewScene(scene);
  const haunts = ({ name, fields }) => isWraith(name) || isWraith(fields.owner);
  const sheets = entities
    .filter((one) => !haunts(one))
    .map(({ name, fields: { notes: _, ...fields } }) => [name, fields]);
  const hidden = new Set(entities.filter(haunts).map(({ name }) => name));
  const tasks = due
    .filter(({ actor, target }) => (actor ?? target) && !hidden.has(actor) && !hidden.has(target))
    .map(({ id: _, number: __, ...task }) => task);
  return JSON.stringify([round, phase, clock, settings.initiative, sheets, tasks]);
}

const joins = ({ played }) => {
  const parts = [played?.actor, played?.target, played?.behind].filter(Boolean);
  return parts.some(isWraith) && !parts.every(isWraith);
};

/** Plays again what was rolled in the plain scene, with the same draws, typed in, for all but the hidden. */
function replay(scene, plain, { action: { seed: _, ...action }, entries }) {
  const script = drawnIn(entries.flatMap(({ played }) => played?.draws ?? []));
  const spare = DECK.filter((card) => !script.cards.includes(card) && !scene.state.dealt.includes(card));
  const meant = viewScene(plain).due[action.which - 1];
  const isMeant = ({ rule, actor, target, text }) =>
    rule === meant.rule && actor === meant.actor && target === meant.target && text === meant.text;
  const which = meant ? viewScene(scene).due.find(isMeant)?.number : action.which;
  const given = { dice: [], cards: [] };
  for (;;) {
    try {
      const acted = act(scene, { ...action, which, ...given });
      return script.dice.length + script.cards.length > 0 || (meant && !which) ? undefined : acted;
    } catch (error) {
      if (error.name !== "Refusal") throw error;
      if (!error.need) return undefined;
      const [kind, forWraith] = ["die" in error.need ? "dice" : "cards", isWraith(error.describe("en"))];
      const draw = forWraith ? (kind === "dice" ? 2 : spare.pop()) : script[kind].shift();
      if (draw === undefined) return undefined;
      given[kind].push(draw);
    }
  }
}

/** Something that the hidden do among themselves, if it changes nothing else. A blast is for all to see. */
function mischief(scene, step) {
  const action = someAction(scene, step, isWraith);
  const names = [action?.name, action?.actor, action?.target].filter(Boolean);
  if (names.length === 0 || !names.every(isWraith) || /explosion|throw|blast/.test(action.rule)) return scene;
  const { hidden: _, player: __, aboard: ___, owner: ____, ...fields } = action.fields ?? {};
  const renamed = action.type === "rename" ? { to: `Wraith ${step[1]}` } : {};
  const done = answered(scene, { ...action, ...renamed, ...(action.fields && { fields }) }, step[3]);
  const isOut = ({ name, kind, fields }) =>
    isWraith(name) &&
    ((!fields.hidden && !fields.aboard && (!fields.owner || scene.kit.kind(kind).token)) ||
      fields.points?.[0].x < FAR / 2);
  if (!done || truthOf(done.scene) !== truthOf(scene) || viewScene(done.scene).entities.some(isOut)) return scene;
  return done.scene;
}

const knownTo = (scene) => VIEWERS.map((viewer) => [viewFor(scene, viewer, "fr"), logFor(scene, viewer, "en")]);

describe.each(PLAYS.map(({ game }) => game.id))("in %s", (game) => {
  const start = seated(game);

  it("what is hidden, and has touched nothing visible, changes no player's view", () => {
    const count = { tried: 0, played: 0 };
    const property = fc.property(steps, fc.constantFrom(1, 2, 7, 400), (plan, shift) => {
      let [plain, scene] = [start, haunted(start, shift)];
      for (const [move, ...choices] of plan) {
        scene = mischief(scene, [choices[0], choices[2], move, choices[1]]);
        expect(knownTo(scene)).toEqual(knownTo(plain));
        const action = someAction(plain, [move, ...choices]);
        const rolled = action && answered(plain, { ...action, seed: move }, choices[2]);
        const [done, echo] = [plain, scene].map((one) => rolled && replay(one, plain, rolled));
        if (done) count.tried++;
        // A step that the hidden have had a part in is played in neither scene.
        if (!done || !echo || echo.entries.some(joins) || truthOf(echo.scene) !== truthOf(done.scene)) continue;
        [plain, scene] = [done.scene, echo.scene];
        count.played++;
      }
      expect(knownTo(scene)).toEqual(knownTo(plain));
    });
    fc.assert(property, slowFuzz(12));
    expect(count.played / count.tried).toBeGreaterThan(0.6);
  });

  it("whatever the hidden touch, no player reads their names, or a note", () => {
    const property = fc.property(steps, (plan) => {
      let scene = haunted(start, 1);
      for (const step of plan) {
        const action = someAction(scene, step);
        const unveils = ["set", "move", "remove"].includes(action?.type) && isWraith(action.name);
        const done = action && !unveils && answered(scene, { ...action, note: "Wraith" }, step[3]);
        const isNew = ({ name }) => isWraith(name) && !scene.state.ids.has(name);
        if (done && !viewScene(done.scene).entities.some(isNew)) scene = done.scene;
      }
      expect(JSON.stringify(knownTo(scene))).not.toContain("Wraith");
    });
    fc.assert(property, slowFuzz(12));
  });
});

import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { respondToReader } from "../../src/engine/response.ts";
import { rulebook } from "../../src/games/index.ts";
import { PLAYS } from "../../src/games/plays.ts";
import { act, actionsIn, createScene, formatLog, summaryOf, tollLines, viewFor, viewScene } from "../../src/scenes.ts";
import { render } from "../../src/text/phrase.ts";
import { TEMPLATES, textsGivenTo } from "../engine/sources.ts";
import { answered, someAction, steps } from "./random-play.ts";

/** Keys that are also French, or that French players use as they are. */
const FRENCH_TOO = new Set(
  `actions altitude angle aptitude assistants base bonus booster chance collision conditions contact coordination crash
  distance doses duel endurance explosion express flush impact initiative large long maximum miles minutes obstacle pair
  place plan points portrait rare ratio rounds route science standard structure test total trait transport version zone`.split(
    /\s+/,
  ),
);

/** What these say is for programs' authors, who write the keys. */
const FOR_PROGRAMS = /^(engine\/request|scene\/check-arguments|chance\/exact|cli\/)/;

function keysOf(fields = {}) {
  return Object.entries(fields).flatMap(([key, { shape }]) => {
    const { values, table } = shape.of?.shape ?? shape.of ?? shape;
    return [key, ...Object.keys(values ?? {}), ...(table?.rows ?? []).map(({ id }) => id)];
  });
}

const KEYS = new Set(
  PLAYS.flatMap(({ kinds, settings, bindings, game, phases = {} }) => [
    ...kinds.flatMap(({ id, fields }) => [id, ...keysOf(fields)]),
    ...keysOf(settings),
    ...Object.keys(phases),
    ...bindings.flatMap(({ options }) => keysOf(options)),
    ...[...game.topics.flatMap(({ rules }) => rules), ...bindings.map(({ rule }) => rule)].flatMap((rule) => [
      rule.id.split(".")[1],
      ...keysOf(rule.input),
      ...keysOf(rule.outcome),
    ]),
  ]).concat("undefined", "null", "NaN", "Object"),
);

const isKey = (word) => word.length > 1 && !/^\d/.test(word) && KEYS.has(word) && !FRENCH_TOO.has(word);
const keysIn = (texts) =>
  texts.flatMap((text) => (text.match(/[\p{L}\d-]+/gu) ?? []).filter(isKey).map((key) => `${key} in: ${text}`));

it("no French text of the source names a key", () => {
  const texts = textsGivenTo([...TEMPLATES, "t", "note"]).filter(({ file }) => !FOR_PROGRAMS.test(file));
  expect(keysIn(texts.map(({ fr }) => fr.replace(/\{[^|}]*|--\w+/g, "")))).toEqual([]);
});

function refusalOf(scene, action) {
  try {
    act(scene, action);
    return [];
  } catch (error) {
    // What is quoted back is the user's own.
    return render(error.wording(), "fr").replace(/et non .*/, "");
  }
}

describe.each(PLAYS.map(({ game }) => game.id))("in %s, played at random", (game) => {
  const said = [];
  const headlines = [];
  for (const [seed, plan] of fc.sample(steps, { numRuns: 12, seed: 1 }).entries()) {
    let scene = createScene({ example: game, seed, lang: "fr" });
    for (const step of plan) {
      const action = someAction(scene, step);
      if (!action) continue;
      said.push(refusalOf(scene, action));
      scene = answered(scene, action, step[3])?.scene ?? scene;
      const { due, entities } = viewScene(scene, "fr");
      said.push(
        due.map(({ text }) => text),
        entities.flatMap(({ conditions }) => conditions),
      );
    }
    const summaries = actionsIn(scene.file.log).map((entries) => summaryOf(scene, entries, "fr"));
    const known = viewFor(scene, {}, "fr").log.flatMap(({ summary }) => summary ?? []);
    for (const summary of [...summaries, ...known])
      said.push(summary.title, summary.headline ?? [], summary.events, tollLines(summary, "fr"));
    said.push(formatLog(scene, "md", "fr").split("\n"));
    headlines.push(...scene.file.log.filter(({ played }) => played?.actor && played.target));
  }

  it("no key reaches French text", () => {
    expect(said.length).toBeGreaterThan(300);
    expect([...new Set(keysIn(said.flat()))]).toEqual([]);
  });

  it("no headline about two who have names says “the target”, “the vehicle”, “A” or “B”", () => {
    const NAMELESS = /\b(the|its) (target|vehicle|ship|character|machine)\b|(against|ship|vehicle) [AB]\b/i;
    expect(headlines.length).toBeGreaterThan(3);
    expect(headlines.map(({ headline }) => headline.en).filter((text) => NAMELESS.test(text))).toEqual([]);
  });
});

it("words the odds' refusals for a reader, without the field's key", () => {
  const request = { rule: "starship.drift", input: { x: 0, y: 0, move: 3 }, odds: ["x"], lang: "fr" };
  const { error } = respondToReader(rulebook, request);
  expect(error.field).toBe("planetX");
  expect(error.message).toMatch(/^x de la planète\s: un vaisseau immobile/);
});

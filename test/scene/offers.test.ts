import { describe, expect, it } from "vitest";
import { answer } from "../../src/engine/response.ts";
import {
  act,
  chanceIn,
  createScene,
  fieldsOf,
  judge,
  offerOf,
  PLAYS,
  Prospect,
  readerOf,
  viewFor,
} from "../../src/scenes.ts";
import { render } from "../../src/text/phrase.ts";
import { playable } from "./random-play.ts";

const LEA = { player: "Léa" };
const after = (scene, ...actions) => actions.reduce((one, action) => act(one, action).scene, scene);
const prospectOf = (scene) => new Prospect(scene.kit, JSON.parse(JSON.stringify(viewFor(scene, LEA))), "Léa");
const person = (name, x, fields) => ({
  type: "add",
  name,
  kind: "character",
  fields: { x, y: 0, life: 30, ...fields },
});
const ARMED = { weapon: "Pied", base: 8, strength: 4, weapon2: "Pistolet calibre .45", base2: 12 };
const duel = (thug = {}) =>
  after(createScene({ game: "sorcellerie", seed: 1 }), person("Ana", 0, { ...LEA, ...ARMED }), person("Thug", 1, thug));

function refusalOf(play) {
  try {
    play();
  } catch (error) {
    if (error.name !== "Refusal") throw error;
    return error.message;
  }
}

function attackIn(scene) {
  const prospect = prospectOf(scene);
  return offerOf(prospect, prospect.deeds("Ana", "Thug")[0]);
}

/** Inputs that a sheet or the map fills in, and that are still a decision. */
const DECISIONS = ["manoeuvre manoeuvre", "speed wanted", "attack weapon", "delivery carrier"];
const FIGURES = /modifier|bonus|penalty|^tn$|price|cost|damage|margin|reliability|needed|difficulty/i;

describe.each(PLAYS.map((play) => [play.game.id, play]))("a player of %s", (game, { liberties = {} }) => {
  const example = createScene({ game, example: game, seed: 3 });
  const { kit } = example;

  it("chooses only inputs that exist, and no figure of a sheet or of the game master", () => {
    for (const [name, { chooses }] of Object.entries(liberties)) {
      const binding = kit.binding(kit.rule(`${game}.${name}`));
      expect(Object.keys(fieldsOf(binding)), name).toEqual(expect.arrayContaining(chooses));
      const supplied = chooses.filter((input) => binding.inputs?.[input] && !DECISIONS.includes(`${name} ${input}`));
      expect([...supplied, ...chooses.filter((input) => FIGURES.test(input))], name).toEqual([]);
    }
  });

  it("is refused whatever is greyed, and can do something", () => {
    const [{ name }] = playable(example);
    let [scene, done] = [after(example, { type: "set", name, fields: LEA }), 0];
    for (let round = 0; round < 5; round++) {
      const prospect = prospectOf(scene);
      const targets = prospect.view.entities.filter((one) => one.token && !one.own).slice(-3);
      const deeds = [
        prospect.moves(name),
        prospect.deeds(name),
        ...targets.map((target) => prospect.deeds(name, target.name)),
      ].flat();
      for (const { action, reasons, mustChoose } of deeds.map((deed) => offerOf(prospect, deed))) {
        const refusal = refusalOf(() => judge(scene, action, LEA));
        if (reasons.length > 0) expect(refusal, JSON.stringify(action)).toBeDefined();
        // Only the host knows whether a closed sheet has a figure.
        else if (refusal && !mustChoose) expect(refusal).toMatch(/the game master has to give this/);
        if (!refusal) done++;
      }
      scene = after(scene, { type: "next" });
    }
    if (Object.keys(liberties).length > 0) expect(done).toBeGreaterThan(0);
  });
});

it("gives odds that tell nothing of a closed sheet, and says that they are a guess", () => {
  const scene = duel();
  const [weak, strong] = [1, 15].map((figure) => attackIn(duel({ defence: figure })).odds);
  expect(weak).toEqual({ ...strong, isGuess: true });
  const chanceAgainst = (figure) => {
    const { request, isGuess } = attackIn(duel({ defence: figure, openSheet: true })).odds;
    expect(isGuess).toBe(false);
    return chanceIn(answer(scene.kit.rulebook, request));
  };
  expect(chanceAgainst(1)).toBeGreaterThan(chanceAgainst(15));
});

it("greys an attack out of turn, by an order that the player can't work out", () => {
  const ordered = after(duel({ turnOrder: 1 }), { type: "set", name: "Ana", fields: { turnOrder: 2 } });
  expect(attackIn(ordered).reasons.map((reason) => render(reason, "en"))).toEqual(["It is Thug’s turn, not Ana’s."]);
  const theirs = after(ordered, { type: "done" });
  expect(attackIn(theirs).reasons).toEqual([]);
  expect(prospectOf(theirs).acting).toEqual(["Ana"]);
});

it("offers each weapon of the sheet, and the host takes no other", () => {
  const scene = duel();
  const attacks = prospectOf(scene).deeds("Ana", "Thug");
  expect(attacks).toHaveLength(2);
  expect(judge(scene, attacks[1].action, LEA).entries[0].played.request.input.base).toBe(ARMED.base2);
  const unarmed = after(scene, { type: "set", name: "Ana", fields: { weapon2: null } });
  expect(() => judge(unarmed, attacks[1].action, LEA)).toThrow(/comes from the sheets/);
});

it("makes a chase's move with the player's own vehicle, and with no input of theirs", () => {
  const scene = after(createScene({ game: "kindust", example: "kindust", seed: 1 }), {
    type: "set",
    name: "Zora",
    fields: LEA,
  });
  const { action } = prospectOf(scene)
    .moves("Zora")
    .find((deed) => deed.action.move === "accelerate");
  const speedIn = (one) => readerOf(one).named("Chacal").speed;
  expect(speedIn(judge(scene, action, LEA).scene)).toBeGreaterThan(speedIn(scene));
  expect(() => judge(scene, { ...action, name: "Mammouth" }, LEA)).toThrow(/not yours to play/);
  expect(() => judge(scene, { ...action, input: { acceleration: 500 } }, LEA)).toThrow(/Only the game master/);
});

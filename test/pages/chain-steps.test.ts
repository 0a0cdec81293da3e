import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { run } from "../../src/index.ts";
import { entriesOf, openScene, saveScene, viewScene } from "../../src/scenes.ts";
import { firstMove } from "../../src/web/chain/chain.ts";
import { carriersIn } from "../../src/web/chain/passengers.ts";
import { replay } from "../../src/web/chain/replay.ts";
import { stepOf } from "../../src/web/chain/step.ts";
import { RULES, requestsOf } from "../engine/inputs.ts";
import { fuzz } from "../fuzz.ts";

const LONGEST_CHAIN = 60;

const planOf = (request, rest) => ({
  lang: "en",
  sequels: [],
  passengers: {},
  ...rest,
  first: firstMove(request, "en"),
});

/** Follows up all that must be. `answer` is given each question as "party: field", or as an input's name. */
function followed(request, answer, earlier = {}) {
  const plan = planOf(request, earlier);
  const questions = [];
  for (;;) {
    const { scene, due, sequels } = replay(request.rule, plan);
    const moves = [plan.first, ...sequels];
    const [key, task] = [...due].find(([, { optional }]) => !optional) ?? [];
    const played = entriesOf(scene).flatMap((entry) => entry.played ?? []);
    if (!task) return { scene, played, questions, plan };
    expect(moves.length).toBeLessThan(LONGEST_CHAIN);
    const step = stepOf(
      scene,
      moves.flatMap(({ asked }) => asked),
      task,
      "en",
    );
    const values = {};
    for (const [party, fields] of step.parties) {
      for (const [key, field] of Object.entries(fields)) {
        questions.push(`${party}: ${key.split(".")[1]}`);
        values[key] = answer(questions.at(-1), field, step.rule);
      }
    }
    for (const [name, field] of Object.entries(step.inputs))
      if (field.isProminent) values[name] = answer(name, field, step.rule);
    const given = Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined));
    plan.sequels = [...sequels, { ...step.moveWith(given, { seed: moves.length }), key, task }];
    expect(replay(request.rule, plan).sequels).toHaveLength(moves.length);
  }
}

const from = (answers) => (question) => answers[question];

describe("a chain", () => {
  it("carries a car's armour and structure from one rollover to the next", () => {
    const input = { speed: 130, spaces: 60 };
    const { played, questions } = followed(
      { rule: "avenir.loss-of-control", input, dice: [5, 5, 1, 5, 5, 1] },
      from({ "Vehicle A: armour": 100, "Vehicle A: structure": 900 }),
    );
    const hits = played.slice(1);
    expect(questions).toEqual(["Vehicle A: armour", "Vehicle A: structure"]);
    // The first hit, of level 253.5, strips the top; the third, of level 91.26, is the first on the front.
    expect(hits.map(({ request }) => request.input.armour)).toEqual([100, 0, 100, 0, 0]);
    const left = hits.map(({ outcome }) => outcome.structureLeft);
    expect(hits.map(({ request }) => request.input.structure)).toEqual([900, ...left.slice(0, -1)]);
  });

  it("asks for each vehicle's own figures", () => {
    const input = { speedA: 90, speedB: 50, angle: 0, spacesA: 60, spacesB: 40 };
    const figures = { "Vehicle A: armour": 1, "Vehicle A: structure": 200, "Vehicle B: structure": 300 };
    const { played, questions } = followed(
      { rule: "avenir.collision", input },
      from({ ...figures, "Vehicle A: skill": 100, "Vehicle B: skill": 100 }),
    );
    expect(played.slice(1, 3).map(({ request: { input } }) => [input.armour, input.structure])).toEqual([
      [1, 200],
      [0, 300],
    ]);
    expect(questions).toHaveLength(6);
  });

  it("asks a Kindust driver's skill, and the armour of the vehicle that is run into", () => {
    const input = { manoeuvre: "overtake", speed: 110, manoeuvreSpeed: 80, observationMargin: -1, skill: 900 };
    const answers = {
      "Vehicle B: speed": 60,
      "Vehicle A: armour": 4,
      "Vehicle B: armour": 7,
      "Vehicle B: manoeuvreSpeed": 70,
      "Driver B: skill": 800,
    };
    const { played } = followed({ rule: "kindust.manoeuvre", input, seed: 1 }, from(answers));
    const inputs = (rule) =>
      Object.fromEntries(
        played.filter(({ request }) => request.rule === rule).map(({ actor, request }) => [actor, request.input]),
      );
    expect(inputs("kindust.collision")).toMatchObject({
      "Vehicle A": { armour: 4, otherSpeed: 60 },
      "Vehicle B": { armour: 7, speed: 60 },
    });
    expect(inputs("kindust.manoeuvre")).toMatchObject({
      "Vehicle A": { skill: 900, manoeuvreSpeed: 80 },
      "Vehicle B": { skill: 800 },
    });
  });

  it("keeps, when its first result is corrected, the steps that come before the first to change", () => {
    const thrown = (...dice) => ({ rule: "avenir.loss-of-control", input: { speed: 130, spaces: 60 }, dice });
    const { plan } = followed(thrown(5, 5, 1, 5, 5, 1), from({ "Vehicle A: structure": 900 }));
    const corrected = (request) => replay(request.rule, planOf(request, plan));
    expect(corrected(thrown(5, 5, 1, 5, 5, 6)).sequels).toHaveLength(5);
    const { sequels, due } = corrected(thrown(5, 5, 2, 5, 5, 1));
    expect(sequels).toHaveLength(2);
    expect([...due.keys()].slice(0, 3)).toEqual(plan.sequels.slice(2).map(({ key }) => key));
    expect(followed(thrown(5, 5, 2, 5, 5, 1), from({}), plan).questions).toEqual([]);
  });

  it("takes passengers on and off at any time, and keeps what the others have rolled", () => {
    const crash = { rule: "deadlands.crash", input: { pace: 50, armour: 0, otherArmour: 0 }, seed: 1 };
    const answer = (question) => ({ durability: 50, step: 50, reliability: 15 })[question.split(": ")[1]];
    const outcomes = ({ played }) => played.map(({ outcome }) => outcome);
    const alone = followed(crash, answer);
    expect(carriersIn(alone.scene)).toEqual(["Vehicle A", "Vehicle B"]);

    const full = followed(crash, answer, { ...alone.plan, passengers: { "Vehicle A": 2, "Vehicle B": 1 } });
    expect(outcomes(full).slice(0, alone.played.length)).toEqual(outcomes(alone));
    const hurt = full.played.slice(alone.played.length).map(({ target }) => target);
    expect(hurt.sort()).toEqual(["Passenger 1 of A", "Passenger 1 of B", "Passenger 2 of A"]);

    const fewer = replay(crash.rule, { ...full.plan, passengers: { "Vehicle B": 1 } });
    expect(fewer.sequels).toHaveLength(alone.plan.sequels.length + 1);
  });

  it.each(RULES.map((rule) => [rule.id, rule]))(
    "after %s keeps its result, asks nothing twice, and ends",
    (_, rule) => {
      const asInExample = (question, field, { example }) => {
        const name = question.split(": ").at(-1);
        const fallback = field.shape.kind === "dice" ? "3d8" : field.shape.kind === "number" ? 15 : undefined;
        return field.presence === "required"
          ? (example[name] ?? fallback)
          : { damageDice: "3d8", material: "tree", structure: 90, hull: 9 }[name];
      };
      fc.assert(
        fc.property(requestsOf(rule, true), (request) => {
          const alone = run(request);
          if (!alone.ok || alone.next.every(({ optional }) => optional)) return;
          const { scene, played, questions } = followed(request, asInExample);
          expect(played[0].outcome).toEqual(alone.outcome);
          const rules = new Set(played.slice(1).map(({ request }) => request.rule));
          // What is wrecked or stopped neither skids nor has control to regain.
          const hasEnded = viewScene(scene).entities.some(({ fields }) => fields.structure === 0 || fields.speed === 0);
          const isMoot = (id) => hasEnded && /driving-test|loss-of-control|manoeuvre|failure/.test(id);
          for (const { rule, optional } of alone.next) if (!optional && !isMoot(rule)) expect(rules).toContain(rule);
          expect(questions).toEqual([...new Set(questions)]);
          expect(viewScene(openScene(saveScene(scene)))).toEqual(viewScene(scene));
        }),
        fuzz(25),
      );
    },
  );
});

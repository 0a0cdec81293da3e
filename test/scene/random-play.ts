import fc from "fast-check";
import { callsFor, previewAction } from "../../src/scene/views/preview.ts";
import { act, viewScene } from "../../src/scenes-api.ts";
import { valuesOf } from "../engine/inputs.ts";

const pick = (items, choice) => items[choice % items.length];
const sample = (field, seed) => fc.sample(valuesOf(field, seed % 4 > 0), { numRuns: 1, seed })[0];

function someFields(fields, [first, second, seed]) {
  const entries = Object.entries(fields);
  return Object.fromEntries(
    [pick(entries, first), pick(entries, second)].map(([name, field]) => [name, sample(field, seed) ?? null]),
  );
}

const NAMES = ["Ærø Jötunn 竜", "=1+1", "<b>Lucas</b>", "Max", "__proto__", "'=x"];

function resolveSomething({ scene, name, other }, [first, second, seed]) {
  const calls = [...callsFor(scene, name), ...callsFor(scene, name, other)];
  const call = pick(calls, seed);
  return call && { type: "do", ...call, chain: (first + second) % 2 === 0 };
}

const MOVES = [
  resolveSomething,
  resolveSomething,
  resolveSomething,
  resolveSomething,
  ({ scene, name, other }, [first]) => {
    const rule = pick([...scene.kit.rulebook.rules.values()], first);
    return { type: "do", rule: rule.id, ...pick([{}, { actor: name }, { target: other }], first), input: rule.example };
  },
  (_, [first]) => ({ type: "follow", which: first % 3 === 0 ? "all" : 1 + (first % 2) }),
  (_, [first]) => ({ type: "follow", which: 1, chain: first % 2 === 0 }),
  () => ({ type: "next" }),
  () => ({ type: "next" }),
  (_, [first]) => ({ type: "wait", days: first % 9, hours: 1 }),
  () => ({ type: "dismiss", which: 1 }),
  ({ name }) => ({ type: "done", name }),
  ({ name }, [first, second]) => ({ type: "move", name, x: first % 12, y: second % 12 }),
  ({ name }, [first]) => (first % 2 ? { type: "remove", name } : { type: "rename", name, to: pick(NAMES, first >> 1) }),
  ({ scene, name, kind }, choices) => ({ type: "set", name, fields: someFields(scene.kit.kind(kind).fields, choices) }),
  ({ scene }, choices) => {
    const { id, fields } = pick(scene.kit.play.kinds, choices[2]);
    return { type: "add", name: pick(NAMES, choices[0]), kind: id, fields: someFields(fields, choices) };
  },
  ({ scene }, [first, second]) => {
    const ruling = pick([...scene.kit.rulebook.rulings.values()], first);
    return ruling && { type: "rulings", rulings: { [ruling.id]: pick(Object.keys(ruling.values), second) } };
  },
];

/** Each step is a few numbers, which choose among what the scene allows at that point. */
export const steps = fc.array(fc.array(fc.noBias(fc.nat(100_000)), { minLength: 4, maxLength: 4 }), {
  maxLength: 30,
  size: "max",
});

/** Answers a missing input as a game master would, and gives what was done. Any other refusal gives nothing. */
export function answered(scene, action, seed) {
  try {
    return { ...act(scene, action), action };
  } catch (error) {
    if (error.name !== "Refusal") throw error;
    if (!error.missing || action.which === "all" || error.field in (action.input ?? {})) return undefined;
    const { fields, binding } = previewAction(scene, action);
    if (!fields[error.field]) return undefined;
    const answer = binding.rule.example[error.field] ?? sample(fields[error.field], seed);
    return answered(scene, { ...action, input: { ...action.input, [error.field]: answer } }, seed);
  }
}

/** The action that a step stands for, among the entities whose names pass a test. */
export function someAction(scene, [move, ...choices], isAllowed = () => true) {
  const entities = viewScene(scene).entities.filter(({ name }) => isAllowed(name));
  if (entities.length === 0) return undefined;
  const { name, kind } = pick(entities, choices[0]);
  return pick(MOVES, move)({ scene, name, kind, other: pick(entities, choices[1]).name }, choices);
}

export function playStep(scene, step) {
  const action = someAction(scene, step);
  return (action && answered(scene, action, step[3])?.scene) ?? scene;
}

/** The entities that a player can be given, whatever their game calls them. */
export const playable = (scene) =>
  viewScene(scene).entities.filter(({ kind }) => ["person", "ship"].includes(scene.kit.kind(kind).token));

import { bind, field, from, phrase, type StageView, type Task, type Text, t } from "../../../engine/index.ts";
import { reliability } from "../basics/reliability.ts";
import { test } from "../basics/test.ts";
import { flooding, thresholdsPassed } from "../shooting/flooding.ts";
import { thresholdRuling } from "../shooting/threshold.ts";
import { penaltyRuling } from "../shooting/vehicle-damage.text.ts";
import { multiplesReached, penaltyAt } from "../shooting/vehicle-damage.ts";
import { HULL, setLost } from "./breakdowns.ts";
import { isWrecked, type Vehicle, vehicle } from "./machines.ts";
import { type Character, character, coordinationOf, TRAITS, type TraitName } from "./people.ts";

const stepReached = phrase(
  "The water brings the damage to {reached}: check reliability",
  "L'eau porte les dégâts à {reached} : faire un jet de fiabilité",
);

const thresholdFor = (stage: StageView, hull: { step: number | undefined; reliability: number | undefined }) =>
  (stage.ruling(thresholdRuling) === "step" ? hull.step : hull.reliability) || 1;

/** Water is damage like any other. */
function checksFor(stage: StageView, boat: Vehicle | undefined, before: number, threshold: number): Task[] {
  if (!boat || isWrecked(boat)) return [];
  return multiplesReached(before, boat.lost, threshold).map((multiple) => ({
    rule: reliability.id,
    target: boat.name,
    input: { penalty: penaltyAt(multiple, stage.ruling(penaltyRuling)) },
    text: stepReached({ reached: multiple * threshold }),
  }));
}

/** Whether there is water to rise or to bail this round. */
export function isFlooding(stage: StageView, sheet: Vehicle): boolean {
  if (!(sheet.boat || sheet.water > 0) || isWrecked(sheet)) return false;
  const leaks = !sheet.patched && thresholdsPassed(sheet.lost, thresholdFor(stage, sheet)) > 0;
  return leaks || (sheet.water > 0 && sheet.bailers > 0);
}

function bestTinkerer(stage: StageView, boat: Vehicle): Character | undefined {
  const skill = ({ tinkering }: Character) => coordinationOf(tinkering) ?? 0;
  return stage.occupants(boat, character).sort((first, second) => skill(second) - skill(first))[0];
}

const floodingBinding = bind(flooding, {
  target: [vehicle],
  inputs: {
    ...HULL,
    water: from("target", "water"),
    patched: from("target", "patched"),
    bailers: from("target", "bailers"),
  },
  writes: t(
    "The target's water and durability lost. A damage step that it reaches brings a reliability check.",
    "L'eau embarquée et la durabilité perdue de la cible. Chaque seuil atteint demande un jet de fiabilité.",
  ),
  suits: ({ target, stage }) => target !== undefined && isFlooding(stage, target),
  apply({ target, input, outcome }, stage) {
    if (target) setLost(stage, stage.set(target, { boat: true, water: outcome.water }), input.lost + outcome.damage);
  },
  followUps: (tasks, { target, input }, stage) => [
    ...checksFor(stage, stage.find(vehicle, target?.name), input.lost, thresholdFor(stage, input)),
    ...tasks.map((task) => ({
      ...task,
      actor: target && bestTinkerer(stage, target)?.name,
      target: target?.name,
      input: { ...task.input, aptitude: "tinkering", patching: true },
    })),
  ],
});

const TRAIT_NAMES = Object.fromEntries(Object.entries(TRAITS).map(([name, { label }]) => [name, label]));
const aptitude = field.choice(t("Trait on the sheet", "Trait de la fiche"), TRAIT_NAMES as Record<TraitName, Text>);

const testBinding = bind(test, {
  actor: [character],
  target: [vehicle],
  alone: true,
  overt: true,
  options: {
    aptitude: aptitude.optional().prominent(),
    patching: field.flag(t("To patch the target's leak", "Pour colmater la fuite de la cible")),
  },
  inputs: {
    trait: {
      about: t("The actor's trait that “aptitude” names", "Le trait choisi sur la fiche de l'acteur"),
      value: ({ actor, given }) => given.aptitude && actor?.[aptitude.reader.fromText(given.aptitude)],
    },
  },
  writes: t(
    "With “patching”, a success stops the target's leak.",
    "S'il s'agit de colmater, une réussite bouche la fuite de la cible.",
  ),
  suits: ({ target }) => target === undefined,
  apply({ target, options, outcome }, stage) {
    if (target && options.patching && outcome.success) stage.set(target, { patched: true });
  },
});

export const leakBindings = [floodingBinding, testBinding];

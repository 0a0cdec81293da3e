import { field, house, notAllowed, phrase, printed, steps, type Text, t } from "../../../engine/index.ts";
import { bind, from, type Sheet, type Stage, type StageView } from "../../../engine/play/index.ts";
import { reliability, type Severity } from "../basics/reliability.ts";
import { test } from "../basics/test.ts";
import { flooding, thresholdsPassed } from "../shooting/flooding.ts";
import { repair } from "../shooting/repair.ts";
import { thresholdRuling } from "../shooting/threshold.ts";
import { vehicleDamage } from "../shooting/vehicle-damage.ts";
import { gun, isWrecked, MOST_MALFUNCTIONS, rideOf, type Vehicle, vehicle, weaponDice } from "./machines.ts";
import { type Character, character, coordinationOf, TRAITS, type TraitName } from "./people.ts";
import { gizmo } from "./records.ts";
import { about, spend } from "./spending.ts";

const say = steps("deadlands.breakdowns", {
  defect: printed(
    "This first malfunction brings out the manufacturing defect of {name}.",
    "Cette première casse révèle le défaut de fabrication de {name}.",
  ),
  reopened: house("The new damage opens the leak again.", "Ces nouveaux dégâts rouvrent la voie d'eau."),
});

export function noteMalfunctions(
  stage: Stage,
  machine: Vehicle | Sheet<typeof gizmo>,
  severities: readonly Severity[],
): void {
  if (severities.length === 0) return;
  if (machine.defect && machine.malfunctions.length === 0) stage.tell(say.defect({ name: machine.name }));
  stage.set(machine, { malfunctions: [...machine.malfunctions, ...severities].slice(-MOST_MALFUNCTIONS) });
}

/** Whether there is water to rise or to bail this round. */
export function isFlooding(stage: StageView, sheet: Vehicle): boolean {
  if (!(sheet.boat || sheet.water > 0) || isWrecked(sheet)) return false;
  const threshold = stage.ruling(thresholdRuling) === "step" ? sheet.step : sheet.reliability;
  const leaks = !sheet.patched && thresholdsPassed(sheet.lost, threshold || 1) > 0;
  return leaks || (sheet.water > 0 && sheet.bailers > 0);
}

function setLost(stage: Stage, sheet: Vehicle, lost: number): Vehicle {
  const damaged = stage.set(sheet, { lost: Math.min(lost, sheet.durability ?? lost) });
  return isWrecked(damaged) ? stage.set(damaged, { pace: 0 }) : damaged;
}

const HULL = { lost: from("target", "lost"), step: from("target", "step"), reliability: from("target", "reliability") };

const damageBinding = bind(vehicleDamage, {
  actor: [character, gun],
  target: [vehicle],
  subject: "target",
  alone: true,
  inputs: {
    ...HULL,
    durability: from("target", "durability"),
    armour: from("target", "armour"),
    damageDice: weaponDice,
    smallCalibre: {
      about: t("The actor's, when it is the weapon on the sheet", "Celui de l'acteur, pour l'arme de sa fiche"),
      value: ({ actor, given }) =>
        actor?.kind === "character" && (given.damage ?? given.damageDice) === undefined
          ? actor.smallCalibre
          : undefined,
    },
  },
  writes: t(
    "The target's durability lost and malfunctions. A wreck stops, and a patched leak opens again.",
    "La durabilité perdue et les casses de la cible. Une épave s'arrête, et une fuite colmatée se rouvre.",
  ),
  apply({ target, outcome }, stage) {
    if (!target) return;
    noteMalfunctions(stage, setLost(stage, target, outcome.lost), outcome.severities);
    if (!target.patched || outcome.damage === 0) return;
    stage.set(target, { patched: false });
    stage.tell(say.reopened());
  },
});

const reliabilityBinding = bind(reliability, {
  target: [vehicle, gizmo],
  inputs: { reliability: from("target", "reliability") },
  writes: t("The target's malfunctions.", "Les casses de la cible."),
  apply({ target, outcome: { severity } }, stage) {
    if (target && severity) noteMalfunctions(stage, target, [severity]);
  },
});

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
  writes: t("The target's water and durability lost.", "L'eau embarquée et la durabilité perdue de la cible."),
  suits: ({ target, stage }) => target !== undefined && isFlooding(stage, target),
  apply({ target, input, outcome }, stage) {
    if (target) setLost(stage, stage.set(target, { boat: true, water: outcome.water }), input.lost + outcome.damage);
  },
  followUps: (tasks, { target }, stage) =>
    tasks.map((task) => ({
      ...task,
      actor: target && bestTinkerer(stage, target)?.name,
      target: target?.name,
      input: { ...task.input, aptitude: "tinkering", patching: true },
    })),
});

const TRAIT_NAMES = Object.fromEntries(Object.entries(TRAITS).map(([name, { label }]) => [name, label]));
const aptitude = field.choice(t("Trait on the sheet", "Trait de la fiche"), TRAIT_NAMES as Record<TraitName, Text>);

const testBinding = bind(test, {
  actor: [character],
  target: [vehicle],
  alone: true,
  options: {
    aptitude: aptitude.optional().prominent(),
    patching: field.flag(t("To patch the target's leak", "Pour colmater la fuite de la cible")),
  },
  inputs: {
    trait: {
      about: t("The actor's trait that “aptitude” names", "Le trait de l'acteur que désigne « aptitude »"),
      value: ({ actor, given }) => given.aptitude && actor?.[aptitude.reader.fromText(given.aptitude)],
    },
  },
  writes: t(
    "With “patching”, a success stops the target's leak.",
    "Avec « patching », une réussite colmate la fuite de la cible.",
  ),
  suits: ({ target }) => target === undefined,
  apply({ target, options, outcome }, stage) {
    if (target && options.patching && outcome.success) stage.set(target, { patched: true });
  },
});

const intact = phrase("{name} has no damage to mend.", "{name} n'a aucun dégât à réparer.");

type Mending = { actor: Character | undefined; target: Vehicle | undefined };

const machineOf = ({ actor, target }: Mending, stage: StageView) => target ?? rideOf(stage, actor);

const ofMachine = (name: "durability" | "lost" | "tn") => ({
  about: t(
    "The target's, or else that of the actor's vehicle",
    "Celle de la cible, ou à défaut du véhicule de l'acteur",
  ),
  value: (situation: Mending & { stage: StageView }) => machineOf(situation, situation.stage)?.[name],
});

const repairBinding = bind(repair, {
  actor: [character],
  target: [vehicle],
  inputs: {
    trait: from("actor", "tinkering"),
    durability: ofMachine("durability"),
    lost: ofMachine("lost"),
    tn: ofMachine("tn"),
  },
  writes: t(
    "The target's durability lost, the actor's money, the clock and the ledger.",
    "La durabilité perdue de la cible, l'argent de l'acteur, l'horloge et le registre.",
  ),
  suits: ({ target }) => (target?.lost ?? 0) > 0,
  check(situation) {
    const machine = machineOf(situation, situation.stage);
    if (machine?.lost === 0 && situation.given.lost === undefined) throw notAllowed(intact({ name: machine.name }));
  },
  apply(played, stage) {
    const { actor, input, outcome } = played;
    const machine = machineOf(played, stage);
    if (machine && outcome.success) stage.set(machine, { lost: machine.lost - input.lost, water: 0, patched: false });
    const text = about(machine?.name, repair.headline(outcome, input));
    spend(stage, actor, { text, minutes: outcome.minutes, money: outcome.cost });
  },
});

export const breakdownBindings = [damageBinding, reliabilityBinding, floodingBinding, testBinding, repairBinding];

import { bind, from, house, phrase, printed, type Stage, steps, t } from "../../../engine/index.ts";
import { reliability, type Severity } from "../basics/reliability.ts";
import { vehicleDamage } from "../shooting/vehicle-damage.ts";
import { armOf } from "./devices.ts";
import { gun, isWrecked, MACHINES, type Machine, takesDamage, weaponDice } from "./machines.ts";
import { MOST_MALFUNCTIONS } from "./mechanism.ts";
import { character } from "./people.ts";

const say = steps("deadlands.breakdowns", {
  defect: printed(
    "This first malfunction brings out the manufacturing defect of {name}.",
    "Cette première casse révèle le défaut de fabrication de {name}.",
  ),
  reopened: house("The new damage opens the leak again.", "Ces nouveaux dégâts rouvrent la voie d'eau."),
});

const takes = phrase(
  "{@target|The machine} takes {damage} damage.",
  "{@target|L'engin} subit {damage|# dégât|# dégâts}.",
);

const AFTER_USE = t("Check its reliability after the shot", "Faire le jet de fiabilité après le tir");

export function noteMalfunctions(stage: Stage, machine: Machine, severities: readonly Severity[]): void {
  if (severities.length === 0) return;
  if (machine.defect && machine.malfunctions.length === 0) stage.tell(say.defect({ name: machine }));
  stage.set(machine, { malfunctions: [...machine.malfunctions, ...severities].slice(-MOST_MALFUNCTIONS) });
}

export function setLost<M extends Machine>(stage: Stage, sheet: M, lost: number): M {
  const damaged = stage.set<Machine>(sheet, { lost: Math.min(lost, sheet.durability ?? lost) });
  return (damaged.kind === "vehicle" && isWrecked(damaged) ? stage.set(damaged, { pace: 0 }) : damaged) as M;
}

/** The base game checks a gizmo each time it is used. What has no reliability is no gizmo. */
export function checkAfterUse(stage: Stage, machine: Machine | undefined): void {
  if (machine?.reliability !== undefined) stage.raise({ rule: reliability.id, target: machine.name, text: AFTER_USE });
}

/** A sheet of format 1 may hold more lost than there ever was. */
export const lostOf = ({ lost, durability = lost }: Machine): number => Math.min(lost, durability);

export const lostBy = <S>(machineIn: (situation: S) => Machine | undefined) => ({
  about: t("The machine's durability lost", "La durabilité perdue de la machine"),
  value(situation: S) {
    const machine = machineIn(situation);
    return machine && lostOf(machine);
  },
});

export const HULL = {
  lost: lostBy(({ target }: { target: Machine | undefined }) => target),
  step: from("target", "step"),
  reliability: from("target", "reliability"),
};

const damageBinding = bind(vehicleDamage, {
  actor: [character, gun],
  target: MACHINES,
  subject: "target",
  harms: { role: "target", by: "damage" },
  alone: true,
  inputs: {
    ...HULL,
    durability: from("target", "durability"),
    armour: from("target", "armour"),
    damageDice: weaponDice,
    smallCalibre: {
      about: t("The actor's, when it is the weapon on the sheet", "Celui de l'acteur, pour l'arme de sa fiche"),
      value: ({ actor, given, stage }) =>
        actor?.kind === "character" && (given.damage ?? given.damageDice) === undefined
          ? armOf(stage, actor)?.smallCalibre
          : undefined,
    },
  },
  writes: t(
    "The target's durability lost and malfunctions. A wreck stops, and a patched leak opens again.",
    "La durabilité perdue et les casses de la cible. Une épave s'arrête, et une fuite colmatée se rouvre.",
  ),
  suits: ({ target }) => takesDamage(target),
  told: ({ outcome: { damage } }) => takes({ damage }),
  apply({ target, outcome }, stage) {
    if (!target) return;
    noteMalfunctions(stage, setLost(stage, target, outcome.lost), outcome.severities);
    if (target.kind !== "vehicle" || !target.patched || outcome.damage === 0) return;
    stage.set(target, { patched: false });
    stage.tell(say.reopened());
  },
});

const reliabilityBinding = bind(reliability, {
  target: MACHINES,
  overt: true,
  inputs: { reliability: from("target", "reliability") },
  writes: t("The target's malfunctions.", "Les casses de la cible."),
  suits: ({ target }) => target?.kind !== "gun" || target.reliability !== undefined,
  apply({ target, outcome: { severity } }, stage) {
    if (target && severity) noteMalfunctions(stage, target, [severity]);
  },
});

export const breakdownBindings = [damageBinding, reliabilityBinding];

import { bind, field, from, type Stage, type Task, t } from "../../../engine/index.ts";
import { attack } from "../attack.ts";
import { damage } from "../damage.ts";
import { SETTINGS, type Ship, ship, sideOf } from "./sheets.ts";

/** Damage waits for the damage phase. In that phase, or to give a point back after it, it goes to the hull. */
export function wound(stage: Stage, sheet: Ship, points: number): Ship {
  const pendingDamage = sheet.pendingDamage + points;
  if (sheet.hull === undefined || (stage.phase !== "damage" && pendingDamage >= 0))
    return stage.set(sheet, { pendingDamage });
  return stage.set(sheet, { hull: sheet.hull - pendingDamage, pendingDamage: 0 });
}

/** A hit's damage is noted at once, so that it counts even if the damage table is never rolled. */
export const countedAlready = (tasks: readonly Task[]): Task[] =>
  tasks.map((task) => ({ ...task, input: { ...task.input, counted: true } }));

export const attackBinding = bind(attack, {
  actor: [ship],
  target: [ship],
  harms: { role: "target", by: "damage" },
  overt: true,
  inputs: {
    attack: from("actor", "attack"),
    defence: from("target", "defence"),
    weaponDamage: from("actor", "weaponDamage"),
    class: from("actor", "class"),
    targetClass: from("target", "class"),
    jammed: from("actor", "jammed"),
    hasInitiative: {
      about: t(
        "Whether the actor's side won this round's initiative",
        "Si le camp de l'acteur a l'initiative ce round-ci",
      ),
      value: ({ actor, stage }) => actor && stage.settings(SETTINGS).initiative === sideOf(actor),
    },
  },
  writes: t("The target's pending damage.", "Les dommages en attente de la cible."),
  // While ships move, heading for another one is a ram.
  usual: ({ stage }) => stage.phase !== "movement",
  apply({ target, outcome }, stage) {
    if (target) wound(stage, target, outcome.damage);
  },
  followUps: countedAlready,
});

export const damageBinding = bind(damage, {
  target: [ship],
  overt: true,
  options: {
    counted: field
      .flag(t("Already noted", "Déjà notés"))
      .explained(
        t(
          "The hit's damage is on the sheet: only what the table adds is written.",
          "Les dommages de la touche sont sur la fiche : seul l'effet de la table est ajouté.",
        ),
      ),
  },
  writes: t(
    "The target's pending damage, and its drift and jamming for the next turn.",
    "Les dommages en attente de la cible, sa dérive et son brouillage pour le prochain tour.",
  ),
  apply({ target, input, options, outcome }, stage) {
    if (!target) return;
    stage.set(wound(stage, target, outcome.damage - (options.counted ? input.damage : 0)), {
      driftNext: target.driftNext || outcome.drift,
      jammedNext: target.jammedNext || outcome.jammed,
    });
  },
});

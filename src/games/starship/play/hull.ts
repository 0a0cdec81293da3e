import { bind, field, house, printed, type Stage, steps, type Task, t } from "../../../engine/index.ts";
import { damage } from "../damage.ts";
import { drift } from "../drift.ts";
import { DRIFT } from "./debts.ts";
import { type Ship, ship } from "./sheets.ts";

const say = steps("starship.round", {
  destroyed: printed("{name} has no hull left, and is removed.", "{name} n'a plus de coque et quitte le jeu."),
  late: house(
    "The hit dates from last turn, so what it does “next turn” holds from now.",
    "La touche date du tour dernier : ce qui vaut « au prochain tour » s'applique dès maintenant.",
  ),
  lapsed: house(
    "The hit is more than a turn old: only its damage still counts.",
    "La touche remonte à plus d'un tour : seuls ses dommages comptent encore.",
  ),
  hasMoved: house(
    "{name} has already moved this turn, and stays where it is.",
    "{name} a déjà bougé ce tour-ci, et reste sur sa case.",
  ),
});

/** What the hull can't take is remembered, since the damage table may give a point back. */
function strikeHull(stage: Stage, sheet: Ship, points: number): Ship {
  if (sheet.hull === undefined) return stage.set(sheet, { pendingDamage: sheet.pendingDamage + points });
  const left = sheet.hull - (sheet.hull === 0 ? (sheet.excessDamage ?? 0) : 0) - points;
  return stage.set(sheet, { hull: Math.max(0, left), excessDamage: left < 0 ? -left : undefined });
}

/** Damage waits for the damage phase. In that phase, or to give a point back after it, it goes to the hull. */
export function wound(stage: Stage, sheet: Ship, points: number): Ship {
  const pendingDamage = sheet.pendingDamage + points;
  if (sheet.hull === undefined || (stage.phase !== "damage" && pendingDamage >= 0))
    return stage.set(sheet, { pendingDamage });
  return strikeHull(stage, stage.set(sheet, { pendingDamage: 0 }), pendingDamage);
}

export function removeWreck(stage: Stage, sheet: Ship): void {
  stage.tell(say.destroyed({ name: sheet }), { overt: true });
  stage.remove(sheet);
}

/** A hit's damage is noted at once, so that it counts even if the damage table is rolled late, or never. */
export const countedAlready = (tasks: readonly Task[], _: unknown, { round }: Stage): Task[] =>
  tasks.map((task) => ({ ...task, input: { ...task.input, counted: true, hitRound: round } }));

/** Leaves the ship as it would be had the table been rolled in time. */
function catchUp(stage: Stage, sheet: Ship, points: number, effect: Pick<Ship, "drift" | "jammed">): void {
  const struck = strikeHull(stage, sheet, points);
  if (struck.hull === 0 && stage.phase !== "damage") {
    removeWreck(stage, struck);
    return;
  }
  stage.set(struck, { drift: sheet.drift || effect.drift, jammed: sheet.jammed || effect.jammed });
  if (!effect.drift || sheet.drift) return;
  if (sheet.moved) stage.tell(say.hasMoved({ name: sheet }), { overt: true });
  // The drift is listed as its phase begins, which may be past.
  else if (stage.phase !== "initiative" && stage.phase !== "movement")
    stage.raise({ rule: drift.id, actor: sheet.name, text: DRIFT });
}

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
    hitRound: field
      .integer(t("Turn of the hit", "Tour de la touche"), { min: 1, max: 1e9 })
      .optional()
      .explained(t("This one, unless said.", "Par défaut, le tour en cours.")),
  },
  writes: t(
    "The target's pending damage, and its drift and jamming for the turn after the hit.",
    "Les dommages en attente de la cible, sa dérive et son brouillage pour le tour qui suit la touche.",
  ),
  apply({ target, input, options: { counted, hitRound }, outcome }, stage) {
    if (!target) return;
    const points = outcome.damage - (counted ? input.damage : 0);
    const turnsLate = stage.round - (hitRound ?? stage.round);
    if (turnsLate > 0) {
      if (outcome.drift || outcome.jammed) stage.tell(turnsLate === 1 ? say.late() : say.lapsed());
      catchUp(stage, target, points, turnsLate === 1 ? outcome : { drift: false, jammed: false });
      return;
    }
    stage.set(wound(stage, target, points), {
      driftNext: target.driftNext || outcome.drift,
      jammedNext: target.jammedNext || outcome.jammed,
    });
  },
});

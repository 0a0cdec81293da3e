import {
  baseGame,
  bind,
  defineRule,
  field,
  house,
  notAllowed,
  out,
  phrase,
  printed,
  type Stage,
  steps,
  t,
} from "../../../engine/index.ts";
import { MOST_POINTS } from "../fields.ts";
import type { DamageType } from "../tables/weapon.ts";
import { type Character, character, isDown } from "./sheets.ts";

const POOLS = { life: t("life", "de vie"), endurance: t("endurance", "d'endurance") };

const say = steps("sorcellerie.harm", {
  lost: baseGame("{name}'s {pool} goes from {from} to {to}.", "{name} passe de {from} à {to|# point|# points} {pool}."),
  down: house("{name} is out of action.", "{name} est hors de combat."),
  notBlunt: printed(
    "Only a blunt blow can come off endurance.",
    "Seul un coup contondant peut porter sur l'endurance.",
  ),
  moved: printed(
    "A blunt wound may come off endurance rather than life.",
    "Une blessure contondante peut porter sur l'endurance plutôt que sur la vie.",
  ),
});

const words = {
  points: t("Points", "Points"),
  offer: phrase(
    "Take those {points|# point|# points} off endurance instead",
    "Retirer plutôt {points|ce point|ces # points} de l'endurance",
  ),
  moved: phrase(
    "The blow costs{@target|| #} {points} endurance, and no life.",
    "Le coup coûte{@target|| à #} {points|# point|# points} d'endurance, et aucun de vie.",
  ),
  noEndurance: phrase("The sheet of {name} has no endurance.", "La fiche de {name} n'indique pas d'endurance."),
};

export const knockOutOption = field
  .flag(t("To knock out", "Pour assommer"))
  .explained(t("A blunt wound comes off endurance.", "Une blessure contondante porte sur l'endurance."));

export function checkEndurance(target: Character | undefined): void {
  if (target && target.endurance === undefined) throw notAllowed(words.noEndurance({ name: target.name }), "target");
}

export function lose(stage: Stage, sheet: Character, pool: keyof typeof POOLS, points: number): Character {
  const from = sheet[pool];
  if (from === undefined || points === 0) return sheet;
  const after = stage.set(sheet, { [pool]: from - points });
  stage.tell(say.lost({ name: sheet, pool: POOLS[pool], from, to: from - points }));
  if (points > 0 && isDown(after) && !isDown(sheet)) {
    stage.tell(say.down({ name: sheet }), { overt: true });
    stage.withdraw(sheet, ({ actor, optional }) => actor === sheet.name && optional === true);
  }
  return after;
}

/** A blunt wound that comes off life can still be moved to endurance, until the round ends. */
export function wound(stage: Stage, target: Character, points: number, type: DamageType, toKnockOut: boolean): void {
  if (points === 0) return;
  const isBlunt = type === "blunt";
  if (toKnockOut && !isBlunt) stage.tell(say.notBlunt());
  lose(stage, target, toKnockOut && isBlunt ? "endurance" : "life", points);
  if (toKnockOut || !isBlunt || target.endurance === undefined) return;
  const text = words.offer({ points });
  stage.raise({ rule: knockOut.id, target: target.name, input: { points }, text, optional: true });
}

const knockOut = defineRule({
  id: "sorcellerie.knock-out",
  title: t("Knock out", "Assommer"),
  summary: t(
    "Moves a blunt wound already taken from life to endurance.",
    "Reporte sur l'endurance une blessure contondante déjà retirée de la vie.",
  ),
  input: { points: field.integer(words.points, { min: 1, max: MOST_POINTS }) },
  outcome: { points: out.number(words.points).key() },
  example: { points: 12 },

  resolve({ points }, { tell }) {
    tell(say.moved());
    return { points };
  },

  headline: ({ points }) => words.moved({ points }),
});

export const knockOutBinding = bind(knockOut, {
  target: [character],
  overt: true,
  writes: t("The target's life and endurance.", "La vie et l'endurance de la cible."),
  // It only ever follows a blunt hit.
  suits: () => false,
  check: ({ target }) => checkEndurance(target),
  apply({ target, outcome: { points } }, stage) {
    if (target) lose(stage, lose(stage, target, "life", -points), "endurance", points);
  },
});

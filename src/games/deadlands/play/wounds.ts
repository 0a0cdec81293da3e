import { baseGame, bind, defineRule, floor, from, note, type Stage, steps, t } from "../../../engine/index.ts";
import { acesRuling, damageDiceField, damageField, diceOrFigure, rollDamage } from "../basics/damage.ts";
import { crashOccupant, sizeField } from "../vehicles/crash-occupant.ts";
import { type Location, locate } from "../vehicles/locations.ts";
import { gun, weaponDice } from "./machines.ts";
import { type Character, character, WOUND_FIELDS } from "./people.ts";

const say = steps("deadlands.wounds", {
  counted: baseGame(
    "{damage} damage, against a size of {size}: {count|# wound|# wounds}.",
    "{damage|# dégât|# dégâts}, pour une taille de {size} : {count|# blessure|# blessures}.",
  ),
});

const { jumped: _, dice: __, ...outcome } = crashOccupant.outcome;

// Not in the text: the base game's wounds.
export const wounds = defineRule({
  id: "deadlands.wounds",
  title: t("Wound a character", "Blesser un personnage"),
  summary: t(
    "Turn the damage of a shot or a blast into wounds.",
    "Convertir en blessures les dégâts d'un tir ou d'une explosion.",
  ),
  input: {
    damageDice: damageDiceField.optional().prominent(),
    damage: damageField.optional().prominent(),
    size: sizeField,
  },
  outcome,
  rulings: [acesRuling],
  notes: [
    note(
      "house",
      "Wounds are counted and placed one by one, as in a crash.",
      "Les blessures sont comptées et localisées une à une, comme dans un accident.",
    ),
  ],
  example: { damageDice: "3d8" },

  resolve({ damageDice, damage: figure, size }, context) {
    const given = diceOrFigure(damageDice, figure, "damageDice");
    const damage = typeof given === "number" ? given : rollDamage(given, context);
    const count = floor(damage / size);
    context.tell(say.counted({ damage, size, count }));
    return { damage, wounds: count, locations: context.chance.only(["locations"], [], () => locate(count, context)) };
  },

  headline: (result, { size }) =>
    crashOccupant.headline(
      { ...result, jumped: false, dice: 0 },
      { size, diceCount: 0, braced: false, jump: undefined },
    ),
});

export function addWounds(stage: Stage, person: Character, locations: readonly Location[]): void {
  for (const [location, name] of Object.entries(WOUND_FIELDS)) {
    stage.set(person, { [name]: person[name] + locations.filter((one) => one === location).length });
  }
}

export const woundsBinding = bind(wounds, {
  actor: [character, gun],
  target: [character],
  subject: "target",
  ownRolls: 1,
  harms: { role: "target", by: "damage" },
  alone: true,
  overt: true,
  inputs: { damageDice: weaponDice, size: from("target", "size") },
  writes: t("The target's wounds, by location.", "Les blessures de la cible, par localisation."),
  spread: ({ actor, target, given }) =>
    actor?.kind === "character" && !target ? [{ rule: wounds.id, target: actor.name, input: given }] : undefined,
  apply({ target, outcome: { locations } }, stage) {
    if (target) addWounds(stage, target, locations);
  },
});

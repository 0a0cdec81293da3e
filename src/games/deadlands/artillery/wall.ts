import { defineRule, floor, naming, out, phrase, printed, steps, t } from "../../../engine/index.ts";
import { acesRuling, damageField, damageOutcome, diceOrFigure, rollDamage } from "../basics/damage.ts";
import { bookRow, bookTable, onPage } from "../book-table.ts";
import { durabilityField } from "../vehicles/fields.ts";
import { GUN } from "./guns.ts";

const PAGE = 46;
const CM_PER_MULTIPLE = 50;

const say = steps("deadlands.wall", {
  hole: printed(
    "The hole widens by 50 cm for each multiple of the durability, {durability}: {holeCm} cm for {damage} damage.",
    "Le trou s'élargit de 50 cm par multiple de la durabilité, {durability} : {holeCm} cm pour {damage|# dégât|# dégâts}.",
  ),
});

const words = {
  holds: naming("{@target|The wall} holds.", "{@target|Le mur} tient bon."),
  breached: phrase(
    "{@target|The wall} has a hole {holeCm} cm wide.",
    "{@target|Le mur est percé d'un|# a maintenant un} trou de {holeCm} cm de large.",
  ),
};

export const wallDurabilityField = durabilityField
  .labelled(t("Wall's durability", "Durabilité du mur"))
  .explained(onPage(PAGE));
export const wallTable = bookTable("walls", t("Walls", "Murs"), PAGE, { durability: wallDurabilityField });

// Source: deadlands.txt, lines 318–320.
export const wall = defineRule({
  id: "deadlands.wall",
  title: t("Breach a wall", "Percer un mur"),
  summary: t("The hole that a shot makes in a wall.", "Le trou qu'un tir ouvre dans un mur."),
  input: {
    damage: damageField
      .optional()
      .prominent()
      .explained(t("Or give the dice, as “damageDice”.", "Ou bien donnez les dés de dégâts.")),
    damageDice: GUN.damageDice,
    durability: wallDurabilityField,
    wall: bookRow(t("Wall", "Mur"), wallTable, (figures) => figures),
  },
  outcome: { holeCm: out.number(t("Width of the hole", "Largeur du trou"), "cm").key(), damage: damageOutcome },
  rulings: [acesRuling],
  example: { damage: 45, durability: 20 },

  resolve({ damage: figure, damageDice, durability }, context) {
    const given = diceOrFigure(damageDice, figure, "damage");
    const damage = typeof given === "number" ? given : rollDamage(given, context);
    const holeCm = CM_PER_MULTIPLE * floor(damage / durability);
    context.tell(say.hole({ durability, damage, holeCm }));
    return { holeCm, damage };
  },

  headline: ({ holeCm }) => (holeCm > 0 ? words.breached({ holeCm }) : words.holds),
});

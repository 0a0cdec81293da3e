import { defineRule, field, naming, printed, steps, t } from "../../../engine/index.ts";
import { APTITUDES } from "../basics/aptitudes.ts";
import { FAIR, keyTestOutcome, rollTest, testInput, testNote, tnOutcome } from "../basics/roll-test.ts";
import { rangeIncrementField, rangeInput, rangeModifier, rangeNote } from "./range.ts";

const say = steps("deadlands.shoot-vehicle", {
  tn: printed(
    "The TN is 5, {range:signed} for range, {sizeModifier:signed} for size and {conditions:signed} for conditions: {tn}.",
    "Le SD est de 5, {range:signed} pour la portée, {sizeModifier:signed} pour la taille et {conditions:signed} pour les conditions : {tn}.",
  ),
});

const words = {
  damage: t("Roll the damage to the vehicle", "Lancer les dégâts infligés au véhicule"),
  hit: naming(
    "{@actor|The shot|#'s shot} hits {@target|the machine}.",
    "{@actor|Le tir|Le tir de #} touche {@target|la machine}.",
  ),
  missed: naming(
    "{@actor|The shot|#'s shot} misses{@target|| #}.",
    "{@actor|Le tir|Le tir de #} manque {@target|sa cible}.",
  ),
};

export const sizeModifierField = field
  .modifier(t("Size modifier", "Modificateur de taille"))
  .explained(t("Added to the TN: negative for a big target.", "Ajouté au SD : négatif pour une grosse cible."));

// Source: deadlands.txt, lines 223–229.
export const shootVehicle = defineRule({
  id: "deadlands.shoot-vehicle",
  title: t("Shoot at a machine", "Tirer sur une machine"),
  summary: t("A shot at a vehicle, on the ground or in the air.", "Un tir sur un véhicule, au sol ou en vol."),
  keywords: t("fire, gun", "faire feu, fusil"),
  input: {
    ...testInput(APTITUDES.shooting.label),
    ...rangeInput,
    rangeIncrement: rangeIncrementField.default(10).prominent(),
    sizeModifier: sizeModifierField.prominent(),
    conditions: field
      .modifier(t("Other conditions", "Autres conditions"))
      .explained(t("Added to the TN.", "Ajoutées au SD.")),
  },
  outcome: { ...keyTestOutcome, tn: tnOutcome.key() },
  notes: [testNote, rangeNote],
  example: { trait: "3d8", distance: 35, sizeModifier: -2 },

  resolve(input, context) {
    const { rangeIncrement, sizeModifier, conditions } = input;
    const range = rangeModifier(input, rangeIncrement, context);
    const tn = FAIR + sizeModifier + conditions + range;
    context.tell(say.tn({ range, sizeModifier, conditions, tn }));
    const test = rollTest(input, { tn, purpose: APTITUDES.shooting.roll }, context);
    if (test.success)
      context.offer({ rule: "deadlands.vehicle-damage", input: {}, text: words.damage, subject: "target" });
    return { ...test, tn };
  },

  headline: ({ success }) => (success ? words.hit : words.missed),
});

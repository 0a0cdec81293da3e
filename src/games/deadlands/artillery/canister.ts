import { defineRule, field, naming, note, out, printed, reading, steps, t } from "../../../engine/index.ts";
import { acesRuling } from "../basics/damage.ts";
import { FAIR, keyTestOutcome, rollTest, testInput, testNote, tnOutcome } from "../basics/roll-test.ts";
import { distanceField } from "../vehicles/fields.ts";
import { canisterDiceField, GUN, gunField, offerGunDamage } from "./guns.ts";

const COVERED_TN = 8;

const say = steps("deadlands.canister", {
  cone: printed(
    "At {distance} m, the cone is {width} m wide, half the distance.",
    "À {distance} m, le cône fait {width} m de large, la moitié de la distance.",
  ),
  covered: printed(
    "{@target|The target} is prone or under cover, so the TN is 8.",
    "{@target|La cible est allongée|# est à plat ventre} ou à couvert : le SD est de 8.",
  ),
  dice: reading(
    "The dice are those of the canister table (Smith & Robards, p. 45), not the gunner's.",
    "Les dés sont ceux de la table de mitraille (Smith & Robards, p. 45), et non ceux de l'artilleur.",
  ),
});

const words = {
  roll: t("canister", "mitraille"),
  hit: naming("The canister hits {@target|the target}.", "La mitraille touche {@target|la cible}."),
  missed: naming("The canister spares {@target|the target}.", "La mitraille épargne {@target|la cible}."),
};

export const coneWidth = (distance: number): number => distance / 2;

export const coveredField = field.flag(t("Prone or under cover", "Allongé ou à couvert"));

// Source: deadlands.txt, lines 308–316.
export const canister = defineRule({
  id: "deadlands.canister",
  title: t("Canister", "Mitraille"),
  summary: t(
    "The cone of a canister shot, and whether someone in it is hit.",
    "Le cône d'un tir à mitraille, et le sort de qui s'y trouve.",
  ),
  input: {
    ...testInput(canisterDiceField.label),
    trait: canisterDiceField,
    distance: distanceField,
    covered: coveredField.prominent(),
    damageDice: GUN.damageDice,
    gun: gunField(({ canisterDice, damageDice }) => ({ trait: canisterDice, damageDice })),
  },
  outcome: {
    ...keyTestOutcome,
    tn: tnOutcome,
    width: out.number(t("Width of the cone", "Largeur du cône"), "m").key(),
  },
  rulings: [acesRuling],
  notes: [
    testNote,
    note(
      "reading",
      "The table of Smith & Robards, p. 45, gives dice that are rolled as a test.",
      "La table de Smith & Robards, p. 45, donne des dés qui se lancent comme un jet ordinaire.",
    ),
  ],
  example: { trait: "3d8", distance: 40 },

  resolve(input, context) {
    const { tell } = context;
    const { distance, covered, damageDice } = input;
    const [width, tn] = [coneWidth(distance), covered ? COVERED_TN : FAIR];
    tell(say.cone({ distance, width }));
    if (covered) tell(say.covered());
    tell(say.dice());
    const test = rollTest(input, { tn, purpose: words.roll }, context);
    if (test.success) offerGunDamage(damageDice, context);
    return { ...test, tn, width };
  },

  headline: ({ success }) => (success ? words.hit : words.missed),
});

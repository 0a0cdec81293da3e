import {
  baseGame,
  defineRule,
  field,
  floor,
  naming,
  note,
  out,
  phrase,
  printed,
  steps,
  t,
} from "../../../engine/index.ts";
import { APTITUDES } from "../basics/aptitudes.ts";
import { acesRuling, damageOutcome, rollDamage } from "../basics/damage.ts";
import { rollSuccesses, testNote, traitField } from "../basics/roll-test.ts";
import { LOCATIONS, locate } from "./locations.ts";

const JUMP_TN = 7;
const BRACING = 3;

const say = steps("deadlands.crash-occupant", {
  jumped: printed("The leap avoids all the damage.", "Le saut évite tous les dégâts."),
  braced: printed(
    "Braced for the shock, the character takes 3d6 less: {dice}d6 left.",
    "Préparé au choc, le personnage subit 3d6 de moins : il reste {dice}d6.",
  ),
  wounds: baseGame(
    "Each full multiple of the character's size, {size}, is a wound: {wounds} in all.",
    "Chaque multiple entier de la taille du personnage, {size}, fait une blessure : {wounds} en tout.",
  ),
});

const words = {
  jumped: naming("{@target|The character} leaps clear in time.", "{@target|Le personnage} saute à temps."),
  unhurt: naming(
    "{@target|The character} is not wounded.",
    "{@target|Le personnage n'est pas blessé|# s'en tire sans blessure}.",
  ),
  wounded: phrase(
    "{@target|The character} takes {damage} damage: {wounds|# wound|# wounds}.",
    "{@target|Le personnage} subit {damage|# dégât|# dégâts} : {wounds|# blessure|# blessures}.",
  ),
};

const UNHURT = { jumped: false, dice: 0, damage: 0, wounds: 0, locations: [] };

export const sizeField = field.integer(t("Size", "Taille"), { min: 1, max: 100 }).default(6);
export const bracedField = field
  .flag(t("Braced", "Préparé au choc"))
  .explained(t("Holding on, or paying with an action card.", "Accroché, ou au prix d'une carte d'action."));

// Source: deadlands.txt, lines 209–211.
export const crashOccupant = defineRule({
  id: "deadlands.crash-occupant",
  title: t("Occupant in a crash", "Occupant dans un accident"),
  summary: t(
    "The wounds of someone aboard a vehicle that crashes.",
    "Les blessures d'un personnage à bord d'un véhicule accidenté.",
  ),
  keywords: t("passenger, injury", "passager, conducteur"),
  input: {
    diceCount: field.integer(t("The crash's d6", "d6 de l'accident"), { max: 1000 }),
    braced: bracedField.prominent(),
    jump: traitField(t("Nimbleness, to jump", "Agilité, pour sauter"))
      .optional()
      .explained(t("For someone who leaps from an open vehicle.", "Pour qui saute d'un véhicule à ciel ouvert.")),
    size: sizeField,
  },
  outcome: {
    jumped: out.flag(t("Leapt clear", "A sauté")),
    dice: out.number(t("Dice rolled", "Dés lancés")),
    wounds: out.number(t("Wounds", "Blessures")).key(),
    damage: damageOutcome.key(),
    locations: out.word(t("Locations", "Localisations"), LOCATIONS).list().key(),
  },
  rulings: [acesRuling],
  notes: [
    testNote,
    note(
      "base-game",
      "Each full multiple of size is a wound, which a d20 places.",
      "Chaque multiple entier de la taille fait une blessure, localisée au d20.",
    ),
  ],
  example: { diceCount: 4 },

  resolve({ diceCount, braced, jump, size }, context) {
    const { chance, tell } = context;
    if (jump && chance.merge(() => rollSuccesses(jump, JUMP_TN, APTITUDES.nimbleness.roll, context) > 0)) {
      tell(say.jumped());
      return { ...UNHURT, jumped: true };
    }
    const dice = Math.max(0, diceCount - (braced ? BRACING : 0));
    if (braced) tell(say.braced({ dice }));
    const damage = chance.only(["damage", "wounds"], 0, () =>
      dice > 0 ? rollDamage({ count: dice, sides: 6, bonus: 0 }, context) : 0,
    );
    const wounds = floor(damage / size);
    tell(say.wounds({ size, wounds }));
    const locations = chance.only(["locations"], [], () => locate(wounds, context));
    return { jumped: false, dice, damage, wounds, locations };
  },

  headline: ({ jumped, damage, wounds }) =>
    jumped ? words.jumped : wounds > 0 ? words.wounded({ damage, wounds }) : words.unhurt,
});

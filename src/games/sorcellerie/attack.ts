import {
  type Context,
  defineRule,
  field,
  house,
  naming,
  notAllowed,
  note,
  phrase,
  printed,
  steps,
  t,
} from "../../engine/index.ts";
import { checkGrip } from "./blow.ts";
import { ammo, average, distance, protection, strength, twoHands, UNHURT, weapon, woundOutcome } from "./fields.ts";
import { barrierAmmoRuling } from "./protection.text.ts";
import { checkLayers } from "./protection.ts";
import { bandAt, rangeNote } from "./range.ts";
import type { Weapon } from "./tables/weapon.ts";
import { damageBonusOf, levelsOf, rollTest, testInput, testNotes, testOutcome } from "./test.ts";
import { strikeWith, woundNotes } from "./wound.ts";

const INANIMATE_BONUS = 5;
const WOUND_FIELDS = Object.keys(UNHURT);

const say = steps("sorcellerie.attack", {
  inanimate: printed(
    "An object can't dodge, which gives {bonus:signed} to the test.",
    "Un objet n'esquive pas, ce qui donne {bonus:signed} à l'épreuve.",
  ),
  beaten: house("It beats the defence of {defence}.", "L'attaque bat la défense de {defence}."),
  defended: house("It does not beat the defence of {defence}.", "L'attaque ne bat pas la défense de {defence}."),
});

const words = {
  outOfRange: phrase(
    "{name}: at {distance} m, {@target|the target} is beyond its extreme range of {limit} m.",
    "{name} : à {distance} m, {@target|la cible} est au-delà de sa portée extrême, de {limit} m.",
  ),
  miss: naming(
    "{@actor|The attack|#'s attack} misses{@target|| #}.",
    "{@actor|L'attaque|L'attaque de #} manque {@target|sa cible}.",
  ),
  harmless: naming(
    "{@actor|The attack|#'s attack} hits{@target|| #}, but does no harm.",
    "{@actor|L'attaque|L'attaque de #} touche{@target|| #}, mais sans faire de mal.",
  ),
  hit: phrase(
    "{@actor|The attack|#'s attack} hits{@target|| #} for {wound|# point|# points} of damage.",
    "{@actor|L'attaque|L'attaque de #} touche{@target|| #} et inflige {wound|# point|# points} de dégâts.",
  ),
};

function rangeModifier(weapon: Weapon, distance: number | undefined, context: Context): number {
  const { name, ranges } = weapon;
  if (!ranges || distance === undefined) return 0;
  const found = bandAt(distance, weapon, context);
  if (!found) throw notAllowed(words.outOfRange({ name, distance, limit: Math.max(...ranges) }), "distance");
  return found.modifier;
}

function beats(total: number, defence: number | undefined, { tell }: Context): boolean {
  if (defence === undefined) return true;
  tell((total > defence ? say.beaten : say.defended)({ defence }));
  return total > defence;
}

interface Attempt {
  readonly weapon: Weapon;
  readonly twoHands: boolean;
  readonly base: number;
  readonly modifier: number;
  readonly distance: number | undefined;
  readonly inanimate: boolean;
  readonly defence?: number | undefined;
}

export function rollToHit(attempt: Attempt, context: Context) {
  const { weapon, inanimate } = attempt;
  checkGrip(weapon, attempt.twoHands);
  const modifier = attempt.modifier + rangeModifier(weapon, attempt.distance, context);
  if (inanimate) context.tell(say.inanimate({ bonus: INANIMATE_BONUS }));

  const { total } = rollTest(attempt.base, modifier + (inanimate ? INANIMATE_BONUS : 0), context);
  const levels = levelsOf(total, context);
  const success = levels > 0 && (inanimate || beats(total, attempt.defence, context));
  return { total, success, damageBonus: success ? damageBonusOf(levels, context) : 0 };
}

// Source: sorcellerie.txt, lines 7–8 and 143.
export const attack = defineRule({
  id: "sorcellerie.attack",
  title: t("Attack", "Attaque"),
  summary: t(
    "A whole attack: range, the test against any defence, then the damage.",
    "Une attaque entière : la portée, l'épreuve contre une éventuelle défense, puis les dégâts.",
  ),
  keywords: t("shoot, fire, strike, fight, gun, sword", "tirer, frapper, attaquer, se battre, arme à feu, épée"),
  input: {
    weapon,
    base: testInput.base,
    modifier: testInput.modifier.prominent(false),
    distance: distance
      .optional()
      .prominent()
      .explained(t("Counts only for a ranged weapon.", "Ne compte que pour une arme à distance.")),
    inanimate: field.flag(t("Inanimate target", "Cible inanimée")),
    defence: field
      .integer(t("Defence", "Défense"), { min: -1000, max: 1000 })
      .optional()
      .explained(
        t("What the target rolled to dodge or parry, in all.", "Le total de l'esquive ou de la parade de la cible."),
      ),
    strength: strength.prominent(),
    twoHands,
    ammo,
    ...protection,
    average,
  },
  outcome: { ...testOutcome, ...woundOutcome },
  rulings: [barrierAmmoRuling],
  notes: [
    ...testNotes,
    rangeNote,
    note(
      "house",
      "An attack must also beat the total of a dodge or a parry; a tie goes to the defender.",
      "L'attaque doit aussi battre le total d'une esquive ou d'une parade ; l'égalité profite au défenseur.",
    ),
    ...woundNotes,
  ],
  example: { weapon: "Pistolet calibre 9mm", base: 6, distance: 15, armour: "Armure de classe I" },

  resolve(input, context) {
    checkLayers(input);
    const { chance } = context;
    const roll = chance.merge(() => {
      const { total, success, damageBonus } = rollToHit(input, context);
      return { total: chance.only(["total"], 0, () => total), success, damageBonus };
    });
    if (!roll.success) return { ...roll, ...UNHURT };
    const strike = () => strikeWith(input.weapon, roll.damageBonus, input, context);
    return { ...roll, ...chance.only(WOUND_FIELDS, UNHURT, strike) };
  },

  headline: ({ success, wound }) => (wound > 0 ? words.hit({ wound }) : success ? words.harmless : words.miss),
});

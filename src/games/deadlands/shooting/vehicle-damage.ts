import { type Context, defineRule, field, floor, out, t, type ValuesOf } from "../../../engine/index.ts";
import { acesRuling, damageDiceField, damageField, damageOutcome, diceOrFigure, rollDamage } from "../basics/damage.ts";
import { DIE_TYPES, type Dice, diceText } from "../basics/dice.ts";
import {
  checkNote,
  malfunctions,
  reliabilityField,
  rollSeverity,
  SEVERITIES,
  type Severity,
  severityOutcome,
} from "../basics/reliability.ts";
import { armourField, durabilityField, lostField, stepField } from "../vehicles/fields.ts";
import { checkLost, thresholdOf, thresholdRuling } from "./threshold.ts";
import { armourNote, penaltyRuling, say, words } from "./vehicle-damage.text.ts";

const SMALL_CALIBRE_DIVISOR = 10;

export const smallCalibreField = field.flag(t("Small calibre", "Petit calibre"));

const input = {
  damageDice: damageDiceField.optional().prominent(),
  damage: damageField
    .optional()
    .explained(
      t(
        "Instead of dice: a figure that armour has already reduced.",
        "À la place des dés : un chiffre déjà réduit par le blindage.",
      ),
    ),
  armour: armourField.prominent(),
  smallCalibre: smallCalibreField,
  durability: durabilityField,
  step: stepField,
  lost: lostField.default(0).prominent(),
  reliability: reliabilityField,
};

function throughArmour(dice: Dice, armour: number, { tell }: Context): Dice {
  const type = DIE_TYPES.indexOf(dice.sides) - armour;
  const count = Math.max(1, dice.count + Math.min(0, type));
  const left = { ...dice, count, sides: DIE_TYPES[Math.max(0, type)] as number };
  const figures = { armour, before: diceText(dice), after: diceText(left) };
  if (armour > 0) tell((count < dice.count ? say.removed : say.lowered)(figures));
  return left;
}

function takeHit({ damageDice, damage: figure, armour, smallCalibre }: ValuesOf<typeof input>, context: Context) {
  const given = diceOrFigure(damageDice, figure, "damageDice");
  const hit = typeof given === "number" ? given : throughArmour(given, armour, context);
  const full = typeof hit === "number" ? hit : rollDamage(hit, context);
  const damage = smallCalibre ? floor(full / SMALL_CALIBRE_DIVISOR) : full;
  if (smallCalibre) context.tell(say.smallCalibre({ full, damage }));
  return { dice: typeof hit === "number" ? null : diceText(hit), damage };
}

interface Breakage {
  readonly malfunctions: number;
  readonly severities: readonly Severity[];
}

const UNBROKEN: Breakage = { malfunctions: 0, severities: [] };

export const penaltyAt = (multiple: number, ruled: keyof typeof penaltyRuling.values): number =>
  Math.min(multiple - 1, ruled === "flat" ? 1 : Infinity);

/** The multiples of the threshold that a loss of durability reaches. Each calls for a check. */
export function multiplesReached(before: number, lost: number, threshold: number): number[] {
  const passed = floor(before / threshold);
  return Array.from({ length: Math.max(0, floor(lost / threshold) - passed) }, (_, index) => passed + index + 1);
}

function rollChecks(multiples: readonly number[], threshold: number, reliability: number, context: Context): Breakage {
  const { chance, tell, ruling } = context;
  return chance.fold({
    steady: "checks",
    start: UNBROKEN,
    over: multiples,
    draw(multiple) {
      const penalty = penaltyAt(multiple, ruling(penaltyRuling));
      tell(say.check({ reached: multiple * threshold, threshold }));
      if (penalty > 0) tell(say.penalty({ multiple, penalty }));
      if (!malfunctions(reliability, penalty, context, multiple)) return UNBROKEN;
      return { malfunctions: 1, severities: chance.only(["severities"], [], () => [rollSeverity(context, multiple)]) };
    },
    step: (so, check) => ({
      malfunctions: so.malfunctions + check.malfunctions,
      severities: so.severities.concat(check.severities),
    }),
  });
}

// Source: deadlands.txt, lines 231–235.
export const vehicleDamage = defineRule({
  id: "deadlands.vehicle-damage",
  title: t("Damage to a vehicle", "Dégâts sur un véhicule"),
  summary: t(
    "Armour, durability, and the reliability checks that damage brings.",
    "Le blindage, la durabilité, et les jets de fiabilité dus aux dégâts.",
  ),
  input,
  outcome: {
    dice: out.text(t("Dice rolled", "Dés lancés")).nullable(),
    damage: damageOutcome.key(),
    lost: out.number(lostField.label).key(),
    destroyed: out.flag(t("Destroyed", "Détruit")),
    checks: out.number(t("Reliability checks", "Jets de fiabilité")),
    malfunctions: out.number(t("Malfunctions", "Casses")).key(),
    severities: severityOutcome.list(),
  },
  rulings: [acesRuling, penaltyRuling, thresholdRuling],
  notes: [armourNote, checkNote],
  example: { damageDice: "4d12", armour: 2, durability: 50, step: 10, reliability: 17 },

  resolve(input, context) {
    const { chance, tell } = context;
    const { durability, lost: before, reliability } = input;
    checkLost(input);
    const threshold = thresholdOf(input, context);
    const hit = takeHit(input, context);
    const lost = Math.min(durability, before + hit.damage);
    tell(say.lost({ before, lost, durability }));
    const destroyed = lost === durability;

    const multiples = destroyed ? [] : multiplesReached(before, lost, threshold);
    const breakage = chance.only(["malfunctions", "severities"], UNBROKEN, () =>
      rollChecks(multiples, threshold, reliability, context),
    );
    return { ...hit, lost, destroyed, checks: multiples.length, ...breakage };
  },

  headline({ damage, lost, destroyed, severities }, { durability }) {
    const figures = { damage, left: durability - lost, severities: severities.map((one) => SEVERITIES[one]) };
    return (destroyed ? words.destroyed : severities.length > 0 ? words.breaks : words.holds)(figures);
  },
});

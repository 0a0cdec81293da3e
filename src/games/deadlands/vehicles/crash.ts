import { type Context, defineRule, field, floor, out, t, type ValuesOf } from "../../../engine/index.ts";
import { acesRuling, damageOutcome, rollDamage } from "../basics/damage.ts";
import { armourRuling, notes, say, words } from "./crash.text.ts";
import { armourField, openTopField, paceField } from "./fields.ts";
import { offerDamage } from "./strain.ts";

const PACE_PER_DIE = 10;

const input = {
  pace: paceField.explained(t("In a collision, the relative pace.", "En cas de collision, l'allure relative.")),
  armour: armourField.prominent(),
  otherArmour: armourField
    .labelled(t("Other vehicle's armour", "Blindage de l'autre véhicule"))
    .optional()
    .prominent()
    .explained(t("Only in a collision with another vehicle.", "Seulement en cas de collision avec un autre véhicule.")),
  openTop: openTopField.optional(),
  otherResolved: field
    .flag(t("Other vehicle already resolved", "Autre véhicule déjà résolu"))
    .explained(t("So that its crash is not offered again.", "Pour que son accident ne soit pas proposé à nouveau.")),
};

type Crash = ValuesOf<typeof input>;

function diceRemoved({ armour, otherArmour }: Crash, { tell, ruling }: Context): number {
  const own = otherArmour === undefined || ruling(armourRuling) === "both" ? armour : 0;
  if (armour > 0) tell(own > 0 ? say.armour({ armour }) : say.armourAside());
  const difference = armour - (otherArmour ?? armour);
  if (difference !== 0) tell((difference > 0 ? say.heavier : say.lighter)({ difference: Math.abs(difference) }));
  return own + difference;
}

/** When nobody has said whether the vehicle is open, the open one is offered as an alternative. */
function offerOccupants({ openTop }: Crash, dice: number, fullDice: number, { offer }: Context): void {
  const occupants = { rule: "deadlands.crash-occupant", subject: "occupants" } as const;
  if (!openTop && dice > 0) offer({ ...occupants, input: { diceCount: dice }, text: words.shielded({ count: dice }) });
  if (openTop || (openTop === undefined && fullDice !== dice)) {
    const text = words.exposed({ count: fullDice });
    offer({ ...occupants, input: { diceCount: fullDice }, text, optional: !openTop });
  }
}

function offerOtherSide({ pace, armour, otherArmour, otherResolved }: Crash, { offer }: Context): void {
  if (otherArmour === undefined || otherResolved) return;
  const input = { pace, armour: otherArmour, otherArmour: armour, otherResolved: true };
  offer({ rule: "deadlands.crash", input, text: words.other, subject: "target" });
}

// Source: deadlands.txt, lines 199–207.
export const crash = defineRule({
  id: "deadlands.crash",
  title: t("Crash", "Accident"),
  summary: t(
    "A moving vehicle hits an obstacle or another vehicle.",
    "Un véhicule en mouvement heurte un obstacle ou un autre véhicule.",
  ),
  keywords: t("smash, wreck", "choc, percuter"),
  input,
  outcome: {
    fullDice: out.number(t("Dice before armour", "Dés avant blindage")),
    damage: damageOutcome.key(),
    dice: out.number(t("Dice rolled", "Dés lancés")).key(),
  },
  rulings: [armourRuling, acesRuling],
  notes,
  example: { pace: 50, armour: 1, otherArmour: 2 },

  resolve(input, context) {
    const { pace } = input;
    const fullDice = floor(pace / PACE_PER_DIE);
    if (fullDice === 0) {
      context.tell(say.tooSlow());
      return { fullDice, dice: 0, damage: 0 };
    }
    context.tell(say.full({ pace, fullDice }));
    const dice = Math.max(0, fullDice - diceRemoved(input, context));
    const roll = () => (dice > 0 ? rollDamage({ count: dice, sides: 6, bonus: 0 }, context) : 0);
    const damage = context.chance.only(["damage"], 0, roll);
    offerOccupants(input, dice, fullDice, context);
    offerDamage(damage, context);
    offerOtherSide(input, context);
    return { fullDice, dice, damage };
  },

  headline: ({ dice, damage }) => (dice > 0 ? words.harmed({ dice, damage }) : words.unharmed),
});

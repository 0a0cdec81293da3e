import { type Context, countTo, defineRule, field, missingInput, out, t, type ValuesOf } from "../../engine/index.ts";
import { rollBlow, twoHandsNote, weaponOrDamage, wield } from "./blow.ts";
import { backlashNote, say, words } from "./break.text.ts";
import { average, bonus, damage, MOST_POINTS, strength, twoHands, weapon } from "./fields.ts";
import { averageNote } from "./formulas.ts";
import { isWall, lookUp, objectInput, objectNotes } from "./object.ts";
import { isBare } from "./tables/melee.ts";
import { figureLabels } from "./tables/objects.ts";

const MOST_BLOWS = 1000;
const HARD_ENOUGH_TO_HURT = 20;

const input = {
  ...objectInput,
  object: objectInput.object.optional().prominent(),
  armourValue: field.integer(figureLabels.armourValue, { max: MOST_POINTS }).optional().explained(words.overrides),
  capacity: field.integer(figureLabels.capacity, { max: MOST_POINTS }).optional().explained(words.overrides),
  weapon: weapon.optional().prominent(),
  damage,
  strength: strength.prominent(),
  bonus,
  twoHands,
  average,
  blows: field
    .integer(t("Blows", "Coups"), { min: 1, max: MOST_BLOWS })
    .default(1)
    .prominent()
    .explained(t("At most: they stop once it breaks.", "Au plus : on s'arrête dès que l'objet cède.")),
};

type Input = ValuesOf<typeof input>;

function figuresInPlay({ object, grade, thickness, ...given }: Input, context: Context) {
  const overridden = [given.armourValue, given.capacity].filter((figure) => figure !== undefined).length;
  const listed = object && overridden < 2 ? lookUp(object, grade, thickness, context) : undefined;
  const { armourValue = listed?.armourValue, capacity = listed?.capacity } = given;
  if (armourValue === undefined) throw missingInput(overridden === 0 ? "object" : "armourValue", words.needed);
  if (capacity === undefined) throw missingInput("capacity", words.needed);
  if (overridden > 0) context.tell(say.given({ armourValue, capacity }));
  return { armourValue, capacity };
}

function damageRoller(input: Input, context: Context): (number: number) => number {
  const source = weaponOrDamage(input);
  if (typeof source === "number") return () => source;
  const blow = wield(source, input, context);
  return (number) => rollBlow(blow, input.bonus, input.average, context, words.blow({ number }));
}

function offerBacklash({ weapon }: Input, armourValue: number, raw: number, { tell, offer }: Context): void {
  if (!weapon || !isBare(weapon) || armourValue < HARD_ENOUGH_TO_HURT) return;
  tell(say.backlash({ hard: HARD_ENOUGH_TO_HURT }));
  offer({ rule: "sorcellerie.hit", input: { damage: raw }, text: words.backlash({ raw }), optional: true });
}

// Source: sorcellerie.txt, lines 2–7.
export const breaking = defineRule({
  id: "sorcellerie.break",
  title: t("Breaking things", "Briser des choses"),
  summary: t(
    "Blows on a door, a lock or a wall, until it gives. For when time matters: a mere pane needs no roll.",
    "Des coups sur une porte, une serrure ou un mur, jusqu'à ce que cela cède. Quand le temps presse : une simple vitre se passe de jet.",
  ),
  keywords: t("smash, force, kick in, destroy", "casser, défoncer, enfoncer, forcer, détruire"),
  input,
  outcome: {
    blowsStruck: out.number(t("Blows struck", "Coups portés")),
    inflicted: out.number(t("Damage inflicted", "Dégâts infligés")),
    broken: out.flag(t("Broken", "Brisé")).key(),
    capacityLeft: out.number(t("Capacity left", "Capacité restante")).key(),
  },
  notes: [...objectNotes, twoHandsNote, averageNote, backlashNote],
  example: { object: "Porte", weapon: "Hache de pompier", strength: 3, blows: 5 },

  resolve(input, context) {
    const { armourValue, capacity } = figuresInPlay(input, context);
    const { chance } = context;
    const outcome = chance.fold({
      steady: "blows",
      start: 0,
      climbsTo: capacity,
      over: countTo(input.blows),
      draw: damageRoller(input, context),
      step(before, raw, blow) {
        const dealt = Math.max(0, raw - armourValue);
        const inflicted = before + dealt;
        if (context.explaining) {
          const left = Math.max(0, capacity - inflicted);
          context.tell(
            dealt > 0 ? say.dent({ blow, raw, armourValue, dealt, left }) : say.absorbed({ blow, armourValue }),
          );
          if (left > 0 && blow === input.blows) offerBacklash(input, armourValue, raw, context);
        }
        return inflicted;
      },
      until: (inflicted) => inflicted >= capacity,
      end: (inflicted, blows) => ({
        blowsStruck: chance.only(["blowsStruck"], 0, () => blows),
        inflicted: chance.only(["inflicted", "capacityLeft"], 0, () => inflicted),
        broken: inflicted >= capacity,
      }),
    });
    if (outcome.broken && input.object && isWall(input.object)) context.tell(say.hole());
    return { ...outcome, capacityLeft: Math.max(0, capacity - outcome.inflicted) };
  },

  headline({ broken, blowsStruck: blows, capacityLeft: left }) {
    if (blows === 0) return words.alreadyBroken;
    return broken ? words.broken({ blows }) : words.holds({ blows, left });
  },
});

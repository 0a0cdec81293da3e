import {
  atMost,
  badInput,
  type Context,
  defineRule,
  house,
  naming,
  note,
  out,
  phrase,
  printed,
  quoting,
  steps,
  t,
} from "../../engine/index.ts";
import { distance, weapon } from "./fields.ts";
import type { Weapon } from "./tables/weapon.ts";

export const BAND_NAMES = {
  "point-blank": t("point-blank range", "bout portant"),
  short: t("short range", "courte portée"),
  medium: t("medium range", "moyenne portée"),
  long: t("long range", "longue portée"),
  extreme: t("extreme range", "portée extrême"),
  out: t("out of range", "hors de portée"),
};

/** In the order of a weapon's five limits. */
export const BANDS = [
  { band: "point-blank", modifier: 1 },
  { band: "short", modifier: 0 },
  { band: "medium", modifier: -1 },
  { band: "long", modifier: -3 },
  { band: "extreme", modifier: -6 },
] as const;

const say = steps("sorcellerie.range", {
  band: printed(
    "At {distance} m, {@target|the target} is at {band}, which goes up to {limit} m.",
    "À {distance} m, {@target|la cible} est à {band} (jusqu'à {limit} m).",
  ),
  modifier: house(
    "That range gives {modifier:signed} to the test.",
    "Cette portée donne {modifier:signed} à l'épreuve.",
  ),
  out: printed(
    "At {distance} m, {@target|the target} is beyond extreme range, which ends at {limit} m.",
    "À {distance} m, {@target|la cible} est au-delà de la portée extrême, qui s'arrête à {limit} m.",
  ),
  stray: printed(
    "A bullet flies on and can still kill, but has next to no chance of finding its mark.",
    "Une balle va plus loin et peut encore tuer, mais n'a presque aucune chance d'atteindre la cible visée.",
  ),
});

const words = {
  melee: phrase("a melee weapon ({name}) has no range.", "une arme de corps à corps ({name}) n'a pas de portée."),
  within: phrase(
    "{@target|The target} is at {band}: {modifier:signed} to the test.",
    "{@target|La cible} est à {band} : {modifier:signed} à l'épreuve.",
  ),
  out: naming("{@target|The target} is out of range.", "{@target|La cible} est hors de portée."),
};

export const rangeNote = note(
  "house",
  "From point-blank to extreme range, the test gets +1, 0, -1, -3 and -6.",
  "Du bout portant à la portée extrême, l'épreuve reçoit +1, 0, -1, -3 et -6.",
);

/** Undefined beyond extreme range. */
export function bandAt(distance: number, weapon: Weapon, { tell }: Context) {
  const { ranges = [] } = weapon;
  const index = ranges.findIndex((limit) => atMost(distance, limit));
  const [found, limit = Math.max(...ranges)] = [BANDS[index], ranges[index]];
  const step = found ? say.band({ distance, band: BAND_NAMES[found.band], limit }) : say.out({ distance, limit });
  tell(quoting(weapon, step));
  if (found) tell(say.modifier({ modifier: found.modifier }));
  return found;
}

// Source: sorcellerie.txt, lines 108–143.
export const range = defineRule({
  id: "sorcellerie.range",
  title: t("Range", "Portée"),
  summary: t(
    "The range band of a shot or a throw, and its modifier.",
    "La catégorie de portée d'un tir ou d'un lancer, et son modificateur.",
  ),
  keywords: t("shoot, far", "tirer, loin"),
  input: { weapon, distance },
  outcome: {
    band: out.word(t("Range", "Portée"), BAND_NAMES).key(),
    modifier: out.number(t("Modifier", "Modificateur")).nullable().key(),
  },
  notes: [rangeNote],
  example: { weapon: "Pistolet calibre .45", distance: 15 },

  resolve({ weapon, distance }, context) {
    if (!weapon.ranges) throw badInput("weapon", words.melee({ name: weapon.name }));
    const found = bandAt(distance, weapon, context);
    if (!found && weapon.type === "bullet") context.tell(say.stray());
    return found ?? { band: "out" as const, modifier: null };
  },

  headline: ({ band, modifier }) =>
    modifier === null ? words.out : words.within({ band: BAND_NAMES[band], modifier }),
});

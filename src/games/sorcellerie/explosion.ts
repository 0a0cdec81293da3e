import {
  atMost,
  type Context,
  defineRule,
  field,
  naming,
  note,
  out,
  phrase,
  printed,
  quoting,
  reading,
  type Step,
  steps,
  t,
  type ValuesOf,
} from "../../engine/index.ts";
import { rollBlow } from "./blow.ts";
import { average, distance, MOST_POINTS, protection, UNHURT, woundOutcome } from "./fields.ts";
import { averageNote } from "./formulas.ts";
import { layersNotes } from "./protection.text.ts";
import { checkLayers, penetrate } from "./protection.ts";
import { explosives, isGrenade, ZONES, type Zone } from "./tables/explosives.ts";

const CONTACT_FACTOR = 2;

const IN_ZONE = {
  "ground-zero": t("at ground zero", "à l'épicentre"),
  general: t("in the zone of general effect", "dans la zone d'effet général"),
  maximum: t("in the outermost zone", "dans la zone de portée maximale"),
};

const say = steps("sorcellerie.explosion", {
  zone: printed(
    "At {distance} m, {@target|the target} is {zone}, which goes up to {radius} m.",
    "À {distance} m, {@target|la cible} est {zone} (jusqu'à {radius} m).",
  ),
  outside: printed(
    "At {distance} m, {@target|the target} is beyond the blast, which ends at {radius} m.",
    "À {distance} m, {@target|la cible} est hors du souffle, qui s'arrête à {radius} m.",
  ),
  contact: printed(
    "It goes off against {@target|the target}, at ground zero.",
    "L'engin explose au contact de {@target|la cible}, à l'épicentre.",
  ),
  doubled: printed("Contact doubles the damage, to {raw}.", "Le contact double les dégâts : {raw}."),
  sheltered: printed(
    "The dodge puts a shelter in the way, with a barrier value of {cover}.",
    "L'esquive interpose un abri, dont la valeur de barrière est de {cover}.",
  ),
  exposed: printed(
    "Without a successful dodge, the shelter is of no use.",
    "Faute d'esquive réussie, l'abri ne sert à rien.",
  ),
  dived: printed(
    "In the open, a dodge of {levels|# level|# levels} lowers the multiplier from {times} to {multiplier}.",
    "À découvert, une esquive à {levels|# niveau|# niveaux} de réussite ramène le multiplicateur de {times} à {multiplier}.",
  ),
  blunt: reading(
    "The blast wounds as a blunt blow does, with no factor: {wound}.",
    "Le souffle blesse comme un coup contondant, sans multiplicateur : {wound}.",
  ),
});

const words = {
  outside: naming("{@target|The target} is beyond the blast.", "{@target|La cible} est hors du souffle."),
  harmless: naming(
    "The blast does {@target|the target} no harm.",
    "Le souffle ne fait aucun mal à {@target|la cible}.",
  ),
  reached: phrase(
    "The blast reaches {@target|the target} with {wound|# point|# points} of damage.",
    "Le souffle atteint {@target|la cible} avec {wound|# point|# points} de dégâts.",
  ),
};

const input = {
  explosive: field.item(t("Explosive", "Explosif"), explosives),
  distance: distance.default(0).prominent(),
  contact: field
    .flag(t("In contact", "Au contact"))
    .explained(t("It goes off against the target.", "L'engin explose contre la cible.")),
  dodgeLevels: field
    .integer(t("Levels of the dodge", "Niveaux de l'esquive"), { max: 100 })
    .default(0)
    .prominent()
    .explained(t("The levels of success of a dodge test.", "Les niveaux de réussite d'une épreuve d'esquive.")),
  cover: field
    .integer(t("Shelter within reach", "Abri à portée"), { max: MOST_POINTS })
    .optional()
    .explained(
      t("Its barrier value, which counts after a dodge.", "Sa valeur de barrière, qui compte après une esquive."),
    ),
  ...protection,
  barrier: protection.barrier.prominent(false),
  average,
};

type Input = ValuesOf<typeof input>;

function zoneOf({ explosive, distance, contact }: Input, { tell }: Context): Zone | undefined {
  const { zones } = explosive;
  const zone = contact ? zones[0] : zones.find(({ upTo }) => atMost(distance, upTo));
  if (contact) tell(say.contact());
  else if (zone) tell(quoting(explosive, say.zone({ distance, zone: IN_ZONE[zone.id], radius: zone.upTo })));
  else tell(quoting(explosive, say.outside({ distance, radius: zones[2].upTo })));
  return zone;
}

/** A dodge wins either a shelter or a lower multiplier, never both. */
function dodge({ explosive, cover, dodgeLevels: levels }: Input, times: number, context: Context) {
  const tell = (step: Step) => context.tell(isGrenade(explosive) ? step : { ...step, basis: "reading" });
  if (cover !== undefined) {
    tell(levels > 0 ? say.sheltered({ cover }) : say.exposed());
    return { multiplier: times, shelter: levels > 0 ? cover : 0 };
  }
  const multiplier = Math.max(0, times - levels);
  if (levels > 0) tell(say.dived({ levels, times, multiplier }));
  return { multiplier, shelter: 0 };
}

// Source: sorcellerie.txt, lines 53–71.
export const explosion = defineRule({
  id: "sorcellerie.explosion",
  title: t("Explosion", "Explosion"),
  summary: t(
    "What a grenade or a shell does to someone, by distance, dodge, cover and armour.",
    "Ce qu'une grenade ou un obus fait à quelqu'un, selon la distance, l'esquive, l'abri et l'armure.",
  ),
  keywords: t("grenade, bomb, dynamite, mortar, blast", "grenade, bombe, dynamite, mortier, exploser, souffle"),
  input,
  outcome: {
    zone: out.word(t("Zone", "Zone"), ZONES),
    multiplier: out.number(t("Multiplier", "Multiplicateur")),
    ...woundOutcome,
  },
  notes: [
    note(
      "reading",
      "A blast meets barriers and armour as a blunt blow does, and what gets through is not multiplied.",
      "Le souffle rencontre barrières et armures comme un coup contondant, et ce qui passe n'est pas multiplié.",
    ),
    note(
      "reading",
      "The text lets a grenade be dodged. We allow it against any explosive.",
      "Le texte permet d'esquiver une grenade. Nous l'admettons contre tout explosif.",
    ),
    averageNote,
    ...layersNotes,
  ],
  example: { explosive: "Grenade défensive", distance: 4, dodgeLevels: 2 },

  resolve(input, context) {
    checkLayers(input);
    const zone = zoneOf(input, context);
    if (!zone) return { zone: "outside" as const, multiplier: 0, ...UNHURT };

    const { multiplier, shelter } = dodge(input, zone.damage.times, context);
    const rolled = rollBlow({ row: input.explosive, damage: zone.damage, multiplier }, 0, input.average, context);
    const raw = input.contact ? rolled * CONTACT_FACTOR : rolled;
    if (input.contact) context.tell(say.doubled({ raw }));

    const behind = { ...input, barrier: input.barrier + shelter };
    const { pastBarrier, armourValue, left: wound } = penetrate(raw, behind, undefined, context);
    if (wound > 0) context.tell(say.blunt({ wound }));
    return { zone: zone.id, multiplier, raw, pastBarrier, armourValue, wound };
  },

  headline: ({ zone, wound }) =>
    zone === "outside" ? words.outside : wound > 0 ? words.reached({ wound }) : words.harmless,
});

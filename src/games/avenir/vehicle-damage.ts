import {
  baseGame,
  type Context,
  defineRule,
  field,
  floor,
  missingInput,
  naming,
  note,
  ON_SIDE,
  out,
  phrase,
  printed,
  reading,
  steps,
  t,
} from "../../engine/index.ts";
import { armour, location, MOST_DAMAGE, structure } from "./fields.ts";

const say = steps("avenir.vehicle-damage", {
  given: printed("The damage roll from chapter 5 is {damage}.", "Le jet de dommages du chapitre 5 a donné {damage}."),
  harmless: reading(
    "An attack of level {level:precise}, below 1, does no damage.",
    "Une attaque de niveau {level:precise}, inférieur à 1, ne fait aucun dommage.",
  ),
  rolled: reading(
    "An attack of level {level} does {damage} damage: {whole}, plus {die} on the d6.",
    "Une attaque de niveau {level} inflige {damage} dommages : {whole}, plus {die} au d6.",
  ),
  armour: baseGame(
    "The armour {side} absorbs {absorbed}, and is down to {armourLeft}.",
    "Le blindage {side} en absorbe {absorbed}, et tombe à {armourLeft}.",
  ),
  structure: baseGame(
    "The structure loses {structureLost|# point|# points}, and is down to {structureLeft}.",
    "La structure perd {structureLost|# point|# points}, et tombe à {structureLeft}.",
  ),
  passenger: printed(
    "The critical hit is in an occupied cabin space: that passenger suffers an attack of strength {structureLost}, the structure lost.",
    "Le coup critique touche un espace d'habitacle occupé : le passager subit une attaque de force {structureLost}, égale à la structure perdue.",
  ),
});

const words = {
  roll: t("damage roll", "jet de dommages"),
  needed: t(
    "give an attack level, or the damage rolled from chapter 5 of the rulebook.",
    "indiquez un niveau d'attaque, ou les dommages tirés selon le chapitre 5 du livre de règles.",
  ),
  none: naming("{@subject|The vehicle} takes no damage.", "{@subject|Le véhicule} ne subit aucun dommage."),
  held: phrase(
    "{@subject|The vehicle} takes {damage} damage {side}, and its armour holds.",
    "{@subject|Le véhicule} subit {damage|# dommage|# dommages} {side}, et son blindage tient.",
  ),
  damaged: phrase(
    "{@subject|The vehicle} takes {damage} damage {side}, and has {structureLeft} structure left.",
    "{@subject|Le véhicule} subit {damage|# dommage|# dommages} {side} ; il lui reste {structureLeft|# point|# points} de structure.",
  ),
  wrecked: phrase(
    "{@subject|The vehicle} takes {damage} damage {side}, and has no structure left.",
    "{@subject|Le véhicule} subit {damage|# dommage|# dommages} {side} ; il ne reste rien de sa structure.",
  ),
};

function damageOf(level: number | undefined, given: number | undefined, { chance, tell }: Context): number {
  if (given !== undefined) {
    tell(say.given({ damage: given }));
    return given;
  }
  if (level === undefined) throw missingInput("level", words.needed);
  const whole = floor(level);
  if (whole === 0) {
    tell(say.harmless({ level }));
    return 0;
  }
  const die = chance.die(6, words.roll);
  tell(say.rolled({ level, whole, die, damage: whole + die }));
  return whole + die;
}

// Source: avenir.txt, lines 65 and 78–82.
export const vehicleDamage = defineRule({
  id: "avenir.vehicle-damage",
  title: t("Damage to a vehicle", "Dommages au véhicule"),
  summary: t(
    "What an impact does to armour, structure and passengers.",
    "Ce qu'un choc fait au blindage, à la structure et aux passagers.",
  ),
  keywords: t("wreck, bodywork, car", "dégâts, épave, carrosserie, voiture"),
  input: {
    level: field.number(t("Attack level", "Niveau d'attaque"), { max: MOST_DAMAGE }).optional().prominent(),
    damage: field
      .number(t("Damage, if already rolled", "Dommages, si déjà tirés"), { max: MOST_DAMAGE })
      .optional()
      .explained(
        t(
          "The roll from chapter 5 of the rulebook, in place of ours.",
          "Le jet du chapitre 5 du livre de règles, à la place du nôtre.",
        ),
      ),
    armour: armour.labelled(t("Armour on that side", "Blindage de ce côté")).prominent(),
    structure,
    location: location.default("front").prominent(),
    cabinCritical: field
      .flag(t("Critical hit in the cabin", "Coup critique dans l'habitacle"))
      .explained(t("In a space that someone occupies.", "Dans un espace occupé par quelqu'un.")),
  },
  outcome: {
    damage: out.number(t("Damage", "Dommages")).key(),
    armourLeft: out.number(t("Armour left", "Blindage restant")),
    structureLost: out.number(t("Structure lost", "Structure perdue")).key(),
    structureLeft: out.number(t("Structure left", "Structure restante")).key(),
    passengerLevel: out.number(t("Attack on the passenger", "Attaque sur le passager")),
  },
  notes: [
    note(
      "reading",
      "The text leaves the damage roll to chapter 5. Unless you enter it, it is the level rounded down, plus 1d6, and nothing below level 1.",
      "Le texte renvoie le jet de dommages au chapitre 5. Si vous ne le saisissez pas, il vaut le niveau arrondi à l'inférieur, plus 1d6, et rien sous le niveau 1.",
    ),
    note(
      "base-game",
      "Damage uses up the armour of the side that is hit, and the rest takes structure.",
      "Les dommages usent le blindage du côté touché, et le reste entame la structure.",
    ),
  ],
  example: { level: 24, armour: 10, structure: 60 },

  resolve(hit, context) {
    const { tell } = context;
    const damage = damageOf(hit.level, hit.damage, context);
    const absorbed = Math.min(damage, hit.armour);
    const armourLeft = hit.armour - absorbed;
    const structureLost = Math.min(damage - absorbed, hit.structure);
    const structureLeft = hit.structure - structureLost;
    const passengerLevel = hit.cabinCritical ? structureLost : 0;
    if (absorbed > 0) tell(say.armour({ side: ON_SIDE[hit.location], absorbed, armourLeft }));
    if (structureLost > 0) tell(say.structure({ structureLost, structureLeft }));
    if (passengerLevel > 0) tell(say.passenger({ structureLost }));
    return { damage, armourLeft, structureLost, structureLeft, passengerLevel };
  },

  headline({ damage, structureLeft }, { armour, location }) {
    if (damage === 0) return words.none;
    const figures = { damage, structureLeft, side: ON_SIDE[location] };
    if (damage <= armour) return words.held(figures);
    return structureLeft > 0 ? words.damaged(figures) : words.wrecked(figures);
  },
});

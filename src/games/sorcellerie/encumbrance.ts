import {
  type Context,
  defineRule,
  defineRuling,
  note,
  out,
  phrase,
  printed,
  quoting,
  reading,
  steps,
  t,
} from "../../engine/index.ts";
import { armour, strength, underArmour } from "./fields.ts";
import { checkLayers } from "./protection.ts";
import { type Armour, ENCUMBRANCES, type Encumbrance, LEVELS, PENALTIES } from "./tables/armours.ts";

const ORDINARY_STRENGTH = 3;

export const strengthRuling = defineRuling({
  id: "sorcellerie.strength-eases",
  question: t("Does great strength ease encumbrance?", "Une grande Force allège-t-elle l'encombrement ?"),
  values: {
    off: t("No", "Non"),
    on: t(
      "Yes: each point above 3 eases speed and initiative by 1, but not stealth",
      "Oui : chaque point au-dessus de 3 ôte 1 à la pénalité de vitesse et d'initiative, pas à celle de furtivité",
    ),
  },
  why: t("The text offers it as an optional rule.", "Le texte en fait une règle optionnelle."),
});

const say = steps("sorcellerie.encumbrance", {
  layer: printed("{name}: encumbrance is {level}.", "{name} : encombrement {level}."),
  unhampering: printed("{name}: no encumbrance.", "{name} : aucun encombrement."),
  layered: printed(
    "Layering raises the worse encumbrance by a level: {level}.",
    "La superposition augmente d'un niveau le plus fort encombrement : {level}.",
  ),
  heaviest: reading(
    "A second layer can't make it worse than very heavy.",
    "L'encombrement est déjà très lourd : la seconde couche n'y ajoute rien.",
  ),
  penalty: printed(
    "That gives {penalty} to speed, initiative and stealth.",
    "Cela donne {penalty} à la vitesse, à l'initiative et à la furtivité.",
  ),
  eased: printed(
    "A strength of {strength} brings the penalty to speed and initiative to {eased}; stealth gains nothing.",
    "Une Force de {strength} ramène à {eased} la pénalité de vitesse et d'initiative ; la furtivité n'y gagne rien.",
    strengthRuling,
  ),
});

const words = {
  free: t("No encumbrance, and no penalty.", "Aucun encombrement, aucune pénalité."),
  hampered: phrase(
    "Encumbrance is {level}: {speed} to speed and initiative, {stealth} to stealth.",
    "Encombrement {level} : {speed} en vitesse et en initiative, {stealth} en furtivité.",
  ),
};

const raisedLevel = (outer: Armour, inner: Armour): Encumbrance | undefined =>
  LEVELS[Math.max(LEVELS.indexOf(outer.encumbrance), LEVELS.indexOf(inner.encumbrance)) + 1];

export const wornLevel = (outer: Armour, inner: Armour | undefined): Encumbrance =>
  inner ? (raisedLevel(outer, inner) ?? "very-heavy") : outer.encumbrance;

export const easedPenalty = (penalty: number, strength: number, ruling: "on" | "off"): number =>
  Math.min(0, penalty + (ruling === "on" ? Math.max(0, strength - ORDINARY_STRENGTH) : 0));

function tellLayer(layer: Armour, { tell }: Context): void {
  const { name, encumbrance } = layer;
  const sentence = encumbrance === "none" ? say.unhampering : say.layer;
  tell(quoting(layer, sentence({ name, level: ENCUMBRANCES[encumbrance] })));
}

function levelOf(outer: Armour, inner: Armour | undefined, context: Context): Encumbrance {
  const level = wornLevel(outer, inner);
  tellLayer(outer, context);
  if (!inner) return level;
  tellLayer(inner, context);
  context.tell(raisedLevel(outer, inner) ? say.layered({ level: ENCUMBRANCES[level] }) : say.heaviest());
  return level;
}

// Source: sorcellerie.txt, lines 30–49.
export const encumbrance = defineRule({
  id: "sorcellerie.encumbrance",
  title: t("Encumbrance", "Encombrement"),
  summary: t(
    "What armour costs in speed, initiative and stealth.",
    "Ce qu'une armure coûte en vitesse, en initiative et en furtivité.",
  ),
  keywords: t("weight, vest, slow", "poids, gilet, gêne"),
  input: { armour, underArmour: underArmour.prominent(), strength },
  outcome: {
    level: out.word(t("Encumbrance", "Encombrement"), ENCUMBRANCES).key(),
    speedPenalty: out.number(t("Speed and initiative", "Vitesse et initiative")).key(),
    stealthPenalty: out.number(t("Stealth", "Furtivité")).key(),
  },
  rulings: [strengthRuling],
  notes: [
    note(
      "reading",
      "Layered armour is very heavy at worst: the text has no level above that.",
      "Une superposition est au pire très lourde : le texte n'a pas de niveau au-delà.",
    ),
  ],
  example: { armour: "Cotte de mailles", underArmour: "Vêtements matelassés" },

  resolve({ armour, underArmour, strength }, context) {
    checkLayers({ armour, underArmour });
    const level = levelOf(armour, underArmour, context);
    const penalty = PENALTIES[level];
    if (penalty < 0) context.tell(say.penalty({ penalty }));
    const eased = easedPenalty(penalty, strength, context.ruling(strengthRuling));
    if (eased > penalty) context.tell(say.eased({ strength, eased }));
    return { level, speedPenalty: eased, stealthPenalty: penalty };
  },

  headline: ({ level, speedPenalty: speed, stealthPenalty: stealth }) =>
    level === "none" ? words.free : words.hampered({ level: ENCUMBRANCES[level], speed, stealth }),
});

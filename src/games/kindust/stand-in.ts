import {
  type Context,
  defineRule,
  field,
  house,
  note,
  out,
  phrase,
  printed,
  steps,
  t,
  type ValuesOf,
  type Wording,
} from "../../engine/index.ts";
import { skill } from "./fields.ts";

const WORST_PLAIN_FAILURE = -7;

const ours = t("For our stand-in roll.", "Pour notre jet maison.");

export const standInInput = {
  die: field.integer(t("Sides of the die", "Faces du dé"), { min: 2, max: 1000 }).default(20).explained(ours),
  baseTarget: field
    .integer(t("Ordinary target", "Seuil d'un jet moyen"), { min: -1000, max: 1000 })
    .default(10)
    .explained(ours),
  levelStep: field.integer(t("Points a level", "Points par niveau"), { max: 100 }).default(3).explained(ours),
};

export const standInNote = note(
  "house",
  "The text names no dice. Our stand-in is d20 + skill against 10, plus 3 a level; a 1 always fails, critically. Enter a margin to use your own dice.",
  "Le texte ne dit pas quels dés lancer. Notre jet maison oppose d20 + compétence à 10, plus 3 par niveau ; un 1 est toujours un échec critique. Saisissez une marge pour utiliser vos propres dés.",
);

export const levelsNote = note(
  "reading",
  "We number the levels of difficulty from 0 for an ordinary roll; a hard one is +1.",
  "La difficulté se compte en niveaux : 0 pour un jet moyen, +1 pour un jet difficile.",
);

const say = steps("kindust.test", {
  roll: house(
    "With our stand-in dice, the {roll} is {face} on the d{die}, {skill:signed} for skill, against {target}: a margin of {margin}.",
    "Avec nos dés maison, le {roll} donne {face} au d{die}, {skill:signed} de compétence, contre {target} : une marge de {margin}.",
  ),
  fumble: house("A 1 on the die always fails, critically.", "Un 1 au dé est toujours un échec critique."),
  given: printed(
    "The {roll}, made with your own dice, has a margin of {margin}.",
    "Le {roll}, fait avec vos propres dés, a une marge de {margin}.",
  ),
  called: printed("Your dice show a critical failure.", "Vos dés indiquent un échec critique."),
  wide: printed("A failure by more than 7 points is critical.", "Un échec de plus de 7 points est critique."),
});

const words = {
  roll: t("roll", "jet"),
  success: phrase(
    "{@actor|The roll|#'s roll} succeeds, with a margin of {margin}.",
    "{@actor|Le jet|Le jet de #} est réussi, avec une marge de {margin}.",
  ),
  failure: phrase(
    "{@actor|The roll|#'s roll} fails, with a margin of {margin}.",
    "{@actor|Le jet|Le jet de #} est raté, avec une marge de {margin}.",
  ),
  critical: phrase(
    "A critical failure{@actor|| for #}, with a margin of {margin}.",
    "Échec critique{@actor|| pour #}, avec une marge de {margin}.",
  ),
};

export interface Verdict {
  readonly margin: number;
  readonly success: boolean;
  readonly critical: boolean;
}

interface Attempt extends ValuesOf<typeof standInInput> {
  readonly skill: number;
  readonly levels: number;
  /** From the table's own dice, with `critical`. */
  readonly margin?: number | undefined;
  readonly critical?: boolean;
}

function judge(margin: number, fumbled: boolean, { tell }: Context): Verdict {
  const wide = margin < WORST_PLAIN_FAILURE;
  if (wide && !fumbled) tell(say.wide());
  return { margin, success: margin >= 0 && !fumbled, critical: fumbled || wide };
}

export function attempt(tried: Attempt, roll: Wording, context: Context): Verdict {
  const { chance, tell } = context;
  if (tried.margin !== undefined) {
    tell(say.given({ roll, margin: tried.margin }));
    if (tried.critical) tell(say.called());
    return judge(tried.margin, tried.critical ?? false, context);
  }
  const { die, skill } = tried;
  const face = chance.die(die, roll);
  const target = tried.baseTarget + tried.levels * tried.levelStep;
  const margin = face + skill - target;
  tell(say.roll({ roll, face, die, skill, target, margin }));
  if (face === 1) tell(say.fumble());
  return judge(margin, face === 1, context);
}

// Our stand-in for the roll called for by kindust.txt, lines 76–77.
export const test = defineRule({
  id: "kindust.test",
  title: t("Stand-in roll", "Jet maison"),
  summary: t(
    "Our own roll against a difficulty, since the text names no dice.",
    "Notre propre jet contre une difficulté, puisque le texte ne nomme aucun dé.",
  ),
  keywords: t("check, skill", "test, compétence"),
  input: {
    skill: skill.labelled(t("Skill", "Compétence")).prominent(),
    levels: field.modifier(t("Levels of difficulty", "Niveaux de difficulté"), 1000).prominent(),
    ...standInInput,
  },
  outcome: {
    margin: out.number(t("Margin", "Marge")).key(),
    success: out.flag(t("Success", "Réussite")).key(),
    critical: out.flag(t("Critical failure", "Échec critique")),
  },
  notes: [standInNote, levelsNote],
  example: { skill: 4, levels: 1 },

  resolve: (tried, context) => attempt(tried, words.roll, context),

  headline: (verdict) =>
    words[verdict.success ? "success" : verdict.critical ? "critical" : "failure"]({ margin: verdict.margin }),
});

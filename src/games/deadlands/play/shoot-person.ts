import { baseGame, bind, defineRule, field, from, house, naming, note, steps, t } from "../../../engine/index.ts";
import { APTITUDES } from "../basics/aptitudes.ts";
import { FAIR, rollTest, testNote } from "../basics/roll-test.ts";
import { rangeModifier, rangeNote } from "../shooting/range.ts";
import { shootVehicle } from "../shooting/shoot-vehicle.ts";
import { character } from "./people.ts";
import { SHOOTER } from "./shots.ts";
import { wounds } from "./wounds.ts";

const COVER = 2;

const say = steps("deadlands.shoot-person", {
  cover: house(
    "Lying flat or taking cover adds {cover} to the TN.",
    "Une cible couchée ou à couvert ajoute {cover} au SD.",
  ),
  tn: baseGame(
    "The TN is 5, {range:signed} for range and {conditions:signed} for conditions: {tn}.",
    "Le SD est de 5, {range:signed} pour la portée et {conditions:signed} pour les conditions : {tn}.",
  ),
});

const words = {
  wound: t("Roll the damage, and place the wounds", "Lancer les dégâts, et localiser les blessures"),
  hit: naming(
    "{@actor|The shot|#'s shot} hits{@target|| #}.",
    "{@actor|Le tir|Le tir de #} touche {@target|sa cible}.",
  ),
  missed: naming(
    "{@actor|The shot|#'s shot} misses{@target|| #}.",
    "{@actor|Le tir|Le tir de #} manque {@target|sa cible}.",
  ),
};

const { sizeModifier: _, ...input } = shootVehicle.input;

// Not in the text, which shoots only at machines: the base game's shot.
export const shootPerson = defineRule({
  id: "deadlands.shoot-person",
  title: t("Shoot at someone", "Tirer sur quelqu'un"),
  summary: t("A shot at a person, on foot or aboard.", "Un tir sur une personne, à pied ou à bord d'un engin."),
  input: { ...input, covered: field.flag(t("Prone or behind cover", "Couché ou à couvert")) },
  outcome: shootVehicle.outcome,
  notes: [
    testNote,
    rangeNote,
    note(
      "base-game",
      "A shot at a person is a shootin' test against 5, plus the range.",
      "Tirer sur quelqu'un est un jet de Tirer contre 5, plus la portée.",
    ),
    note("house", "Any cover adds 2 to the TN.", "Tout couvert ajoute 2 au SD."),
  ],
  example: { trait: "3d8", distance: 12 },

  resolve(shot, context) {
    const range = rangeModifier(shot, shot.rangeIncrement, context);
    if (shot.covered) context.tell(say.cover({ cover: COVER }));
    const conditions = shot.conditions + (shot.covered ? COVER : 0);
    const tn = FAIR + range + conditions;
    context.tell(say.tn({ range, conditions, tn }));
    const test = rollTest(shot, { tn, purpose: APTITUDES.shooting.roll }, context);
    if (test.success) context.offer({ rule: wounds.id, input: {}, text: words.wound, subject: "target" });
    return { ...test, tn };
  },

  headline: ({ success }) => (success ? words.hit : words.missed),
});

export const shootPersonBinding = bind(shootPerson, {
  ...SHOOTER,
  actor: [character],
  target: [character],
  inputs: { ...SHOOTER.inputs, covered: from("target", "covered") },
});

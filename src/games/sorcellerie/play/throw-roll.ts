import { defineRule, field, floor, house, note, out, phrase, steps, t } from "../../../engine/index.ts";
import { explosion } from "../explosion.ts";
import { levelsOf, rollTest, TO_SUCCEED, testInput, testNotes } from "../test.ts";

const METRES_A_POINT = 10;
const DEGREES_A_FACE = 45;

const say = steps("sorcellerie.throw", {
  sure: house(
    "With no base for throwing, there is no roll: it lands where it was aimed.",
    "Sans base de lancer, il n'y a pas de jet : l'engin tombe à l'endroit visé.",
  ),
  range: house(
    "At {distance} m, every full 10 m takes 1 off the test: {range:signed}.",
    "À {distance} m, chaque tranche entière de 10 m retire 1 à l'épreuve : {range:signed}.",
  ),
  astray: house(
    "It strays 1 m for each point missing, and half the distance at most: {scatter} m. The d8 shows {die}, for a bearing of {bearing}°.",
    "L'engin dévie de 1 m par point manquant, sans dépasser la moitié de la distance : {scatter} m. Le d8 donne {die}, soit un cap de {bearing}°.",
  ),
});

const words = {
  direction: t("direction of the miss", "direction de l'écart"),
  lands: phrase(
    "{@actor|The throw|#'s throw} is true, and its blast reaches {radius}\u00a0m.",
    "{@actor|Le lancer|Le lancer de #} est réussi, et le souffle porte à {radius}\u00a0m.",
  ),
  strays: phrase(
    "{@actor|The throw|#'s throw} goes {scatter}\u00a0m wide, and its blast reaches {radius}\u00a0m.",
    "{@actor|Le lancer|Le lancer de #} dévie de {scatter}\u00a0m, et le souffle porte à {radius}\u00a0m.",
  ),
};

// Not in the text, which takes the throw for granted: sorcellerie.txt, line 54.
export const throwing = defineRule({
  id: "sorcellerie.throw",
  title: t("Throw a grenade", "Lancer une grenade"),
  summary: t(
    "Someone sends an explosive to a place on the map, where it goes off.",
    "Quelqu'un envoie un explosif en un point de la carte, où il explose.",
  ),
  input: {
    explosive: explosion.input.explosive,
    base: testInput.base
      .optional()
      .prominent()
      .explained(
        t(
          "Attribute + skill at throwing. Without it, nothing is rolled.",
          "Attribut + compétence de lancer. Sans elle, il n'y a pas de jet.",
        ),
      ),
    modifier: testInput.modifier,
    distance: field.number(t("Distance", "Distance"), { max: 1e10, unit: "m" }).optional(),
  },
  outcome: {
    radius: out.number(t("Radius", "Rayon"), "m").key(),
    success: out.flag(t("Success", "Réussite")).key(),
    scatter: out.number(t("Off by", "Écart"), "m"),
    bearing: out.number(t("Direction of the miss", "Direction de l'écart"), "degrees").nullable(),
  },
  notes: [
    ...testNotes,
    note(
      "house",
      "A throw is a test, at −1 for every full 10 m, and may go over a wall. A miss strays 1 m for each point missing, half the distance at most, in a direction that a d8 gives clockwise from north. A wall stops it.",
      "Lancer est une épreuve, à −1 par tranche entière de 10 m ; l'engin peut passer un mur. Raté, il dévie de 1 m par point manquant, de la moitié de la distance au plus, dans la direction que donne un d8, en partant du nord dans le sens horaire. Un mur l'arrête alors.",
    ),
  ],
  example: { explosive: "Grenade offensive", base: 5, distance: 12 },

  resolve({ explosive, base, modifier, distance }, context) {
    const { chance, tell } = context;
    const onTheSpot = { radius: explosive.zones[2].upTo, success: true, scatter: 0, bearing: null };
    if (base === undefined) {
      tell(say.sure());
      return onTheSpot;
    }
    const range = 0 - floor((distance ?? 0) / METRES_A_POINT);
    if (distance && range < 0) tell(say.range({ distance, range }));
    const { total } = rollTest(base, modifier + range, context);
    if (levelsOf(total, context) > 0) return onTheSpot;
    const scatter = Math.min(TO_SUCCEED - total, floor((distance ?? Infinity) * 5) / 10);
    const die = chance.die(8, words.direction);
    const bearing = (die - 1) * DEGREES_A_FACE;
    tell(say.astray({ scatter, die, bearing }));
    return { ...onTheSpot, success: false, scatter, bearing };
  },

  headline: ({ success, scatter, radius }) => (success ? words.lands({ radius }) : words.strays({ scatter, radius })),
});

import {
  above,
  badInput,
  type Context,
  clamp,
  defineRule,
  field,
  floor,
  note,
  out,
  phrase,
  printed,
  reading,
  steps,
  t,
  type ValuesOf,
} from "../../../engine/index.ts";
import { cruiseField, paceAfterOutcome, paceField } from "./fields.ts";

const say = steps("deadlands.climb", {
  fixed: printed(
    "At any pace, the machine climbs {up} m at most, and descends {down} m at most.",
    "Quelle que soit l'allure, la machine monte de {up} m au plus, et descend de {down} m au plus.",
  ),
  up: printed(
    "A metre up costs {climb} pace, and half the pace may be spent: {most} m at most.",
    "Monter d'un mètre coûte {climb} d'allure, dont on peut sacrifier la moitié : {most} m au plus.",
  ),
  wholeMetres: reading(
    "The machine climbs by whole metres: {most} m at most.",
    "La machine monte par mètres entiers : {most} m au plus.",
  ),
  cost: printed("Climbing {metres} m costs {cost}.", "Monter de {metres} m coûte {cost}."),
  down: printed(
    "A metre down gains {climb} pace, up to half the cruising pace ({most}): {gain:signed}.",
    "Descendre d'un mètre fait gagner {climb} d'allure, jusqu'à la moitié de l'allure de croisière ({most}) : {gain:signed}.",
  ),
});

const words = {
  height: t("Change of altitude", "Changement d'altitude"),
  noRatio: t("a ratio must be above 0.", "un coefficient doit être supérieur à 0."),
  level: phrase(
    "{@subject|The machine} holds its altitude, at pace {paceAfter}.",
    "{@subject|La machine} garde son altitude, à une allure de {paceAfter}.",
  ),
  up: phrase(
    "{@subject|The machine} climbs {metres} m, at pace {paceAfter}.",
    "{@subject|La machine} monte de {metres} m, à une allure de {paceAfter}.",
  ),
  down: phrase(
    "{@subject|The machine} descends {metres} m, at pace {paceAfter}.",
    "{@subject|La machine} descend de {metres} m, à une allure de {paceAfter}.",
  ),
};

export const climbModeField = field.choice(t("Kind of climb score", "Type de score de montée"), {
  fixed: t("fixed", "fixe"),
  ratio: t("ratio", "coefficient"),
});
export const climbField = field.number(t("Climb score", "Score de montée"), { max: 1000 });

const input = {
  climbMode: climbModeField,
  climb: climbField,
  metres: field
    .number(words.height, { min: -100_000, max: 100_000, unit: "m" })
    .explained(t("Negative going down.", "Négatif pour descendre.")),
  pace: paceField,
  cruise: cruiseField,
};

function tradePace({ climb, metres: wanted, pace, cruise }: ValuesOf<typeof input>, { tell }: Pick<Context, "tell">) {
  if (climb === 0) throw badInput("climb", words.noRatio);
  if (wanted < 0) {
    const gain = Math.min(-wanted * climb, cruise / 2);
    tell(say.down({ climb, most: cruise / 2, gain }));
    return { metres: wanted, paceAfter: pace + gain };
  }
  const affordable = pace / 2 / climb;
  const most = floor(affordable);
  const metres = Math.min(wanted, most);
  tell(say.up({ climb, most: affordable }));
  if (above(affordable, most)) tell(say.wholeMetres({ most }));
  tell(say.cost({ metres, cost: metres * climb }));
  return { metres, paceAfter: pace - metres * climb };
}

export function climbOf(flight: ValuesOf<typeof input>, context: Pick<Context, "tell">) {
  if (flight.climbMode === "ratio") return tradePace(flight, context);
  const [up, down] = [flight.climb, 2 * flight.climb];
  context.tell(say.fixed({ up, down }));
  return { metres: clamp(flight.metres, -down, up), paceAfter: flight.pace };
}

// Source: deadlands.txt, lines 189–197.
export const climb = defineRule({
  id: "deadlands.climb",
  title: t("Climb or descend", "Monter ou descendre"),
  summary: t(
    "A flying machine's change of altitude in a round.",
    "Le changement d'altitude d'un engin volant en un round.",
  ),
  keywords: t("fly, dive", "voler, piquer"),
  input,
  outcome: { metres: out.number(words.height, "m").key(), paceAfter: paceAfterOutcome.key() },
  notes: [
    note(
      "reading",
      "With a ratio, the highest climb is rounded down to a whole metre.",
      "Avec un coefficient, la montée maximale est arrondie au mètre inférieur.",
    ),
  ],
  example: { climbMode: "ratio", climb: 2, metres: 5, pace: 30, cruise: 25 },

  resolve: climbOf,

  headline: ({ metres, paceAfter }) =>
    (metres === 0 ? words.level : metres > 0 ? words.up : words.down)({ metres: Math.abs(metres), paceAfter }),
});

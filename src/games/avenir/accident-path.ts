import {
  atMost,
  defineRule,
  headingOf,
  lengthOf,
  normalHeading,
  note,
  out,
  phrase,
  plus,
  printed,
  reading,
  steps,
  t,
  vector,
} from "../../engine/index.ts";
import { heading, speed } from "./fields.ts";

const say = steps("avenir.accident-path", {
  sum: printed(
    "The path on entry ({entry}°) and the intended one ({intended}°) add up to a heading of {heading}°.",
    "La trajectoire d'entrée ({entry}°) et la trajectoire voulue ({intended}°) s'additionnent en un cap de {heading}°.",
  ),
  weighted: printed(
    "The path on entry ({entry}° at {speed} km/h) and the intended one ({intended}° at {intendedSpeed} km/h) add up to a heading of {heading}°.",
    "La trajectoire d'entrée ({entry}° à {speed} km/h) et la trajectoire voulue ({intended}° à {intendedSpeed} km/h) s'additionnent en un cap de {heading}°.",
  ),
  cancel: reading(
    "The two paths cancel out, so the vehicle keeps its heading on entry, {heading}°.",
    "Les deux trajectoires s'annulent : le véhicule garde son cap d'entrée, {heading}°.",
  ),
});

const headline = phrase("The accident follows a heading of {heading}°.", "L'accident suit un cap de {heading}°.");

interface Velocity {
  readonly heading: number;
  readonly speed: number;
}

export const intendedHeading = heading.labelled(t("Intended heading", "Cap voulu"));

/** Undefined where the two velocities cancel out. */
export function meanHeading(first: Velocity, second: Velocity): number | undefined {
  const sum = plus(vector(first.heading, first.speed), vector(second.heading, second.speed));
  // Against the speeds, since the noise that is left by opposite vectors grows with them.
  return atMost(lengthOf(sum) / (first.speed + second.speed || 1), 0) ? undefined : headingOf(sum);
}

// Source: avenir.txt, line 31.
export const accidentPath = defineRule({
  id: "avenir.accident-path",
  title: t("Accident path", "Trajectoire d'accident"),
  summary: t(
    "Which way a vehicle goes when its manoeuvre fails.",
    "La direction que prend un véhicule quand sa manœuvre échoue.",
  ),
  keywords: t("direction, veer", "direction, dévier"),
  input: {
    heading: heading.labelled(t("Heading on entry", "Cap d'entrée")),
    intendedHeading,
    speed: speed
      .default(1)
      .explained(
        t("It matters only beside another intended speed.", "Ne compte que si la vitesse voulue est différente."),
      ),
    intendedSpeed: speed
      .optional()
      .labelled(t("Intended speed", "Vitesse voulue"))
      .explained(t("The same as on entry, unless given.", "Par défaut, la même qu'à l'entrée.")),
  },
  outcome: { heading: out.number(t("Heading of the accident", "Cap de l'accident"), "degrees").key() },
  notes: [
    note(
      "reading",
      "Where the two paths cancel out, the vehicle keeps its heading on entry.",
      "Quand les deux trajectoires s'annulent, le véhicule garde son cap d'entrée.",
    ),
  ],
  example: { heading: 0, intendedHeading: 90 },

  resolve({ heading: entry, intendedHeading: intended, speed, intendedSpeed = speed }, { tell }) {
    const mean = meanHeading({ heading: entry, speed }, { heading: intended, speed: intendedSpeed });
    const heading = mean ?? normalHeading(entry);
    if (mean === undefined) tell(say.cancel({ heading }));
    else if (speed === intendedSpeed) tell(say.sum({ entry, intended, heading }));
    else tell(say.weighted({ entry, speed, intended, intendedSpeed, heading }));
    return { heading };
  },

  headline,
});

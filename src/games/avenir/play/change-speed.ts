import { clamp, defineRule, house, note, out, phrase, steps, t } from "../../../engine/index.ts";
import { speed, speedAfterLabel } from "../fields.ts";

export const [ACCELERATION, BRAKING] = [20, 60];

export const acceleration = speed
  .labelled(t("Acceleration", "Accélération"))
  .explained(
    t(
      "The most that it gains in one action; 20 km/h unless said.",
      "Ce qu'il gagne au plus en une action ; 20 km/h par défaut.",
    ),
  );
export const braking = speed
  .labelled(t("Braking", "Freinage"))
  .explained(
    t(
      "The most that it sheds in one action; 60 km/h unless said.",
      "Ce qu'il perd au plus en une action ; 60 km/h par défaut.",
    ),
  );

const say = steps("avenir.speed", {
  limits: house(
    "In one action, it gains {acceleration} km/h at most, or sheds {braking}, with no roll.",
    "En une action, il gagne au plus {acceleration} km/h, ou en perd {braking}, sans jet.",
  ),
});

const headline = phrase(
  "{@subject|The vehicle} is at {speedAfter} km/h.",
  "{@subject|Le véhicule} est à {speedAfter} km/h.",
);

export const changeSpeed = defineRule({
  id: "avenir.speed",
  title: t("Change speed", "Changer de vitesse"),
  summary: t("Our rule to speed up or slow down.", "Notre règle maison pour accélérer ou ralentir."),
  input: {
    speed,
    wanted: speed.labelled(t("Speed wanted", "Vitesse voulue")),
    acceleration: acceleration.default(ACCELERATION),
    braking: braking.default(BRAKING),
  },
  outcome: { speedAfter: out.number(speedAfterLabel, "km/h").key() },
  notes: [
    note(
      "house",
      "The text is about accidents, and says nothing of changing speed.",
      "Le texte traite des accidents, et ne dit rien des changements de vitesse.",
    ),
  ],
  example: { speed: 90, wanted: 50 },

  resolve({ speed, wanted, acceleration, braking }, { tell }) {
    tell(say.limits({ acceleration, braking }));
    return { speedAfter: clamp(wanted, speed - braking, speed + acceleration) };
  },

  headline,
});

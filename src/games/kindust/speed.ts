import { above, type Context, defineRule, out, phrase, printed, steps, t, type ValuesOf } from "../../engine/index.ts";
import { speed, speedAfterLabel, wanted } from "./fields.ts";
import { accelerationNote, accelerationOf, decelerationOf, handlingInput } from "./handling.ts";

const say = steps("kindust.speed", {
  steady: printed("The vehicle is at {speed} km/h already.", "Le véhicule roule déjà à {speed} km/h."),
  faster: printed(
    "It can gain {most} km/h in an action, and goes from {speed} to {speedAfter} km/h. There is no roll, and no other manoeuvre in that action.",
    "Il peut gagner {most} km/h en une action, et passe de {speed} à {speedAfter} km/h, sans jet, mais sans autre manœuvre dans la même action.",
  ),
  slower: printed(
    "It can shed {most} km/h in an action with no roll, and goes from {speed} to {speedAfter} km/h.",
    "Il peut perdre {most} km/h en une action sans faire de jet, et passe de {speed} à {speedAfter} km/h.",
  ),
});

const words = {
  brake: phrase("Brake hard, towards {wanted} km/h", "Tenter un freinage intensif, vers {wanted} km/h"),
  reached: phrase("{@subject|The vehicle} is at {speedAfter} km/h.", "{@subject|Le véhicule} est à {speedAfter} km/h."),
  short: phrase(
    "{@subject|The vehicle} gets to {speedAfter} km/h, and not the {wanted} wanted.",
    "{@subject|Le véhicule} arrive à {speedAfter} km/h, au lieu des {wanted} voulus.",
  ),
};

const input = { speed, wanted, ...handlingInput };

function speedUp(vehicle: ValuesOf<typeof input>, context: Context): number {
  const { speed, wanted } = vehicle;
  const most = accelerationOf(vehicle, context);
  const speedAfter = Math.min(wanted, speed + most);
  context.tell(say.faster({ most, speed, speedAfter }));
  return speedAfter;
}

function slowDown(vehicle: ValuesOf<typeof input>, context: Context): number {
  const { speed, wanted } = vehicle;
  const most = decelerationOf(vehicle, context);
  const speedAfter = Math.max(wanted, speed - most);
  context.tell(say.slower({ most, speed, speedAfter }));
  if (above(speedAfter, wanted)) {
    const input = { ...vehicle, manoeuvre: "hard-brake", speed: speedAfter };
    context.offer({ rule: "kindust.manoeuvre", input, text: words.brake({ wanted }), optional: true });
  }
  return speedAfter;
}

// Source: kindust.txt, lines 14–17.
export const changeSpeed = defineRule({
  id: "kindust.speed",
  title: t("Change speed", "Changer de vitesse"),
  summary: t(
    "Speed up or slow down for one action, with no roll.",
    "Accélérer ou décélérer pendant une action, sans jet.",
  ),
  keywords: t("accelerate, brake", "accélérer, ralentir, freiner"),
  input,
  outcome: { speedAfter: out.number(speedAfterLabel, "km/h").key() },
  notes: [accelerationNote],
  example: { speed: 130, wanted: 60, manoeuvreSpeed: 80 },

  resolve(vehicle, context) {
    const { speed, wanted } = vehicle;
    if (wanted !== speed) return { speedAfter: (wanted > speed ? speedUp : slowDown)(vehicle, context) };
    context.tell(say.steady({ speed }));
    return { speedAfter: speed };
  },

  headline: ({ speedAfter }, { wanted }) =>
    above(Math.abs(speedAfter - wanted), 0) ? words.short({ speedAfter, wanted }) : words.reached({ speedAfter }),
});

import {
  type Context,
  defineRule,
  note,
  out,
  phrase,
  printed,
  reading,
  steps,
  t,
  type ValuesOf,
} from "../../engine/index.ts";
import { acceleration, deceleration, manoeuvrability, manoeuvreSpeed } from "./fields.ts";

export const handlingInput = { manoeuvreSpeed, manoeuvrability, acceleration, deceleration };

type Vehicle = ValuesOf<typeof handlingInput>;

export const accelerationNote = note(
  "reading",
  "Unless given, acceleration is one speed band, manoeuvrability included.",
  "Par défaut, l'accélération vaut une tranche de vitesse, manœuvrabilité comprise.",
);

export const manoeuvrabilityNote = note(
  "reading",
  "Each point of manoeuvrability below 0 takes a quarter off the speed band.",
  "Chaque point de manœuvrabilité sous 0 retire un quart à la tranche de vitesse.",
);

const say = steps("kindust.handling", {
  band: printed(
    "A speed band is half the manoeuvre speed of {manoeuvreSpeed} km/h: {band} km/h.",
    "Une tranche vaut la moitié de la vitesse de manœuvre de {manoeuvreSpeed} km/h, soit {band} km/h.",
  ),
  tunedBand: printed(
    "A speed band is half the manoeuvre speed of {manoeuvreSpeed} km/h, {percent:signed}% for manoeuvrability: {band} km/h.",
    "Une tranche vaut la moitié de la vitesse de manœuvre de {manoeuvreSpeed} km/h, {percent:signed} % de manœuvrabilité, soit {band} km/h.",
  ),
  narrowedBand: reading(
    "The text has only bonuses of manoeuvrability; a penalty narrows the band as much. Half of {manoeuvreSpeed} km/h, {percent:signed}%, is {band} km/h.",
    "Le texte ne prévoit que des bonus de manœuvrabilité ; un malus réduit la tranche d'autant. La moitié de {manoeuvreSpeed} km/h, à {percent:signed} %, fait {band} km/h.",
  ),
  acceleration: reading(
    "Acceleration is one band, {band} km/h an action.",
    "L'accélération est d'une tranche, soit {band} km/h par action.",
  ),
  deceleration: printed(
    "Deceleration equals acceleration, {acceleration} km/h.",
    "La décélération est égale à l'accélération, soit {acceleration} km/h.",
  ),
  hardBraking: printed(
    "Hard braking sheds 150% of a deceleration of {deceleration} km/h: {hardBraking} km/h.",
    "Un freinage intensif vaut 150 % d'une décélération de {deceleration} km/h, soit {hardBraking} km/h.",
  ),
});

const headline = phrase(
  "Bands of {band} km/h; in one action it gains {acceleration} km/h, or sheds {deceleration}, or {hardBraking} by braking hard.",
  "Tranches de {band} km/h ; en une action, il gagne {acceleration} km/h ou en perd {deceleration}, voire {hardBraking} en freinage intensif.",
);

type Teller = Pick<Context, "tell">;

type Chassis = Pick<Vehicle, "manoeuvreSpeed" | "manoeuvrability">;

export const bandWidthOf = ({ manoeuvreSpeed, manoeuvrability }: Chassis): number =>
  (manoeuvreSpeed / 2) * (1 + manoeuvrability / 4);

export function tellBand(chassis: Chassis, { tell }: Context): void {
  const figures = { manoeuvreSpeed: chassis.manoeuvreSpeed, band: bandWidthOf(chassis) };
  const percent = 25 * chassis.manoeuvrability;
  tell(percent === 0 ? say.band(figures) : (percent > 0 ? say.tunedBand : say.narrowedBand)({ ...figures, percent }));
}

export function accelerationOf(vehicle: Vehicle, { tell }: Teller): number {
  if (vehicle.acceleration !== undefined) return vehicle.acceleration;
  const band = bandWidthOf(vehicle);
  tell(say.acceleration({ band }));
  return band;
}

/** `known` is an acceleration that has been told already. */
export function decelerationOf(vehicle: Vehicle, context: Teller, known?: number): number {
  if (vehicle.deceleration !== undefined) return vehicle.deceleration;
  const acceleration = known ?? accelerationOf(vehicle, context);
  context.tell(say.deceleration({ acceleration }));
  return acceleration;
}

export function hardBrakingOf(deceleration: number, { tell }: Teller): number {
  const hardBraking = 1.5 * deceleration;
  tell(say.hardBraking({ deceleration, hardBraking }));
  return hardBraking;
}

// Source: kindust.txt, lines 7–19.
export const handling = defineRule({
  id: "kindust.handling",
  title: t("Handling", "Comportement du véhicule"),
  summary: t(
    "A vehicle's speed band, acceleration and braking.",
    "La tranche de vitesse, l'accélération et le freinage d'un véhicule.",
  ),
  keywords: t("manoeuvrability, car", "maniabilité, tenue de route, voiture"),
  input: { ...handlingInput, manoeuvrability: manoeuvrability.prominent() },
  outcome: {
    band: out.number(t("Speed band", "Tranche de vitesse"), "km/h").key(),
    acceleration: out.number(acceleration.label, "km/h").key(),
    deceleration: out.number(deceleration.label, "km/h"),
    hardBraking: out.number(t("Hard braking", "Freinage intensif"), "km/h").key(),
  },
  notes: [accelerationNote, manoeuvrabilityNote],
  example: { manoeuvreSpeed: 80, manoeuvrability: 1 },

  resolve(vehicle, context) {
    tellBand(vehicle, context);
    const acceleration = accelerationOf(vehicle, context);
    const deceleration = decelerationOf(vehicle, context, acceleration);
    return {
      band: bandWidthOf(vehicle),
      acceleration,
      deceleration,
      hardBraking: hardBrakingOf(deceleration, context),
    };
  },

  headline,
});

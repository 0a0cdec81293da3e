import { baseGame, type Context, field, floor, note, printed, steps, t } from "../../../engine/index.ts";
import { altitudeField, distanceField } from "../vehicles/fields.ts";

const say = steps("deadlands.range", {
  altitude: printed(
    "Half the altitude adds to the distance: {distance} + {altitude} ÷ 2 = {range} m.",
    "La moitié de l'altitude s'ajoute à la distance : {distance} + {altitude} ÷ 2 = {range} m.",
  ),
  range: baseGame(
    "At {range} m, with +1 for every full {increment} m, range gives {modifier:signed}.",
    "À {range} m, avec +1 par tranche entière de {increment} m, la portée donne {modifier:signed}.",
  ),
});

export const rangeNote = note(
  "base-game",
  "Range adds 1 to the TN for each full range increment.",
  "La portée ajoute 1 au SD par tranche de portée entière.",
);

export const rangeInput = {
  distance: distanceField,
  altitude: altitudeField.explained(
    t("Of a flying target, or of the machine that fires.", "Celle de la cible volante, ou de l'engin d'où l'on tire."),
  ),
};

export const rangeIncrementField = field.number(t("Range increment", "Tranche de portée"), {
  min: 0.01,
  max: 10_000,
  unit: "m",
});

export function rangeModifier(
  { distance, altitude }: { distance: number; altitude: number },
  increment: number,
  { tell }: Context,
): number {
  const range = distance + altitude / 2;
  if (altitude > 0) tell(say.altitude({ distance, altitude, range }));
  const modifier = floor(range / increment);
  tell(say.range({ range, increment, modifier }));
  return modifier;
}

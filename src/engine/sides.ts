import { t } from "../text/language.ts";
import { angleBetween, normalHeading } from "./geometry.ts";

/** Where a vehicle can be hit. */
export const SIDES = {
  front: t("front", "avant"),
  rear: t("rear", "arrière"),
  right: t("right", "droite"),
  left: t("left", "gauche"),
  top: t("top", "dessus"),
  bottom: t("bottom", "dessous"),
};

export type Side = keyof typeof SIDES;

/** As they read after "is hit". */
export const ON_SIDE = {
  front: t("at the front", "à l'avant"),
  rear: t("at the rear", "à l'arrière"),
  right: t("on the right", "sur le flanc droit"),
  left: t("on the left", "sur le flanc gauche"),
  top: t("on top", "sur le dessus"),
  bottom: t("underneath", "par-dessous"),
};

/** The side that a vehicle shows to what lies in a direction. Its corners count as its front and rear. */
export function sideTowards(heading: number, direction: number): Side {
  const offAxis = angleBetween(heading, direction);
  if (offAxis <= 45) return "front";
  if (offAxis >= 135) return "rear";
  return normalHeading(direction - heading) < 180 ? "right" : "left";
}

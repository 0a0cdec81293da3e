import { type StageView, type Surface, surfaceUnder, t } from "../../../engine/index.ts";
import { SETTINGS, type Vehicle } from "./sheets.ts";

// Our own figures: the text has a grip penalty for difficult terrain, and gives none.
const GRIP: Readonly<Record<Surface, number>> = { dry: 0, wet: 10, gravel: 20, ice: 40 };

type Driving = { readonly actor: Vehicle | undefined; readonly stage: StageView };

/** Of the road under it. Undefined where the scene's setting holds. */
export function roadGrip({ actor, stage }: Driving): number | undefined {
  const surface = actor?.medium === "ground" ? surfaceUnder(stage, actor) : undefined;
  return surface && GRIP[surface];
}

export const gripSource = {
  about: t(
    "The road's surface (our figures: wet 10, gravel 20, ice 40), or else the scene's setting",
    "L'état de la route (nos chiffres : mouillée 10, graviers 20, verglas 40), ou à défaut le réglage de la scène",
  ),
  value: (driving: Driving) => roadGrip(driving) ?? driving.stage.settings(SETTINGS).grip,
};

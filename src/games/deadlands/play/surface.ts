import { type StageView, type Surface, surfaceUnder, t } from "../../../engine/index.ts";
import type { Vehicle } from "./machines.ts";

// Our own figures: the text says nothing of the ground.
export const SURFACE_MODIFIERS: Readonly<Record<Surface, number>> = { dry: 0, wet: -1, gravel: -2, ice: -4 };

export const surfaceModifier = {
  about: t(
    "The road's surface (our figures: wet −1, gravel −2, ice −4)",
    "L'état de la route (nos chiffres : mouillée −1, graviers −2, verglas −4)",
  ),
  value: ({ actor, stage }: { actor: Vehicle | undefined; stage: StageView }) =>
    SURFACE_MODIFIERS[(actor?.altitude === 0 && surfaceUnder(stage, actor)) || "dry"] || undefined,
};

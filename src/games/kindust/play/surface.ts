import { type StageView, surfaceUnder, t } from "../../../engine/index.ts";
import { SETTINGS, type Vehicle } from "./sheets.ts";

export const surfaceSource = {
  about: t(
    "The road's under the actor, or else the scene's setting",
    "Celui de la route sous l'acteur, ou à défaut le réglage de la scène",
  ),
  value: ({ actor, stage }: { actor: Vehicle | undefined; stage: StageView }) =>
    surfaceUnder(stage, actor) ?? stage.settings(SETTINGS).surface,
};

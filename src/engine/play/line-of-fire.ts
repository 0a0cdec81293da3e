import { t } from "../../text/language.ts";
import type { AnySheet, Kind } from "./kind.ts";
import { irregular, type Objection } from "./objections.ts";
import type { StageView } from "./stage.ts";

const BETWEEN = t(
  "A wall or a closed door is in the line of fire.",
  "Un mur ou une porte fermée coupe la ligne de tir.",
);

export interface Aim {
  readonly actor: AnySheet | undefined;
  readonly target: AnySheet | undefined;
}

/** For a shot whose rule has nothing to say of walls. A window is no obstacle. */
export function wallBetween(stage: StageView, kind: Kind, { actor, target }: Aim): Objection | false {
  const [from, to] = [stage.placeOf(actor), stage.placeOf(target)];
  const walls = from && to ? stage.crossings(kind, from, to).flatMap((crossing) => crossing.walls) : [];
  return walls.some((sheet) => sheet.fixture !== "window") && irregular(BETWEEN);
}

export const RANGE_SOURCE = {
  about: t("From the actor to the target", "De l'acteur à la cible"),
  measured: true,
  value: ({ actor, target, stage }: Aim & { readonly stage: StageView }) => stage.distance(actor, target),
};

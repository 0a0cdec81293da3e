import type { WallSheet } from "../../engine/play/walls.ts";
import { house, steps } from "../../engine/steps.ts";
import type { Point } from "../../ground/segments.ts";
import { t } from "../../text/language.ts";
import { Refusal } from "../../text/refusal.ts";
import type { Reader } from "../reader.ts";
import type { OpenSheet } from "../sheet.ts";
import type { Draft } from "../writing/draft.ts";

const say = steps("ground", {
  through: house("In a straight line, {name} would go through {wall}.", "En ligne droite, {name} traverserait {wall}."),
});

export const BLOCKED = t("A wall or a closed door is in the way.", "Un mur ou une porte fermée barre le passage.");

export function wallInTheWay(stage: Reader, sheet: OpenSheet, to: Point): WallSheet | undefined {
  const from = stage.placeOf(sheet);
  return from && stage.walls.solid().crossings(from, to)[0]?.pieces[0]?.wall.sheet;
}

/** A player's move stops at walls. The game master puts anything anywhere, and the log says what was in the way. */
export function walkTo(draft: Draft, sheet: OpenSheet, to: Point): void {
  const wall = wallInTheWay(draft, sheet, to);
  if (wall && draft.by !== "master") throw new Refusal("not-allowed", BLOCKED);
  if (wall) draft.tell(say.through({ name: sheet, wall }));
}

import type { Call } from "../../engine/play/stage.ts";
import { sideKey } from "../../engine/play/turns.ts";
import { prepare } from "../prepare.ts";
import type { Reader } from "../reader.ts";
import type { Scene } from "../scene.ts";
import type { OpenSheet } from "../sheet.ts";
import { readerOf } from "./overview.ts";
import { callsFor } from "./preview.ts";

function sideOf(stage: Reader, sheet: OpenSheet): string | undefined {
  const { team } = stage.kit.kind(sheet.kind);
  const side = team && sheet[team];
  return typeof side === "string" ? sideKey(side) : undefined;
}

export function areAllies(stage: Reader, one: OpenSheet, other: OpenSheet): boolean {
  const side = sideOf(stage, one);
  return side !== undefined && side === sideOf(stage, other);
}

/** What the game takes "attack" to mean between these two. Allies have none. It may still meet objections. */
export function usualAttack(scene: Scene, actor: string, target: string): Call | undefined {
  const stage = readerOf(scene);
  const { kit } = stage;
  if (areAllies(stage, stage.named(actor), stage.named(target))) return undefined;
  return callsFor(scene, actor, target).find((call) => {
    const { usual } = kit.binding(kit.rule(call.rule));
    return usual?.(prepare(stage, call).situation);
  });
}

import type { Call } from "../../engine/play/stage.ts";
import { sideKey } from "../../engine/play/turns.ts";
import { prepare, spreadOf } from "../prepare.ts";
import type { Reader } from "../reader.ts";
import type { Scene } from "../scene.ts";
import type { OpenSheet } from "../sheet.ts";
import { readerOf } from "./overview.ts";
import { callsFor } from "./preview.ts";

/** Its own, or else that of whoever steers it or what carries it. */
export function sideOf(stage: Reader, sheet: OpenSheet): string | undefined {
  const sides = [sheet, stage.pilotOf(stage.carrierOf(sheet) ?? sheet)].map((one) => {
    const team = one && stage.kit.kind(one.kind).team;
    return team && one[team];
  });
  return sides.find((side) => typeof side === "string");
}

function areAllies(stage: Reader, one: OpenSheet, other: OpenSheet): boolean {
  const [own, theirs] = [sideOf(stage, one), sideOf(stage, other)];
  return own !== undefined && theirs !== undefined && sideKey(own) === sideKey(theirs);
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

/** Whether one way to resolve it has its target act too, as a dodge does. */
export function mayReact(scene: Scene, call: Call): boolean {
  const stage = readerOf(scene);
  const { binding, situation } = prepare(stage, call);
  return (binding.variants?.(situation) ?? []).some(({ input }) =>
    spreadOf(stage, { ...call, input }).some(({ actor }) => actor === call.target),
  );
}

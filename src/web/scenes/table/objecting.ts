import { type Action, act, hindranceTo, type Scene } from "../../../scenes.ts";
import type { Wording } from "../../../text/phrase.ts";
import { Refusal } from "../../../text/refusal.ts";
import { attempt } from "../../app/attempt.ts";

/** What the game master would have to overrule. `act` only warns of some of it, once it is too late to ask. */
export function objectionsAhead(scene: Scene, action: Action): readonly Wording[] {
  if (action.anyway || action.type === "next" || (action.type === "follow" && action.which === "all")) return [];
  if (action.type === "do" || action.type === "follow") {
    const hindrance = hindranceTo(scene, action);
    return hindrance?.canOverrule ? hindrance.reasons : [];
  }
  const tried = attempt(() => act(scene, { ...action, anyway: true }));
  return tried instanceof Refusal ? [] : tried.warnings;
}

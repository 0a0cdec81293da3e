import type { Wording } from "../../text/phrase.ts";
import { Refusal } from "../../text/refusal.ts";
import type { Do, Follow } from "../actions/action.ts";
import { firstStep } from "../actions/due.ts";
import type { Author } from "../log.ts";
import { objectionsTo, type Waits } from "../objections.ts";
import { trialOf } from "../play-rule.ts";
import { prepare, spreadOf } from "../prepare.ts";
import type { Scene } from "../scene.ts";
import { readerOf } from "./overview.ts";

/** Why an action can't be done now. */
export interface Hindrance {
  readonly reasons: readonly Wording[];
  /** With `anyway`. Otherwise its inputs must change. */
  readonly canOverrule: boolean;
}

/** For greying an action before it is tried. An input that it has yet to be given is no hindrance. */
export function hindranceTo(
  scene: Scene,
  action: Do | Follow,
  by: Author = "master",
  waits?: Waits,
): Hindrance | undefined {
  const stage = readerOf(scene);
  try {
    const [call, task] = firstStep(stage, action);
    // A blast's victims are many, and alike in this.
    const calls = spreadOf(stage, call).filter((one, rank) => rank === 0 || one.actor !== undefined);
    const steps = calls.map((one) => prepare(stage, one, task !== undefined));
    const objections = steps.flatMap((prepared) => objectionsTo(stage, prepared, by, waits));
    const [first] = objections.some(({ firm }) => firm) ? [] : steps;
    const refusal = first && trialOf(stage, first);
    if (refusal?.code === "not-allowed") throw refusal;
    const reasons = objections.map(({ reason }) => reason);
    return reasons.length > 0 ? { reasons, canOverrule: by === "master" } : undefined;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return error.code === "not-allowed" ? { reasons: [error.reason], canOverrule: false } : undefined;
  }
}

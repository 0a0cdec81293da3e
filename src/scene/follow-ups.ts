import type { Task } from "../engine/play/stage.ts";
import type { FollowUp } from "../engine/rule.ts";
import { aloud } from "../text/aloud.ts";
import { mainRole, partiesOf, playerOf } from "./casting.ts";
import type { Prepared } from "./prepare.ts";
import type { Reader } from "./reader.ts";
import type { OpenSheet } from "./sheet.ts";

function taskFor(stage: Reader, followUp: FollowUp, subject?: OpenSheet, other?: OpenSheet): Task {
  const { rule, input, text, optional } = followUp;
  const binding = stage.kit.binding(stage.kit.rule(rule));
  const main = mainRole(binding);
  const second = main === "actor" ? "target" : "actor";
  const player = binding[main] ? playerOf(stage, binding, main, subject) : subject;
  const partner = playerOf(stage, binding, second, other);
  return {
    rule,
    input,
    text,
    optional,
    [main]: player?.name,
    [second]: partner === player ? undefined : partner?.name,
  };
}

/** Gives each of a rule's follow-ups to the entity that it is about: one each, for a carrier's occupants. */
export function tasksFor(stage: Reader, { binding, cast }: Prepared, followUps: readonly FollowUp[]): Task[] {
  const [first, second] = binding.target && !binding.actor ? [cast.target] : [cast.actor, cast.target];
  const parties = partiesOf(binding, cast);
  return followUps.flatMap((offer) => {
    const followUp = { ...offer, text: aloud(offer.text, parties) };
    if (followUp.subject === "actor") return taskFor(stage, followUp, first, second);
    if (followUp.subject === "occupants" && first) {
      return stage.occupantsOf(first).map((occupant) => taskFor(stage, followUp, occupant, first));
    }
    // Nothing is owed for a target that is not in the scene.
    return taskFor(stage, { ...followUp, optional: followUp.optional || !second }, second, first);
  });
}

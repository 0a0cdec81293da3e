import type { Objection } from "../engine/play/objections.ts";
import { house, type Step, steps } from "../engine/steps.ts";
import { Refusal } from "../text/refusal.ts";
import type { Author } from "./log.ts";
import type { Prepared } from "./prepare.ts";

const say = steps("objection", {
  overruled: house("{reason} The game master allows it.", "{reason} Le MJ l'autorise."),
});

/** Who acts, and whether they overrule the rules. */
export interface Authority {
  readonly by: Author;
  readonly anyway: boolean;
}

/** All that stands against a call now. Acting, greyed buttons and a player's offers all ask here. */
export const objectionsTo = ({ binding, situation }: Prepared): Objection[] =>
  (binding.objections?.(situation) ?? []).filter((objection) => objection !== false && objection !== undefined);

/** Throws unless they may be overruled, and gives the lines that say so in the log. */
export function overrule(objections: readonly Objection[], { by, anyway }: Authority): Step[] {
  const standing = objections.find(({ firm }) => by !== "master" || (firm && !anyway));
  if (standing) throw new Refusal("not-allowed", standing.reason);
  return objections.map(({ reason }) => say.overruled({ reason }));
}

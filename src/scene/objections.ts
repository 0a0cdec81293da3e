import type { AnySheet } from "../engine/play/kind.ts";
import { irregular, type Objection } from "../engine/play/objections.ts";
import { phrase } from "../text/phrase.ts";
import { Refusal } from "../text/refusal.ts";
import type { Author } from "./log.ts";
import type { Prepared } from "./prepare.ts";
import type { Reader } from "./reader.ts";
import { Round } from "./turns/order.ts";
import { knownStage } from "./viewers/entities.ts";
import { Knowledge } from "./viewers/knowledge.ts";

export const hasActed = phrase("{name} has already acted.", "{name} a déjà joué.");
const notYet = phrase("It is {now}'s turn, not {name}'s.", "C'est à {now} de jouer, pas à {name}.");
const notTheirSide = phrase("It is {now}'s turn, not {name}'s.", "C'est au camp {now} de jouer, pas à {name}.");
const waitsForOther = phrase(
  "It is another player's turn, not {name}'s.",
  "C'est à un autre joueur de jouer, pas à {name}.",
);

/** Who acts, and whether they overrule the rules. */
export interface Authority {
  readonly by: Author;
  readonly anyway: boolean;
}

export const stageKnownTo = (stage: Reader, by: Author): Reader =>
  by === "master" ? stage : knownStage(new Knowledge(stage, by));

/** A player's turn comes as if the unseen were not there, or being made to wait would tell of them. */
export const roundKnownTo = (knowledge: Knowledge): Round =>
  new Round(knowledge.isMaster ? knowledge.stage : knownStage(knowledge, knowledge.entitiesAwaited()));

/** Nobody is out of turn until an order has been rolled or set. */
export function outOfTurnIn(round: Round, sheet: AnySheet, knowledge: Knowledge): Objection[] {
  const place = round.binds ? round.placeOf(sheet) : undefined;
  if (!place || place.isIdle || round.mayAct(place)) return [];
  const [{ name }, [now]] = [place.sheet, round.acting];
  if (!now || round.stateOf(place) === "acted") return [irregular(hasActed({ name }))];
  if (!knowledge.sees(knowledge.sheet(now.sheet.id))) return [irregular(waitsForOther({ name }))];
  return [irregular(now.side ? notTheirSide({ name, now: now.side }) : notYet({ name, now: now.sheet.name }))];
}

export function outOfTurn(stage: Reader, sheet: AnySheet | undefined, by: Author): Objection[] {
  const knowledge = new Knowledge(stage, by);
  return sheet ? outOfTurnIn(roundKnownTo(knowledge), sheet, knowledge) : [];
}

/** Why an entity is out of turn, from whoever knows the order better than the stage does. */
export type Waits = (sheet: AnySheet | undefined) => Objection[];

/** All that stands against a call now. Acting, greyed buttons and a player's offers all ask here. */
export function objectionsTo(
  stage: Reader,
  { binding, situation }: Prepared,
  by: Author = "master",
  waits: Waits = (sheet) => outOfTurn(stage, sheet, by),
): Objection[] {
  const own = (binding.objections?.(situation) ?? []).filter((one) => one !== false && one !== undefined);
  return [...own, ...(situation.isDue ? [] : waits(binding.turn?.(situation)))];
}

/** Throws unless they may be overruled. */
export function overrule(objections: readonly Objection[], { by, anyway }: Authority): readonly Objection[] {
  const standing = objections.find(({ firm }) => by !== "master" || (firm && !anyway));
  if (standing) throw new Objected(standing);
  return objections;
}

/** A refusal that the game master can overrule with `anyway`. */
export class Objected extends Refusal {
  constructor({ reason, field }: Objection) {
    super("not-allowed", reason, { field });
  }
}

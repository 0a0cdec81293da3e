import type { Played, Telling } from "../../engine/play/binding.ts";
import type { AnySheet } from "../../engine/play/kind.ts";
import { aloud } from "../../text/aloud.ts";
import { renderBoth, type Wording } from "../../text/phrase.ts";
import { mainRole, partiesOf } from "../casting.ts";
import type { LoggedRule, LoggedTelling } from "../log.ts";
import type { Prepared } from "../prepare.ts";
import type { Reader } from "../reader.ts";
import { audienceOf, type Publicity } from "./account.ts";

/** For a new round or a wait. */
export const TOLD_TO_ALL: Publicity = { tellings: [{ audience: {}, says: "title" }] };

const idsOf = (sheets: readonly (AnySheet | undefined)[]) => sheets.flatMap((sheet) => sheet?.id ?? []);
const isList = (told: Wording | readonly Telling[] | undefined): told is readonly Telling[] => Array.isArray(told);

/** A roll is the handfuls that are thrown between two steps, so it takes in the dice that are rolled again. */
function ownDraws(stage: Reader, { cast, situation }: Prepared, draws: LoggedRule["draws"], rolls: number) {
  const roller = cast.actor && (stage.pilotOf(cast.actor) ?? situation.sender ?? cast.actor);
  const own = [...new Set(draws.map(({ beforeStep }) => beforeStep))].slice(0, rolls);
  const count = draws.filter(({ beforeStep }) => own.includes(beforeStep)).length;
  return roller && count > 0 ? { draws: count, audience: audienceOf([], [roller.id]) } : undefined;
}

/** Who may know what of a rule that has been played. */
export function publicityOf(
  stage: Reader,
  prepared: Prepared,
  played: Played,
  draws: LoggedRule["draws"],
): Publicity & Pick<LoggedRule, "own"> {
  const { binding, consulted } = prepared;
  const parts = idsOf([played.actor, played.target]);
  const parties = partiesOf(binding, played);
  const saying = (headline: Wording | undefined) => (headline ? renderBoth(aloud(headline, parties)) : "title");
  const told = binding.told?.(played, stage);
  const isDeed = !isList(told) && mainRole(binding) === "actor" && binding.harms?.role !== "actor";
  const own = ownDraws(stage, prepared, draws, binding.ownRolls ?? (isDeed ? 1 : 0));
  if (isList(told)) {
    const tellings = told.map(({ headline, seeing = [], reading = [] }): LoggedTelling => {
      return { audience: audienceOf([...parts, ...seeing.map(idsOf)], idsOf(reading)), says: saying(headline) };
    });
    return { parts, tellings, own };
  }
  const working = consulted && audienceOf(parts, consulted);
  const toOthers: LoggedTelling = { audience: audienceOf(parts), says: binding.overt ? "headline" : saying(told) };
  const toReaders: LoggedTelling[] = working && !binding.overt ? [{ audience: working, says: "headline" }] : [];
  return { parts, working, tellings: [...toReaders, toOthers], own };
}

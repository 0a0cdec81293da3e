import type { Played, Telling } from "../../engine/play/binding.ts";
import type { AnySheet } from "../../engine/play/kind.ts";
import { aloud } from "../../text/aloud.ts";
import { renderBoth, type Wording } from "../../text/phrase.ts";
import { partiesOf } from "../casting.ts";
import type { LoggedTelling } from "../log.ts";
import type { Prepared } from "../prepare.ts";
import type { Reader } from "../reader.ts";
import { audienceOf, type Publicity } from "./account.ts";

/** For a new round or a wait. */
export const TOLD_TO_ALL: Publicity = { tellings: [{ audience: {}, says: "title" }] };

const idsOf = (sheets: readonly (AnySheet | undefined)[]) => sheets.flatMap((sheet) => sheet?.id ?? []);
const isList = (told: Wording | readonly Telling[] | undefined): told is readonly Telling[] => Array.isArray(told);

/** Who may know what of a rule that has been played. */
export function publicityOf(stage: Reader, { binding, consulted }: Prepared, played: Played): Publicity {
  const parts = idsOf([played.actor, played.target]);
  const parties = partiesOf(binding, played);
  const saying = (headline: Wording | undefined) => (headline ? renderBoth(aloud(headline, parties)) : "title");
  const told = binding.told?.(played, stage);
  if (isList(told)) {
    const tellings = told.map(({ headline, seeing = [], reading = [] }): LoggedTelling => {
      return { audience: audienceOf([...parts, ...seeing.map(idsOf)], idsOf(reading)), says: saying(headline) };
    });
    return { parts, tellings };
  }
  const working = consulted && audienceOf(parts, consulted);
  const toOthers: LoggedTelling = { audience: audienceOf(parts), says: binding.overt ? "headline" : saying(told) };
  const toReaders: LoggedTelling[] = working && !binding.overt ? [{ audience: working, says: "headline" }] : [];
  return { parts, working, tellings: [...toReaders, toOthers] };
}

import { road } from "../../engine/play/road-sheets.ts";
import { type Roadway, roadwayOf, roadwaysIn } from "../../engine/play/roadway.ts";
import { t } from "../../text/language.ts";
import { phrase, type Wording } from "../../text/phrase.ts";
import { quote } from "../../text/quote.ts";
import { Refusal } from "../../text/refusal.ts";
import type { Reader } from "../reader.ts";
import type { Draft } from "../writing/draft.ts";

const say = {
  none: t("there is none yet: draw or lay one out first.", "il n'y en a pas encore : tracez-en une d'abord."),
  which: phrase("say which one: {names:or}.", "précisez laquelle : {names:or}."),
  noLine: phrase("{name} is not a road with points.", "{name} n'est pas une route pourvue d'un tracé."),
  lanes: phrase("{name} has only {lanes|# lane|# lanes}.", "{name} n'a que {lanes|# voie|# voies}."),
  length: phrase("{name} is only {length} m long.", "{name} ne mesure que {length} m."),
};

/** The road of that name or, with none, the only one that there is. */
export function roadMeant(stage: Reader, name: string | undefined): Roadway {
  const refuse = (reason: Wording) => new Refusal("bad-input", reason, { field: "road", label: road.title });
  if (name !== undefined) {
    const named = stage.named(name, "road").name;
    const roadway = roadwayOf(stage.find(road, named));
    if (!roadway) throw refuse(say.noLine({ name: quote(named) }));
    return roadway;
  }
  const all = roadwaysIn(stage);
  if (all.length > 1) throw refuse(say.which({ names: all.map(({ sheet }) => quote(sheet.name)) }));
  if (!all[0]) throw refuse(say.none);
  return all[0];
}

/** Refuses a lane or a place that a user gave and the road doesn't have. With one road, it need not be named. */
export function checkSeat(draft: Draft, id: number, written: readonly string[]): void {
  const sheet = draft.named(id);
  const { fields } = draft.kit.kind(sheet.kind);
  const isGiven = (field: string) => written.includes(field) && sheet[field] !== undefined;
  const refuse = (field: string, reason: Wording) =>
    new Refusal("bad-input", reason, { field, label: fields[field]?.label });
  if (sheet.kind === road.id && isGiven("oncomingLanes") && Number(sheet.oncomingLanes) > Number(sheet.lanes))
    throw refuse("oncomingLanes", say.lanes({ name: quote(sheet.name), lanes: Number(sheet.lanes) }));
  if (!["road", "lane", "along"].some(isGiven)) return;
  const { length, sheet: on } = roadMeant(draft, sheet.road as string | undefined);
  const name = quote(on.name);
  if (Number(sheet.lane) > on.lanes) throw refuse("lane", say.lanes({ name, lanes: on.lanes }));
  if (Number(sheet.along) > length) throw refuse("along", say.length({ name, length }));
  draft.set(sheet, { road: on.name });
}

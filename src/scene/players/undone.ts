import { t } from "../../text/language.ts";
import { phrase, renderBoth } from "../../text/phrase.ts";
import type { Acted } from "../actions/act.ts";
import type { Entry } from "../log.ts";
import type { Scene } from "../scene.ts";
import { drawText, entryTitle } from "../views/entries.ts";
import { asStored } from "../writing/values.ts";

const undoneTitle = phrase("Undone: {title}", "Annulé : {title}");

/** What was thrown and what came of it, for those who knew of it. It changes nothing. */
function recordOf(entry: Entry): Entry | [] {
  const { played, round, by, headline, tellings, unseen, undone, secret, offstage } = entry;
  if (undone) return entry;
  if (!played?.drawn) return [];
  const steps = played.draws.map((draw) => ({
    basis: "house" as const,
    text: t(drawText(draw, "en"), drawText(draw, "fr")),
    audience: played.audience,
  }));
  const title = renderBoth(undoneTitle({ title: t(entryTitle(entry, "en"), entryTitle(entry, "fr")) }));
  return {
    round,
    by,
    title,
    headline,
    steps,
    marks: [],
    changes: [],
    tellings,
    unseen,
    secret,
    offstage,
    undone: true,
    joined: true,
  };
}

/** An action ends all hope of a redo. The rolls that waited for one then go on record, behind its entries. */
export function keepingUndone({ file: before }: Scene, acted: Acted): Acted {
  const { scene } = acted;
  const { log } = scene.file;
  const dropped = before.log.slice(before.cursor);
  const isDropped = dropped.length > 0 && log[before.cursor] !== dropped[0];
  const { scene: where } = log.at(-1) ?? {};
  const records = isDropped ? dropped.flatMap(recordOf).map((record) => asStored({ ...record, scene: where })) : [];
  if (records.length === 0) return acted;
  const file = { ...scene.file, log: [...log, ...records], cursor: log.length + records.length };
  return { ...acted, scene: { ...scene, file } };
}

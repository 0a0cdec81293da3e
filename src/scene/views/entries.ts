import { dieName } from "../../chance/faces.ts";
import { formatValue } from "../../engine/display.ts";
import type { ResponseDraw } from "../../engine/response.ts";
import type { Lang, Text } from "../../text/language.ts";
import { phrase, render } from "../../text/phrase.ts";
import type { Entry } from "../log.ts";

const drew = phrase("{purpose}: {drawn}", "{purpose} : {drawn}");

/** An entry's title, with who took part. */
export function entryTitle({ title, played }: Entry, lang: Lang): string {
  const parts = [played?.actor, played?.target].filter((name) => name !== undefined);
  return parts.length > 0 ? `${title[lang]} — ${parts.join(" → ")}` : title[lang];
}

export function drawText(draw: ResponseDraw<Text>, lang: Lang): string {
  const drawn =
    "cards" in draw ? formatValue({ kind: "cards" }, draw.cards, lang) : `${draw.faces.join(", ")} (${dieName(draw)})`;
  return render(drew({ purpose: draw.text, drawn }), lang);
}

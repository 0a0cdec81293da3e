import { cardName } from "../../chance/card-names.ts";
import { dieName } from "../../chance/faces.ts";
import { inOrderOfPlay } from "../../engine/display.ts";
import { presentResolution } from "../../engine/present.ts";
import type { Resolution } from "../../engine/resolve.ts";
import type { ResponseDraw } from "../../engine/response.ts";
import { BASES } from "../../engine/steps.ts";
import type { Lang } from "../../text/language.ts";
import { phrase, render } from "../../text/phrase.ts";
import { capitalised } from "../app/language.ts";

const handful = phrase("{purpose}: {drawn:commas}", "{purpose} : {drawn:commas}");

function drawText(draw: ResponseDraw, lang: Lang): string {
  const [purpose, drawn] =
    "cards" in draw ? [draw.text, draw.cards.map(cardName)] : [`${draw.text} (${dieName(draw)})`, draw.faces];
  return capitalised(render(handful({ purpose, drawn }), lang));
}

/** A result as plain text, for a chat or for notes. */
export function resultText(resolution: Resolution, lang: Lang): string {
  const { headline, steps, draws } = presentResolution(resolution, lang);
  const lines = inOrderOfPlay(steps, draws).map((line) =>
    "draw" in line ? drawText(line.draw, lang) : `${line.step.text} [${BASES[line.step.basis].name[lang]}]`,
  );
  return [resolution.rule.title[lang], headline, ...lines.map((line) => `- ${line}`)].join("\n");
}

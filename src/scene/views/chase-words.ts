import { formatQuantity } from "../../engine/display.ts";
import { SURFACES } from "../../engine/play/road-sheets.ts";
import { type Lang, t } from "../../text/language.ts";
import { phrase, render } from "../../text/phrase.ts";
import type { ChaseRow, ChaseView } from "./chase.ts";

const say = {
  left: phrase("Bend, {angle}° left", "Virage, {angle}° à gauche"),
  right: phrase("Bend, {angle}° right", "Virage, {angle}° à droite"),
  end: t("End of the road", "Fin de la route"),
  hazard: phrase("{name} ({length} m)", "{name} ({length} m)"),
  hazardOf: phrase("{name} ({surface}, {length} m)", "{name} ({surface}, {length} m)"),
  pace: phrase("pace {speed}", "allure {speed}"),
};

export function rowTitle(row: ChaseRow, lang: Lang): string {
  if (row.is === "bend") return render(say[row.side]({ angle: row.angle }), lang);
  if (row.is === "end") return say.end[lang];
  if (row.is !== "hazard") return row.name;
  const { name, length } = row;
  const surface = SURFACES[row.surface][lang];
  return render(
    name.toLowerCase().includes(surface) ? say.hazard({ name, length }) : say.hazardOf({ name, surface, length }),
    lang,
  );
}

export const speedText = ({ unit }: ChaseView, speed: number, lang: Lang): string =>
  unit ? formatQuantity(Math.round(speed), unit, lang) : render(say.pace({ speed }), lang);

/** In metres, then in seconds. */
export function gapText({ gap }: ChaseRow, lang: Lang): string[] {
  if (!gap) return [];
  const { metres, seconds } = gap;
  const time =
    seconds === undefined ? [] : [formatQuantity(seconds < 10 ? seconds : Math.round(seconds), "seconds", lang)];
  return [formatQuantity(metres, "m", lang), ...time];
}

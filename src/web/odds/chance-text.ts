import { formatQuantity } from "../../engine/display.ts";
import { type Lang, t } from "../../text/language.ts";

const SURE = t("no risk", "sans risque");

/** A chance of success, for a button. Rounding never makes a risk look like none. */
export function chanceText(chance: number, lang: Lang): string {
  const percent = chance === 0 ? 0 : Math.min(Math.max(Math.round(100 * chance), 1), 99);
  return chance === 1 ? SURE[lang] : formatQuantity(percent, "percent", lang);
}

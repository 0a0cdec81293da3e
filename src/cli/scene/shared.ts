import { t } from "../../text/language.ts";
import { phrase } from "../../text/phrase.ts";
import { quote } from "../../text/quote.ts";
import { Refusal } from "../../text/refusal.ts";
import type { Arguments } from "../arguments.ts";
import type { Operand } from "../command.ts";
import { asFlag, type Spelling } from "../failure.ts";
import { type Flags, JSON_FLAG, PLACEHOLDERS } from "../flags.ts";
import { SceneStore } from "./store.ts";

const say = {
  notAPair: phrase(
    "{given} is not of the form FIELD=VALUE, such as speed=90; put quotes around a name or a value that has spaces.",
    "{given} n'est pas de la forme CHAMP=VALEUR, comme vitesse=90 ; mettez entre guillemets un nom ou une valeur qui contient des espaces.",
  ),
  notDue: phrase(
    "Give a number from the list of what is due, or “all”, not {given}.",
    "Donnez un numéro de la liste à résoudre, ou « tout », et non {given}.",
  ),
};

export const FILE: Operand = { name: PLACEHOLDERS.file };
export const NAME: Operand = { name: PLACEHOLDERS.name };
export const PAIRS: Operand = { name: t("FIELD=VALUE", "CHAMP=VALEUR"), many: true };
export const WHICH: Operand = { name: t("N|all", "N|tout"), optional: true };

export const SCENE_FLAG: Flags = {
  scene: {
    value: PLACEHOLDERS.title,
    about: t(
      "A scene of the campaign other than the current one.",
      "Une autre scène de la campagne que celle en cours.",
    ),
  },
};

export const NOTE_FLAG: Flags = {
  note: { value: PLACEHOLDERS.text, about: t("A note for the log.", "Une note pour le journal.") },
};

export const ACTION_FLAGS: Flags = {
  anyway: { about: t("Do it though the rules forbid it.", "Le faire bien que les règles l'interdisent.") },
  working: {
    about: t(
      "Print each entry in full, and not only the summary.",
      "Afficher chaque entrée en entier, et pas seulement le résumé.",
    ),
  },
  ...NOTE_FLAG,
  ...JSON_FLAG,
};

/** A sheet's fields are typed as FIELD=VALUE, and not as flags. */
export const sheetSpelling: Spelling = (field) =>
  ["kind", "note", "scene", "from", "count"].includes(field) || field.includes(".") ? asFlag(field) : field;

export const storeOf = (args: Arguments): SceneStore => new SceneStore(args.operands[0] ?? "", args.get("scene"));

export const pairsIn = (words: readonly string[]): [field: string, value: string][] =>
  words.map((word) => {
    const sign = word.indexOf("=");
    if (sign < 1) throw new Refusal("bad-input", say.notAPair({ given: quote(word) }));
    return [word.slice(0, sign), word.slice(sign + 1)];
  });

export function whichFromText(typed = "1"): number | "all" {
  if (["all", "tout"].includes(typed.toLowerCase())) return "all";
  if (/^\d{1,9}$/.test(typed)) return Number(typed);
  throw new Refusal("bad-input", say.notDue({ given: quote(typed) }), { field: "which" });
}

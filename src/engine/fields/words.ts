import { asTyped, type Text, t } from "../../text/language.ts";
import { nameKey } from "../../text/names.ts";
import { phrase } from "../../text/phrase.ts";
import { findItem } from "../find-item.ts";
import type { Item, Table } from "../table.ts";
import { Field } from "./field.ts";
import { mismatch, wrongValue } from "./mismatch.ts";

const say = {
  oneOf: phrase("{values:or}", "{values:or}"),
  flag: t("true or false", "true (oui) ou false (non)"),
  item: phrase("a name from the table “{title}”", "un nom de la table « {title} »"),
  text: phrase("a text of {max} characters at most", "un texte de {max} caractères au plus"),
};

const YES = ["true", "yes", "y", "on", "x", "1", "vrai", "oui", "o"];
const NO = ["false", "no", "n", "off", "0", "faux", "non"];

/** False unless given. */
export function flag(label: Text): Field<boolean, boolean, "defaulted"> {
  const read = (raw: unknown): boolean => {
    if (typeof raw === "boolean") return raw;
    throw wrongValue(say.flag, raw);
  };
  const fromText = (typed: string) => {
    const word = typed.trim().toLowerCase();
    return YES.includes(word) || (NO.includes(word) ? false : read(typed));
  };
  return new Field({ shape: { kind: "flag" }, accepts: say.flag, read, fromText }, "defaulted", {
    label,
    fallback: false,
  });
}

/** One of a few words, given by its id or by its name in either language. */
export function choice<Id extends string>(label: Text, values: Readonly<Record<Id, Text>>): Field<Id, Id, "required"> {
  const ids = Object.keys(values) as Id[];
  const accepts = say.oneOf({ values: ids.map((id) => asTyped(id, values[id])) });
  const read = (raw: unknown): Id => {
    if (typeof raw !== "string" || raw.length > 100) throw mismatch(accepts, raw);
    if (Object.hasOwn(values, raw)) return raw as Id;
    const key = nameKey(raw);
    const found =
      ids.find((id) => nameKey(id) === key) ??
      ids.find((id) => nameKey(values[id].en) === key || nameKey(values[id].fr) === key);
    if (found === undefined) throw mismatch(accepts, raw);
    return found;
  };
  return new Field({ shape: { kind: "choice", values }, accepts, read, fromText: read }, "required", { label });
}

export function item<R extends Item>(label: Text, table: Table<R>): Field<R, string, "required"> {
  const accepts = say.item({ title: table.title });
  return new Field<R, string, "required">(
    {
      shape: { kind: "item", table },
      accepts,
      read(raw, homebrew) {
        if (typeof raw !== "string") throw mismatch(accepts, raw);
        return findItem(table, raw, homebrew);
      },
      fromText: (typed) => typed.trim(),
    },
    "required",
    { label },
  );
}

export function text(label: Text, maxLength = 200): Field<string, string, "required"> {
  const accepts = say.text({ max: maxLength });
  const read = (raw: unknown): string => {
    if (typeof raw === "string" && raw.length <= maxLength) return raw;
    throw mismatch(accepts, raw);
  };
  return new Field({ shape: { kind: "text", maxLength }, accepts, read, fromText: read }, "required", { label });
}

import type { Fields } from "../../engine/fields/field.ts";
import { fieldsFromText, unknownName } from "../../engine/fields/read-fields.ts";
import { foldCase, nameKey } from "../../text/names.ts";
import { phrase } from "../../text/phrase.ts";
import { quote } from "../../text/quote.ts";
import { plainSigns } from "../../text/read-number.ts";
import { Refusal } from "../../text/refusal.ts";
import { spellingsOf } from "../../text/units.ts";

const indexes = new WeakMap<Fields, Map<string, string>>();

function indexOf(fields: Fields): Map<string, string> {
  const known = indexes.get(fields);
  if (known) return known;
  const entries = Object.entries(fields);
  // Later spellings win, so a field's own key is never taken for another's label.
  const index = new Map([
    ...entries.flatMap(([name, { label }]) => [[nameKey(label.en), name] as const, [nameKey(label.fr), name] as const]),
    ...entries.map(([name]) => [nameKey(name), name] as const),
  ]);
  indexes.set(fields, index);
  return index;
}

/** A field by its key or its label in either language, in any case, with or without its own unit: "Vitesse (km/h)". */
export function findField(fields: Fields, typed: string): string | undefined {
  if (typed.length > 200) return undefined;
  const [, bare, unit = ""] = /^(.+)[([](.+)[)\]]\s*$/.exec(typed) ?? [];
  const exact = indexOf(fields).get(nameKey(typed));
  if (exact !== undefined && (bare === undefined || nameKey(unit) !== "")) return exact;
  const name = bare && indexOf(fields).get(nameKey(bare));
  const shape = name ? fields[name]?.shape : undefined;
  const units = shape?.kind === "number" && shape.unit ? spellingsOf(shape.unit) : [];
  return units.some((spelling) => foldCase(spelling) === foldCase(unit.trim())) ? name : undefined;
}

/** What a key or a label may hold besides its words. Any other sign was meant as an operator. */
const PLAIN_NAME = /^[\p{L}\p{N}_](?:[\p{L}\p{M}\p{N}\s_.,:'’-]*[\p{L}\p{M}\p{N}_'’])?(?:\s*[([].+[)\]])?$/u;

const straySign = phrase(
  "{given} is no field's name. Write FIELD=VALUE; with “scene set”, FIELD+=N and FIELD-=N also add and take away.",
  "{given} n'est pas un nom de champ. Écrivez CHAMP=VALEUR ; avec « scene set », CHAMP+=N et CHAMP-=N ajoutent et retirent.",
);

function fieldTyped(fields: Fields, typed: string): string {
  if (!PLAIN_NAME.test(typed.trim())) throw new Refusal("bad-input", straySign({ given: quote(typed) }));
  const name = findField(fields, typed);
  if (name === undefined) throw unknownName(typed, Object.keys(fields));
  return name;
}

type Pairs = readonly (readonly [string, string])[];

/** Reads FIELD=VALUE pairs as people type them. An empty value clears its field. */
export function sheetFromText(fields: Fields, pairs: Pairs): Record<string, unknown> {
  const values: Record<string, unknown> = {};
  for (const [typed, text] of pairs) {
    const name = fieldTyped(fields, typed);
    values[name] = text.trim() === "" ? null : fieldsFromText(fields, [[name, text]])[name];
  }
  return values;
}

/** As `sheetFromText`, with FIELD+=N and FIELD-=N. */
export function overridesFromText(fields: Fields, pairs: Pairs) {
  const by: Record<string, number> = {};
  const plain = pairs.filter(([typed, text]) => {
    const [, bare = "", sign] = /^(.+)([+-]) *$/.exec(plainSigns(typed)) ?? [];
    if (!sign) return true;
    const name = fieldTyped(fields, bare);
    // What is no figure is refused by the action, which says why.
    const amount = fields[name]?.shape.kind === "number" ? Number(fieldsFromText(fields, [[name, text]])[name]) : 0;
    by[name] = (by[name] ?? 0) + (sign === "-" ? -amount : amount);
    return false;
  });
  return { fields: sheetFromText(fields, plain), by };
}

import type { Text } from "../../text/language.ts";
import { phrase } from "../../text/phrase.ts";
import { Field } from "./field.ts";
import { mismatch } from "./mismatch.ts";

const say = phrase(
  "a list of {max} at most, each {each}",
  "une liste de {max} éléments au plus, avec pour chacun {each}",
);

/** Items are separated by semicolons if there are any, and otherwise by commas. One that holds a semicolon is quoted. */
function itemsIn(typed: string): string[] {
  if (!typed.includes(";")) return typed.split(",");
  const items = `${typed};`.matchAll(/ *"((?:[^"]|""){0,1000})" *;|([^;]*);/gy);
  return Array.from(items, ([, quoted, plain = ""]) => quoted?.replaceAll('""', '"') ?? plain);
}

/** Empty unless given. */
export function list<Value, Raw>(
  label: Text,
  of: Field<Value, Raw>,
  maxLength: number,
): Field<readonly Value[], readonly Raw[], "defaulted"> {
  const accepts = say({ max: maxLength, each: of.reader.accepts });
  return new Field<readonly Value[], readonly Raw[], "defaulted">(
    {
      shape: { kind: "list", of, maxLength },
      accepts,
      read(raw, homebrew) {
        if (!Array.isArray(raw) || raw.length > maxLength) throw mismatch(accepts, raw);
        return Array.from(raw, (one) => of.reader.read(one, homebrew));
      },
      fromText: (typed) =>
        itemsIn(typed)
          .filter((one) => one.trim() !== "")
          .map((one) => of.reader.fromText(one.trim())),
    },
    "defaulted",
    { label, fallback: [] },
  );
}

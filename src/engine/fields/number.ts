import { type Text, verbatim } from "../../text/language.ts";
import { phrase } from "../../text/phrase.ts";
import { readNumber } from "../../text/read-number.ts";
import { type Unit, unitAfter } from "../../text/units.ts";
import { Field } from "./field.ts";
import { wrongValue } from "./mismatch.ts";

const say = {
  whole: phrase("a whole number from {min} to {max}{unit}", "un nombre entier de {min} à {max}{unit}"),
  any: phrase("a number from {min:precise} to {max}{unit}", "un nombre de {min:precise} à {max}{unit}"),
};

/** `min` is 0 unless said. A divisor's is a small figure above 0, so that no result can be infinite. */
interface Limits {
  readonly min?: number;
  readonly max: number;
  readonly unit?: Unit;
}

function numeric(label: Text, { min = 0, max, unit }: Limits, integer: boolean): Field<number, number, "required"> {
  const after = unit ? verbatim(unitAfter(max, unit, "en"), unitAfter(max, unit, "fr")) : "";
  const accepts = (integer ? say.whole : say.any)({ min, max, unit: after });
  const read = (raw: unknown): number => {
    if (typeof raw === "number" && raw >= min && raw <= max && (!integer || Number.isInteger(raw))) return raw + 0;
    throw wrongValue(accepts, raw);
  };
  const fromText = (text: string) => readNumber(text, unit) ?? read(text);
  return new Field({ shape: { kind: "number", min, max, integer, unit }, accepts, read, fromText }, "required", {
    label,
  });
}

export const number = (label: Text, limits: Limits) => numeric(label, limits, false);
export const integer = (label: Text, limits: Limits) => numeric(label, limits, true);

/** A whole number of either sign, 0 unless given. */
export const modifier = (label: Text, max = 100) => integer(label, { min: -max, max }).default(0);

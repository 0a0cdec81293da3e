import { DECK } from "../chance/cards.ts";
import type { Lang } from "../text/language.ts";
import { render } from "../text/phrase.ts";
import { UNITS } from "../text/units.ts";
import type { Field } from "./fields/field.ts";
import type { RawValues } from "./fields/read-fields.ts";
import type { OutcomeField, OutcomeShape } from "./outcome.ts";
import type { Rule } from "./rule.ts";
import type { Rulebook } from "./rulebook.ts";
import { defaultOf, type Ruling } from "./ruling.ts";

export type JsonSchema = Readonly<Record<string, unknown>>;

export interface ObjectSchema extends JsonSchema {
  readonly type: "object";
  readonly properties: Readonly<Record<string, JsonSchema>>;
  readonly required: readonly string[];
}

export interface CatalogRuling {
  readonly id: string;
  readonly question: string;
  readonly values: readonly { readonly value: string; readonly text: string }[];
  readonly default: string;
  readonly why: string;
}

export interface CatalogEntry {
  readonly id: string;
  readonly game: string;
  readonly topic: string;
  readonly title: string;
  readonly summary: string;
  readonly input: ObjectSchema;
  readonly outcome: ObjectSchema;
  readonly rulings: readonly CatalogRuling[];
  /** An input that the rule accepts. */
  readonly example: RawValues;
}

const POINT = { type: "object", properties: { x: { type: "number" }, y: { type: "number" } }, required: ["x", "y"] };

function inputType({ shape }: Field, lang: Lang): JsonSchema {
  switch (shape.kind) {
    case "number":
      return { type: shape.integer ? "integer" : "number", minimum: shape.min, maximum: shape.max };
    case "flag":
      return { type: "boolean" };
    case "choice":
      return { type: "string", enum: Object.keys(shape.values) };
    case "item":
      return { type: "string", examples: shape.table.rows.map(({ name }) => name[lang]) };
    case "dice":
      return { type: "string", examples: [shape.example] };
    case "text":
      return { type: "string", maxLength: shape.maxLength };
    case "cards":
      return { type: "array", items: { type: "string" }, maxItems: DECK.length, uniqueItems: true };
    case "point":
      return POINT;
    case "points":
      return { type: "array", items: POINT, minItems: shape.minLength, maxItems: shape.maxLength };
    case "list":
      return { type: "array", items: inputType(shape.of, lang), maxItems: shape.maxLength };
  }
}

function inputSchema(field: Field, lang: Lang): JsonSchema {
  const accepts = render(field.reader.accepts, lang);
  return {
    ...inputType(field, lang),
    title: field.label[lang],
    description: field.help ? `${field.help[lang]} (${accepts})` : accepts,
    ...(field.fallback === undefined ? {} : { default: field.fallback }),
  };
}

function outcomeType(shape: OutcomeShape, nullable: boolean, lang: Lang): JsonSchema {
  const type = (name: string) => (nullable ? [name, "null"] : name);
  switch (shape.kind) {
    case "number":
      return { type: type("number"), ...(shape.unit ? { description: UNITS[shape.unit].symbol[lang] } : {}) };
    case "flag":
      return { type: type("boolean") };
    case "word":
      return { type: type("string"), enum: [...(nullable ? [null] : []), ...Object.keys(shape.values)] };
    case "text":
      return { type: type("string") };
    case "cards":
      return { type: "array", items: { type: "string", enum: DECK } };
    case "list":
      return { type: "array", items: outcomeType(shape.of, false, lang) };
  }
}

const outcomeSchema = ({ shape, traits, label }: OutcomeField, lang: Lang): JsonSchema => ({
  ...outcomeType(shape, traits.nullable ?? false, lang),
  title: label[lang],
});

function objectSchema<F>(
  fields: Readonly<Record<string, F>>,
  schemaOf: (field: F) => JsonSchema,
  isRequired: (field: F) => boolean,
): ObjectSchema {
  const entries = Object.entries(fields);
  return {
    type: "object",
    properties: Object.fromEntries(entries.map(([name, field]) => [name, schemaOf(field)])),
    required: entries.filter(([, field]) => isRequired(field)).map(([name]) => name),
  };
}

export const catalogRuling = (ruling: Ruling, lang: Lang): CatalogRuling => ({
  id: ruling.id,
  question: ruling.question[lang],
  values: Object.entries(ruling.values).map(([value, text]) => ({ value, text: text[lang] })),
  default: defaultOf(ruling),
  why: ruling.why[lang],
});

function describeRule(rule: Rule, lang: Lang): Omit<CatalogEntry, "id" | "game" | "topic"> {
  const input = objectSchema(
    rule.input,
    (field) => inputSchema(field, lang),
    ({ presence }) => presence === "required",
  );
  return {
    title: rule.title[lang],
    summary: rule.summary[lang],
    input: { ...input, additionalProperties: false },
    outcome: objectSchema(
      rule.outcome,
      (field) => outcomeSchema(field, lang),
      () => true,
    ),
    rulings: (rule.rulings ?? []).map((ruling) => catalogRuling(ruling, lang)),
    example: rule.example,
  };
}

/** A copy that shares nothing with the declarations, so that a caller may change it. */
export function catalogOf({ games }: Rulebook, lang: Lang): CatalogEntry[] {
  const entries = games.flatMap(({ id: game, topics }) =>
    topics.flatMap(({ title, rules }) =>
      rules.map((rule) => ({ id: rule.id, game, topic: title[lang], ...describeRule(rule, lang) })),
    ),
  );
  return JSON.parse(JSON.stringify(entries));
}

import * as z from "zod/mini";
import { phrase } from "../../text/phrase.ts";
import { quote } from "../../text/quote.ts";
import { Refusal } from "../../text/refusal.ts";

const wrongShape = phrase(
  "This is not an action of a scene: {key} is missing or of the wrong type.",
  "Ce n'est pas une action de scène : {key} manque ou n'est pas du bon type.",
);

const name = z.string();
const who = z.union([name, z.int()]);
const values = z.record(z.string(), z.unknown());
const names = z.optional(z.array(name));
const entity = { name, kind: name, fields: z.optional(values) };
const parts = {
  actor: z.optional(who),
  target: z.optional(who),
  behind: z.optional(who),
  input: z.optional(values),
  answers: z.optional(z.array(values)),
};
const due = { which: z.optional(z.union([z.int(), z.literal("all")])), task: z.optional(z.int()) };

// Only the shapes that the code leans on. The values are read, and refused in their own words, where they are used.
const shape = <Type extends string, Keys extends z.core.$ZodLooseShape>(type: Type, keys?: Keys) =>
  z.object({
    type: z.literal(type),
    dice: z.optional(z.array(z.number())),
    cards: names,
    cardsOut: names,
    seed: z.optional(z.int().check(z.minimum(0))),
    rulings: z.optional(values),
    ...keys,
  });

const ACTION = z.discriminatedUnion("type", [
  shape("add", entity),
  shape("import", { entities: z.array(z.object(entity)) }),
  shape("remove", { name: who }),
  shape("rename", { name: who, to: name }),
  shape("set", { name: who, fields: z.optional(values), by: z.optional(z.record(name, z.number())) }),
  shape("move", { name: who }),
  shape("settings", { settings: values }),
  shape("rulings", { rulings: values }),
  shape("homebrew", { table: name, rows: z.array(values) }),
  shape("remove-homebrew", { table: name, name }),
  shape("dismiss", due),
  shape("next"),
  shape("wait"),
  shape("do", { rule: name, ...parts }),
  shape("follow", { ...due, ...parts }),
  shape("note", { entry: z.int(), note: name }),
]);

/** Each of these takes one of two keys. */
function lacking(action: Readonly<Record<string, unknown>>): string | undefined {
  if (action.type === "set" && !action.fields && !action.by) return "fields";
  return action.type === "dismiss" && action.which === undefined && action.task === undefined ? "which" : undefined;
}

/** For callers without types. */
export function checkAction(action: unknown): void {
  const { data, error } = ACTION.safeParse(action);
  const path = data ? lacking(data) : error.issues[0]?.path.join(".") || "type";
  if (path) throw new Refusal("bad-request", wrongShape({ key: quote(path) }));
}

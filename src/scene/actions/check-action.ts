import * as z from "zod/mini";
import { phrase } from "../../text/phrase.ts";
import { quote } from "../../text/quote.ts";
import { Refusal } from "../../text/refusal.ts";

const wrongShape = phrase(
  "This is not an action of a scene: {key} is missing or of the wrong type.",
  "Ce n'est pas une action de scène : {key} manque ou n'est pas du bon type.",
);

const name = z.string();
const values = z.record(z.string(), z.unknown());
const names = z.optional(z.array(name));
const entity = { name, kind: name, fields: z.optional(values) };
const parts = {
  actor: z.optional(name),
  target: z.optional(name),
  behind: z.optional(name),
  input: z.optional(values),
  answers: z.optional(z.array(values)),
};
const which = z.union([z.int(), z.literal("all")]);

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
  shape("remove", { name }),
  shape("rename", { name, to: name }),
  shape("set", { name, fields: values }),
  shape("move", { name }),
  shape("settings", { settings: values }),
  shape("rulings", { rulings: values }),
  shape("homebrew", { table: name, rows: z.array(values) }),
  shape("remove-homebrew", { table: name, name }),
  shape("dismiss", { which }),
  shape("next"),
  shape("wait"),
  shape("do", { rule: name, ...parts }),
  shape("follow", { which: z.optional(which), ...parts }),
]);

/** For callers without types. */
export function checkAction(action: unknown): void {
  const [issue] = ACTION.safeParse(action).error?.issues ?? [];
  if (issue) throw new Refusal("bad-request", wrongShape({ key: quote(issue.path.join(".") || "type") }));
}

import * as z from "zod/mini";
import { LANGUAGES } from "../../text/language.ts";
import { phrase } from "../../text/phrase.ts";
import { quote } from "../../text/quote.ts";
import { Refusal } from "../../text/refusal.ts";
import { BACKDROP, PLACE, SIZE } from "../file/schema.ts";
import { ROAD_KEYS } from "../roads/action-shapes.ts";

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
const newWall = { name: z.optional(name), fields: z.optional(values), lang: z.optional(z.enum(LANGUAGES)) };
const line = z.array(z.unknown());
const lines = z.optional(z.array(line));
const some = z.array(who).check(z.minLength(1));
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
    anyway: z.optional(z.boolean()),
    secret: z.optional(z.boolean()),
    scene: z.optional(who),
    forPlayers: z.optional(z.boolean()),
    masterDice: z.optional(z.enum(["physical", "rolled"])),
    ...keys,
  });

export const ACTION = z.discriminatedUnion("type", [
  shape("add", { ...entity, kind: z.optional(name), from: z.optional(who) }),
  shape("keep-model", { name: who, as: z.optional(name) }),
  shape("remove-model", { name }),
  shape("import", { entities: z.array(z.object(entity)) }),
  shape("remove", { name: who }),
  shape("rename", { name: who, to: name }),
  shape("set", { name: who, fields: z.optional(values), by: z.optional(z.record(name, z.number())) }),
  shape("move", { name: who, with: z.optional(z.array(who)) }),
  shape("draw", { ...newWall, shape: z.enum(["wall", "room", "door", "window"]), points: line }),
  shape("cut", { ...newWall, shape: z.enum(["door", "window"]), at: PLACE, width: z.optional(SIZE) }),
  shape("move-point", { from: PLACE, to: PLACE, names: z.optional(some) }),
  shape("split", { name: who, at: PLACE }),
  shape("erase", { names: some, at: z.optional(PLACE) }),
  shape("set-many", { names: some, fields: values }),
  shape("door", { name: who, to: z.enum(["open", "close", "lock", "unlock"]) }),
  shape("backdrop", { backdrop: z.nullable(BACKDROP) }),
  shape("map", {
    ...newWall,
    backdrop: z.optional(BACKDROP),
    walls: lines,
    furniture: lines,
    doors: z.optional(z.array(z.object({ points: line }))),
  }),
  shape("road", ROAD_KEYS.road),
  shape("traffic", ROAD_KEYS.traffic),
  shape("drive", ROAD_KEYS.drive),
  shape("settings", { settings: values }),
  shape("rulings", { rulings: values }),
  shape("homebrew", { table: name, rows: z.array(values) }),
  shape("rename-homebrew", { table: name, name, to: name, row: z.optional(values) }),
  shape("remove-homebrew", { table: name, name }),
  shape("dismiss", due),
  shape("dice", { player: name, physical: z.boolean() }),
  shape("done", { name: z.optional(who) }),
  shape("add-scene", { title: name }),
  shape("rename-scene", { title: name }),
  shape("remove-scene"),
  shape("go", { to: who, bring: z.optional(z.array(who)), leave: z.optional(z.array(who)) }),
  shape("next"),
  shape("wait"),
  shape("do", { rule: name, ...parts }),
  shape("follow", { ...due, ...parts }),
  shape("volley", { actors: some, target: who, answers: parts.answers }),
  shape("note", { entry: z.int(), note: name }),
]);

/** Each of these takes one of two keys. */
function lacking(action: Readonly<Record<string, unknown>>): string | undefined {
  if (action.type === "add" && action.kind === undefined && action.from === undefined) return "kind";
  if (action.type === "set" && !action.fields && !action.by) return "fields";
  return action.type === "dismiss" && action.which === undefined && action.task === undefined ? "which" : undefined;
}

/** For callers without types. */
export function checkAction(action: unknown): void {
  const { data, error } = ACTION.safeParse(action);
  const path = data ? lacking(data) : error.issues[0]?.path.join(".") || "type";
  if (path) throw new Refusal("bad-request", wrongShape({ key: quote(path) }));
}

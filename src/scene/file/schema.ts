import * as z from "zod/mini";
import { DECK } from "../../chance/cards.ts";
import { isPictureId } from "../../engine/fields/picture.ts";
import { FARTHEST } from "../../engine/geometry.ts";
import { BASES, type Basis } from "../../engine/steps.ts";
import { FORMAT } from "../log.ts";

// Objects are checked, never rebuilt: a key that this release doesn't know is kept as it is.

const name = z.string();
const count = z.int().check(z.minimum(0));
const maybe = z.optional;
const text = z.object({ en: z.string(), fr: z.string() });
const scalar = z.union([z.number(), z.string(), z.boolean(), z.null()]);
const point = z.object({ x: z.number(), y: z.number() });
const value = z.union([scalar, z.array(scalar), point, z.array(point)]);
const values = z.record(name, value);
const cards = z.array(z.enum(DECK));
const ids = z.array(count);
const subject = { name, id: maybe(z.int().check(z.minimum(1))) };
const follows = maybe(z.record(name, z.boolean()));
const audience = z.object({ sees: maybe(z.array(z.union([count, ids]))), reads: maybe(ids) });
const tone = z.enum(["info", "warning", "danger"]);
const parts = { actor: maybe(name), target: maybe(name), behind: maybe(name) };

const coordinate = z.number().check(z.minimum(-FARTHEST), z.maximum(FARTHEST));
export const PLACE = z.object({ x: coordinate, y: coordinate });
export const SIZE = coordinate.check(z.positive());
export const BACKDROP = z.extend(PLACE, { picture: z.custom<string>(isPictureId), width: SIZE, height: SIZE });

const task = z.object({
  id: count,
  rule: name,
  ...parts,
  input: maybe(values),
  text,
  optional: maybe(z.boolean()),
  standing: maybe(z.boolean()),
  pressing: maybe(z.boolean()),
  choice: maybe(name),
});

const op = <Op extends string, Keys extends z.core.$ZodLooseShape>(op: Op, keys: Keys) =>
  z.object({ op: z.literal(op), ...keys });

const change = z.discriminatedUnion("op", [
  op("add", { ...subject, kind: name, fields: values, follows }),
  op("remove", subject),
  op("rename", { ...subject, to: name }),
  op("set", { ...subject, field: name, from: value, to: value, follows, full: maybe(z.number()) }),
  op("setting", { field: name, from: value, to: value }),
  op("ruling", { id: name, to: name }),
  op("homebrew", { table: name, name, row: z.nullable(values) }),
  op("model", { name, sheet: z.nullable(z.object({ kind: name, fields: values })) }),
  op("turn", { round: count, phase: z.nullable(name) }),
  op("acted", { ids }),
  op("dice", { player: name, physical: z.boolean() }),
  op("backdrop", { to: z.nullable(BACKDROP) }),
  op("scene", { scene: count, title: z.nullable(name), phase: maybe(z.nullable(name)) }),
  op("current", { scene: count }),
  op("arrive", { from: count, who: z.array(z.object({ id: count, name })) }),
  op("clock", { to: z.number() }),
  op("deck", { dealt: cards }),
  op("due", { tasks: z.array(task) }),
  op("settled", { ids }),
  op("ledger", {
    clock: z.number(),
    expense: z.object({
      who: maybe(name),
      subject: maybe(name),
      text,
      minutes: maybe(z.number()),
      money: maybe(z.number()),
    }),
    ids: maybe(z.object({ who: maybe(count), subject: maybe(count) })),
  }),
]);

const marked = {
  label: text,
  tone,
  untouched: maybe(z.union([tone, z.literal("none")])),
  touched: maybe(ids),
  audience: maybe(audience),
  owner: maybe(name),
  touches: maybe(z.array(name)),
};

const mark = z.discriminatedUnion("shape", [
  z.object({ shape: z.enum(["line", "area"]), points: z.array(point), ...marked }),
  z.object({ shape: z.literal("circle"), centre: point, radius: z.number(), ...marked }),
  z.object({ shape: z.literal("spin"), centre: point, from: z.number(), angle: z.number(), ...marked }),
  z.object({ shape: z.literal("spot"), centre: point, ...marked }),
]);

const draw = z.union([
  z.object({
    sides: count,
    faceValues: maybe(z.array(z.int())),
    faces: z.array(z.int()),
    text,
    beforeStep: count,
    cards: maybe(z.never()),
  }),
  z.object({ cards, text, beforeStep: count }),
]);

export const ENTRY = z.object({
  scene: maybe(count),
  offstage: maybe(z.boolean()),
  round: count,
  by: maybe(z.union([z.literal("master"), z.object({ player: name })])),
  title: text,
  headline: maybe(text),
  played: maybe(
    z.object({
      ...parts,
      request: z.object({ rule: name, input: values, rulings: z.record(name, name), cardsOut: cards }),
      options: values,
      draws: z.array(draw),
      drawn: maybe(z.enum(["rolled", "typed", "mixed"])),
      own: maybe(z.object({ draws: count, audience })),
      outcome: values,
      audience: maybe(audience),
    }),
  ),
  steps: z.array(
    z.object({
      basis: z.enum(Object.keys(BASES) as Basis[]),
      ruling: maybe(name),
      text,
      aloud: maybe(text),
      audience: maybe(audience),
    }),
  ),
  marks: z.array(mark),
  changes: z.array(change),
  tellings: maybe(z.array(z.object({ audience, says: z.union([z.enum(["title", "headline"]), text]) }))),
  unseen: maybe(z.array(z.object({ id: count, except: z.array(name) }))),
  looks: maybe(
    z.array(
      z.object({
        id: count,
        name,
        gauges: z.record(name, z.number()),
        conditions: z.array(text),
        ended: maybe(z.array(text)),
        down: maybe(z.boolean()),
      }),
    ),
  ),
  note: maybe(z.string()),
  secret: maybe(z.boolean()),
  undone: maybe(z.boolean()),
  joined: maybe(z.boolean()),
});

/** Its entries are checked one by one, so that a damaged log stops at its first fault. */
export const FILE = z.object({
  format: z.literal(FORMAT),
  game: name,
  title: z.string(),
  seed: count,
  rolls: count,
  ids: z.object({ entity: count, task: count }),
  cursor: count,
  setup: z.array(change),
  log: z.custom<unknown[]>(Array.isArray),
});

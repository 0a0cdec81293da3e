import type { Field, Fields } from "../../engine/fields/field.ts";
import type { RawValues } from "../../engine/fields/read-fields.ts";
import { respond } from "../../engine/response.ts";
import type { Rule } from "../../engine/rule.ts";
import { type Action, type DueTask, previewAction, type Scene } from "../../scenes.ts";
import type { Lang } from "../../text/language.ts";
import { after, type Move } from "./chain.ts";
import { figureKey, type Holder, holderOf, joining, subjectOf, targetKindOf, writing } from "./parties.ts";

/** What a chain must be told before it resolves something that is due. */
export interface Step {
  readonly rule: Rule;
  /** By party: the figures that nobody has given yet. */
  readonly parties: ReadonlyMap<string, Fields>;
  /** The names of those fields, by the input that each stands for. */
  readonly askedAs: ReadonlyMap<string, string>;
  /** The rule's other inputs. What is carried or passed on stands as their default. */
  readonly inputs: Fields;
  /** The leading inputs among those, with their values. */
  readonly carried: RawValues;
  /** Takes the values of all those fields. */
  moveWith(values: RawValues, extras: Pick<Action, "dice" | "cards" | "seed" | "rulings">): Move;
}

/** The rule resolved on its own, with its example's figures for what it requires and for one `extra` input. */
function rehearsal({ kit }: Scene, rule: Rule, task: DueTask, extra?: string) {
  const known = Object.entries(rule.input).map(([name, { presence }]) => [
    name,
    task.input?.[name] ?? (presence === "required" || name === extra ? (rule.example as RawValues)[name] : undefined),
  ]);
  return respond(kit.rulebook, { rule: rule.id, input: Object.fromEntries(known), seed: 1 });
}

export function stepOf(before: Scene, asked: readonly string[], task: DueTask, lang: Lang): Step {
  const rule = before.kit.rule(task.rule);
  const rehearsed = rehearsal(before, rule, task);
  const kind =
    task.target === undefined && targetKindOf(before.kit.binding(rule), "next" in rehearsed ? rehearsed.next : []);
  const newcomer = kind ? joining(before, kind, lang) : undefined;
  const scene = after(before, newcomer?.actions ?? []);
  const follow = { type: "follow", task: task.id, target: newcomer?.name } as const;
  const preview = previewAction(scene, follow);

  const parties = new Map<string, Record<string, Field>>();
  const holders = new Map<string, Holder>();
  const askedAs = new Map<string, string>();
  const ask = (holder: Holder, isRequired: boolean): boolean => {
    const { sheet, field: name } = holder;
    const field = scene.kit.kind(sheet.kind).fields[name];
    const isKnown = asked.includes(figureKey(holder)) || (sheet[name] !== undefined && sheet[name] !== field?.fallback);
    if (!field || (isKnown && !(isRequired && sheet[name] === undefined))) return false;
    holders.set(figureKey(holder), holder);
    const needed = isRequired && field.presence === "optional" ? field.required() : field;
    parties.set(sheet.name, { ...parties.get(sheet.name), [figureKey(holder)]: needed.prominent() });
    return true;
  };

  const [inputs, carried]: [Record<string, Field>, Record<string, unknown>] = [{}, {}];
  for (const [name, field] of Object.entries(rule.input)) {
    const isPassed = task.input?.[name] !== undefined;
    const holder = isPassed ? undefined : holderOf(scene, preview, name);
    // Such as dice of damage, when a figure has been passed on.
    const isRuledOut = rehearsed.ok && !rehearsal(before, rule, task, name).ok;
    if (holder && field.isProminent && !isRuledOut && ask(holder, field.presence === "required")) {
      askedAs.set(name, figureKey(holder));
      continue;
    }
    if (holder?.isExact) holders.set(name, holder);
    const value = preview.origins[name]?.measured ? undefined : (preview.values[name] ?? undefined);
    inputs[name] =
      value === undefined ? field.prominent(field.isProminent && !isRuledOut) : field.default(value).prominent(false);
    if (value !== undefined && (field.isProminent || (isPassed && field.shape.kind === "number")))
      carried[name] = value;
  }
  // A rule may wear down what it doesn't read, as a rollover does a structure.
  const subject = subjectOf(preview);
  for (const { field, rising } of (subject && scene.kit.kind(subject.kind).gauges) ?? []) {
    const holder = subject && { sheet: subject, field, isExact: true };
    if (holder && !rising && !holders.has(figureKey(holder))) ask(holder, false);
  }

  return {
    rule,
    parties,
    askedAs,
    inputs,
    carried,
    moveWith(values, extras) {
      const figures = Object.entries(values).flatMap(([name, value]) => {
        const holder = holders.get(name);
        return holder ? [[holder, value] as const] : [];
      });
      const input = Object.fromEntries(Object.entries(values).filter(([name]) => !holders.has(name)));
      return {
        actions: [...(newcomer?.actions ?? []), ...writing(figures), { ...follow, input, ...extras }],
        asked: [...parties.values()].flatMap(Object.keys),
      };
    },
  };
}

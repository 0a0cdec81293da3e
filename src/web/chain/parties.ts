import type { RawValues } from "../../engine/fields/read-fields.ts";
import type { Binding } from "../../engine/play/binding.ts";
import type { Kind } from "../../engine/play/kind.ts";
import { type Action, type OpenSheet, type Preview, readerOf, type Scene } from "../../scenes.ts";
import type { Lang } from "../../text/language.ts";

/** A party's name ends with a letter, which it shares with whoever is aboard. */
export const letterOf = (name: string): string => name.slice(name.lastIndexOf(" ") + 1);

/** A party of a kind, under the next free letter, with whoever steers it. It has no figures until they are asked for. */
export function joining(scene: Scene, kind: Kind, lang: Lang): { name: string; actions: Action[] } {
  const letters = new Set(readerOf(scene).sheets.map(({ name }) => letterOf(name)));
  const letter = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"[letters.size] ?? String(letters.size + 1);
  const name = `${kind.title[lang]} ${letter}`;
  const link = scene.kit.link(kind.id, "pilot");
  const [pilotKind] = link?.kinds ?? [];
  if (!link || !pilotKind) return { name, actions: [{ type: "add", name, kind: kind.id }] };
  const pilot = `${kind.fields[link.field]?.label[lang]} ${letter}`;
  return {
    name,
    actions: [
      { type: "add", name: pilot, kind: pilotKind },
      { type: "add", name, kind: kind.id, fields: { [link.field]: pilot } },
    ],
  };
}

/** The kind of the second party, if the rule can't do without one or has a follow-up for it. */
export const targetKindOf = (binding: Binding, next: readonly { subject: string }[]): Kind | undefined =>
  binding.actor && (!binding.alone || next.some(({ subject }) => subject === "target"))
    ? binding.target?.[0]
    : undefined;

export const subjectOf = ({ binding, cast }: Preview): OpenSheet | undefined =>
  binding.subject === "target" ? cast.target : (cast.actor ?? cast.target);

export interface Holder {
  readonly sheet: OpenSheet;
  readonly field: string;
  /** The input is that very figure, and not one worked out from it, as a side's armour is. */
  readonly isExact: boolean;
}

/** Where an input is carried from one rule to the next. What a map would measure is carried by no sheet. */
export function holderOf(scene: Scene, preview: Preview, input: string): Holder | undefined {
  const { binding, cast } = preview;
  const [source, subject] = [binding.inputs?.[input], subjectOf(preview)];
  if (!source || ("value" in source && source.measured)) return undefined;
  const isExact = "role" in source;
  const pilot = subject && (readerOf(scene).pilotOf(subject) ?? subject);
  const sheets = isExact ? [source.role === "driver" ? pilot : cast[source.role]] : [subject, cast.actor];
  const field = isExact ? source.field : input;
  const sheet = sheets.find((one) => one && field in scene.kit.kind(one.kind).fields);
  return sheet && { sheet, field, isExact };
}

/** Writes figures on the sheets that hold them. */
export function writing(figures: readonly (readonly [Holder, unknown])[]): Action[] {
  const bySheet = new Map<string, RawValues>();
  for (const [{ sheet, field }, value] of figures)
    bySheet.set(sheet.name, { ...bySheet.get(sheet.name), [field]: value });
  return Array.from(bySheet, ([name, fields]) => ({ type: "set", name, fields }));
}

/** By name, since a new passenger moves the ids of those who joined later. */
export const figureKey = ({ sheet, field }: Holder): string => `${sheet.name}.${field}`;

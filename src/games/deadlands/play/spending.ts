import {
  below,
  Field,
  field,
  formatValue,
  irregular,
  notAllowed,
  type Objection,
  phrase,
  type Stage,
  type Text,
  t,
  verbatim,
  type Wording,
} from "../../../engine/index.ts";
import { type Character, character } from "./people.ts";

const words = {
  short: phrase(
    "{name} has too little for that. {stock}: {held}, and it takes {needed}.",
    "{stock} : il faut {needed}, mais {name} dispose de {held}.",
  ),
};

export const NOT_THEIRS = phrase("{thing} does not belong to {name}.", "{thing} n'appartient pas à {name}.");

/** What is left of a stock, or a refusal. A stock that the sheet leaves blank is not kept count of. */
export function lessStock(name: string, stock: Field, held: number | undefined, needed: number): number | undefined {
  if (held === undefined) return undefined;
  if (needed === 0 || !below(held, needed)) return held - needed;
  const shown = (value: number) =>
    verbatim(formatValue(stock.shape, value, "en"), formatValue(stock.shape, value, "fr"));
  throw notAllowed(words.short({ name, stock: stock.label, held: shown(held), needed: shown(needed) }));
}

export function useStock(stage: Stage, person: Character, stock: "stones" | "ghostRock" | "wind", needed: number) {
  return stage.set(person, { [stock]: lessStock(person.name, character.fields[stock], person[stock], needed) });
}

interface Using {
  readonly actor: Character | undefined;
  readonly target: { readonly name: string; readonly owner: string | undefined } | undefined;
}

/** What has no owner is anybody's. */
export const notTheirs = ({ actor, target }: Using): Objection | undefined =>
  actor && target?.owner !== undefined && target.owner !== actor.name
    ? irregular(NOT_THEIRS({ thing: target.name, name: actor.name }))
    : undefined;

interface Work {
  /** The name of what was worked on. */
  readonly subject?: string | undefined;
  readonly text: Wording;
  readonly minutes?: number;
  readonly money?: number | undefined;
}

/** Writes the ledger, pays, which may leave a debt, and lets the time go by. */
export function spend(stage: Stage, person: Character | undefined, { minutes = 0, money = 0, ...what }: Work): void {
  stage.record({ who: person?.name, ...what, minutes, money });
  const payer = stage.find(character, person?.name);
  if (payer?.money !== undefined) stage.set(payer, { money: payer.money - money });
  stage.wait(minutes);
}

export const dollars = (label: Text) => field.number(label, { max: 10_000_000, unit: "dollars" }).optional();

const NAME = field.text(t("Name", "Nom"), 100);

/** The name of the record that a rule creates. A blank one is no name. */
export const nameOption = new Field(
  { ...NAME.reader, read: (raw, homebrew) => NAME.reader.read(raw, homebrew).trim() || undefined },
  "optional",
  { label: NAME.label, prominent: true, help: t("For the workshop's shelves.", "Pour les étagères de l'atelier.") },
);

import { isList, type Phrase, type Value, type Wording } from "./phrase.ts";

/** The names that `{@actor|…}`, `{@target|…}` and `{@subject|…}` take. */
export interface Parties {
  readonly actor?: string | undefined;
  readonly target?: string | undefined;
  /** Whichever of them the rule happens to. */
  readonly subject?: string | undefined;
}

/** Whole from 10 up, and to two figures below. */
export const roundedAloud = (figure: number): number =>
  Math.abs(figure) >= 10 ? Math.sign(figure) * Math.round(Math.abs(figure)) : Number(figure.toPrecision(2));

const namesOf = ({ actor = "", target = "", subject = "" }: Parties) => ({
  "@actor": actor,
  "@target": target,
  "@subject": subject,
});

function spoken(value: Value, parties: Parties): Value {
  if (typeof value === "number") return roundedAloud(value);
  if (isList(value)) return value.map((one) => spoken(one, parties));
  return typeof value === "object" && "template" in value ? aloud(value, parties) : value;
}

/** A wording as it is read to the table: its parties by name, and its figures rounded, money aside. */
export function aloud(wording: Wording, parties: Parties = {}): Wording {
  if (!("template" in wording)) return wording;
  const { template } = wording;
  const values = Object.entries(wording.values).map(([name, value]) => [
    name,
    template.source.en.includes(`{${name}:dollars`) ? value : spoken(value, parties),
  ]);
  return { template, values: { ...Object.fromEntries(values), ...namesOf(parties) } };
}

/** A sentence of the working with its parties by name, and its figures as they are. */
export function withNames<P extends Phrase>(sentence: P, parties: Parties): P {
  const values: Record<string, Value> = { ...sentence.values, ...namesOf(parties) };
  for (const [name, value] of Object.entries(sentence.values))
    if (typeof value === "object" && "template" in value) values[name] = withNames(value, parties);
  return { ...sentence, values };
}

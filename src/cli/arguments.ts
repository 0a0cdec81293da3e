import { parseArgs } from "node:util";
import { nearest } from "../text/names.ts";
import { phrase } from "../text/phrase.ts";
import { quote } from "../text/quote.ts";
import { Refusal } from "../text/refusal.ts";
import { type Flag, type Flags, flagFor, GLOBAL_FLAGS, kebabCase } from "./flags.ts";

const say = {
  unknown: phrase(
    "There is no flag {given} here; the nearest is {nearest}.",
    "L'option {given} n'existe pas ici ; la plus proche est {nearest}.",
  ),
  dashed: phrase(
    "There is no flag {given} here. If it is a name, put it after “--”, or join it to its flag with “=”.",
    "L'option {given} n'existe pas ici. S'il s'agit d'un nom, placez-le après « -- », ou reliez-le à son option par « = ».",
  ),
  needsValue: phrase("{flag} needs a value: {flag} {value}.", "{flag} attend une valeur : {flag} {value}."),
  takesNoValue: phrase("{flag} takes no value.", "{flag} ne prend pas de valeur."),
};

/** A command line, split. A switch's value is "true" or "false". */
export class Arguments {
  readonly operands: string[] = [];
  readonly #values = new Map<string, string[]>();

  add(name: string, value: string): void {
    this.#values.set(name, [...this.all(name), value]);
  }

  has(name: string): boolean {
    return this.#values.has(name);
  }

  all(name: string): readonly string[] {
    return this.#values.get(name) ?? [];
  }

  /** The last one given, so that a pasted command can be amended at its end. */
  get(name: string): string | undefined {
    return this.all(name).at(-1);
  }

  read<T>(name: string, from: (typed: string) => T): T | undefined {
    const typed = this.get(name);
    return typed === undefined ? undefined : from(typed);
  }
}

interface Form {
  readonly name: string;
  readonly flag: Flag;
  readonly negated: boolean;
}

/** Each way to type each flag: in kebab case, in the camel case of requests, and with `no-`. */
function formsOf(flags: Flags): Map<string, Form> {
  const plain = Object.entries(flags).map(([name, flag]) => ({ name, flag, negated: false }));
  const negated = plain.filter(({ flag }) => flag.negatable).map((form) => ({ ...form, negated: true }));
  return new Map(
    [...negated, ...plain].flatMap((form) =>
      [kebabCase(form.name), form.name].map((typed) => [(form.negated ? "no-" : "") + typed, form] as const),
    ),
  );
}

function unknownFlag(typed: string, forms: Map<string, Form>): Refusal {
  const known = [...forms.keys(), ...Object.keys(GLOBAL_FLAGS)].map(flagFor);
  const isFlag = typed.startsWith("--") || known.includes(`-${typed}`);
  const reason = (isFlag ? say.unknown : say.dashed)({ given: quote(typed), nearest: nearest(typed, known) });
  return new Refusal("bad-input", reason, { field: typed.replace(/^-+/, "") });
}

function valueFor({ name, flag, negated }: Form, typed: string, value: string | undefined): string {
  if (flag.value === undefined) {
    if (value === undefined) return String(!negated);
    if (flag.negatable && !negated) return value;
    throw new Refusal("bad-input", say.takesNoValue({ flag: typed }), { field: name });
  }
  if (value !== undefined || flag.bare) return value ?? "";
  throw new Refusal("bad-input", say.needsValue({ flag: typed, value: flag.value }), { field: name });
}

/** Such as -5, -1d6 or -d4, which are values and not short flags. */
const isNegative = (word: string) => /^-(?:[^-a-z]|d[\d%f{]|m(?:ax|in)\()/i.test(word);

export function readArguments(args: readonly string[], flags: Flags): Arguments {
  const forms = formsOf(flags);
  const masked = args.map((word) => (isNegative(word) ? "" : word));
  const { tokens } = parseArgs({ args: masked, strict: false, tokens: true });
  const read = new Arguments();
  const taken = new Set<number>();
  tokens.forEach((token, place) => {
    if (token.kind === "positional" && !taken.has(token.index)) read.operands.push(args[token.index] ?? "");
    if (token.kind !== "option") return;
    const form = token.rawName.startsWith("--") ? forms.get(token.name) : undefined;
    if (!form) throw unknownFlag(args[token.index]?.split("=")[0] ?? token.rawName, forms);
    const takesNext = form.flag.value !== undefined && !token.inlineValue && tokens[place + 1]?.kind === "positional";
    if (takesNext) taken.add(token.index + 1);
    read.add(form.name, valueFor(form, token.rawName, takesNext ? args[token.index + 1] : token.value));
  });
  return read;
}

/** One flag's value, before the command's other flags are known. */
export function earlyValue(args: readonly string[], name: string): string | undefined {
  const value = parseArgs({ args: [...args], strict: false, options: { [name]: { type: "string" } } }).values[name];
  return typeof value === "string" ? value : undefined;
}

/** The operands ahead of the first flag that is not one of these. */
export function firstOperands(args: readonly string[], flags: Flags): string[] {
  const forms = formsOf(flags);
  const isOther = (word: string) => /^-./.test(word) && !isNegative(word) && !forms.has(word.replace(/^--|=.*/gs, ""));
  const end = args.findIndex(isOther);
  return readArguments(end < 0 ? args : args.slice(0, end), flags).operands;
}

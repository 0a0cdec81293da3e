import { readCards } from "../../chance/card-names.ts";
import { mainOddsField } from "../../engine/display.ts";
import type { Fields } from "../../engine/fields/field.ts";
import { integer } from "../../engine/fields/number.ts";
import { fieldsFromText, type RawValues } from "../../engine/fields/read-fields.ts";
import { oddsFieldsOf, REQUEST_LIMITS, type RequestOptions } from "../../engine/request.ts";
import { facesFromText, rulingsFromText, seedFromText } from "../../engine/request-from-text.ts";
import { gameOf, type Rule } from "../../engine/rule.ts";
import { NO_HOMEBREW } from "../../engine/table.ts";
import { t } from "../../text/language.ts";
import { nameKey } from "../../text/names.ts";
import { aboutFieldOnRefusal } from "../../text/refusal.ts";
import type { Arguments } from "../arguments.ts";

const RUNS = integer(t("Runs", "Essais"), { min: 1, max: REQUEST_LIMITS.runs });

export function inputFromFlags(fields: Fields, args: Arguments): RawValues {
  const given = Object.entries(fields).filter(([name]) => args.has(name));
  return Object.fromEntries(
    given.map(([name, { shape }]) => {
      const each = args.all(name).map((typed) => fieldsFromText(fields, [[name, typed]])[name]);
      return [name, shape.kind === "list" || shape.kind === "cards" ? each.flat() : each.at(-1)];
    }),
  );
}

function listed<T>(args: Arguments, name: string, read: (typed: string) => T[]): T[] | undefined {
  if (!args.has(name)) return undefined;
  return aboutFieldOnRefusal(name, undefined, () => args.all(name).flatMap((typed) => read(typed)));
}

export const drawsFromFlags = (args: Arguments): Pick<RequestOptions, "dice" | "cards" | "seed"> => ({
  dice: listed(args, "dice", facesFromText),
  cards: listed(args, "cards", readCards),
  seed: args.read("seed", seedFromText),
});

/** By its name in camel or kebab case, or by its label. What is none of these is left for the request to refuse. */
function oddsField(rule: Rule, typed: string): string {
  const fields = oddsFieldsOf(rule);
  const matches = (name: string | undefined) => nameKey(name ?? "") === nameKey(typed);
  const labelled = (name: string) => matches(rule.outcome[name]?.label.en) || matches(rule.outcome[name]?.label.fr);
  return fields.find(matches) ?? fields.find(labelled) ?? typed;
}

function oddsFromFlags(rule: Rule, args: Arguments): string[] | undefined {
  if (!args.has("odds") && !args.has("simulate")) return undefined;
  const typed = args.all("odds").flatMap((names) => names.split(",").filter((name) => name.trim() !== ""));
  return typed.length > 0 ? typed.map((name) => oddsField(rule, name)) : [mainOddsField(rule) ?? ""];
}

function runsFromText(typed: string): number {
  return aboutFieldOnRefusal("simulate", RUNS.label, () => {
    const runs = RUNS.reader.fromText(typed);
    // The request refuses too many runs itself, as `too-large`.
    return runs > REQUEST_LIMITS.runs ? runs : RUNS.reader.read(runs, NO_HOMEBREW);
  });
}

export const optionsFromFlags = (rule: Rule, args: Arguments): RequestOptions => ({
  ...drawsFromFlags(args),
  cardsOut: listed(args, "cardsOut", readCards),
  rulings: args.has("ruling") ? rulingsFromText(args.all("ruling"), gameOf(rule.id)) : undefined,
  odds: oddsFromFlags(rule, args),
  simulate: args.read("simulate", runsFromText),
});

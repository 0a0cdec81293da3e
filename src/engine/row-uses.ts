import { Refusal } from "../text/refusal.ts";
import type { RawValues } from "./fields/read-fields.ts";
import { type Game, rulesOf } from "./game.ts";
import { readRequest } from "./request.ts";
import { resolve } from "./resolve.ts";
import type { Rule } from "./rule.ts";
import { Rulebook } from "./rulebook.ts";
import type { Row, Table } from "./table.ts";

const inputNaming = ({ input }: Rule, table: Table): string | undefined =>
  Object.entries(input).find(([, { shape }]) => shape.kind === "item" && shape.table === table)?.[0];

export const isUsed = (game: Game, table: Table): boolean =>
  table.usedBy !== undefined || rulesOf(game).some((rule) => inputNaming(rule, table));

/** Takes from the rule's example only what the input lacks. Undefined if the rule won't have it. */
function completed(rulebook: Rulebook, rule: Rule, input: RawValues): RawValues | undefined {
  try {
    resolve(readRequest(rulebook, { rule: rule.id, input, dice: [] }));
    return input;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (error.need) return input;
    if (!error.missing || !error.field) return undefined;
    const value = (rule.example as RawValues)[error.field];
    return value === undefined ? input : completed(rulebook, rule, { ...input, [error.field]: value });
  }
}

/** The rules that use a row, each with an input that brings the row into play. */
export function usesOf(game: Game, table: Table, row: Row): { rule: Rule; input: RawValues }[] {
  const [rulebook, declared] = [new Rulebook([game]), table.usedBy?.(row)];
  return rulesOf(game).flatMap((rule) => {
    const name = inputNaming(rule, table);
    const given = declared?.[rule.id] ?? (name ? { [name]: row.id } : undefined);
    const input = given && completed(rulebook, rule, given);
    return input ? [{ rule, input }] : [];
  });
}

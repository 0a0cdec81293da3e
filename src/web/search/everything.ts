import { EXAMPLES } from "virtual:contents";
import type { FieldShape } from "../../engine/fields/field.ts";
import type { Game, Topic } from "../../engine/game.ts";
import type { OutcomeShape } from "../../engine/outcome.ts";
import type { Rule } from "../../engine/rule.ts";
import type { Row, Table } from "../../engine/table.ts";
import { rulebook } from "../../games/index.ts";
import { hrefTo } from "../app/router.ts";
import type { ListedExample } from "../rules/contents.ts";
import { type Description, describeRow, finderOf } from "./finder.ts";

export type Hit = { readonly game: Game } & (
  | { readonly kind: "rule"; readonly rule: Rule; readonly topic: Topic }
  | { readonly kind: "table"; readonly table: Table; readonly row?: Row }
  | { readonly kind: "example"; readonly example: ListedExample }
);

/** Among like matches, a rule used lately comes first. */
const RECENT_BONUS = 1.3;

const wordsIn = (shape: FieldShape | OutcomeShape) => ("values" in shape ? Object.values(shape.values) : []);

function describe(hit: Hit): Description {
  const game = [hit.game.title, hit.game.keywords];
  if (hit.kind === "example") return { name: [hit.example.title], summary: [hit.example.summary, ...game] };
  if (hit.kind === "table") {
    const { table, row } = hit;
    return row ? describeRow(table, row) : { name: [table.title], keywords: [table.keywords], details: game };
  }
  const { id, title, keywords, summary, input, outcome } = hit.rule;
  const fields = [...Object.values(input), ...Object.values(outcome)];
  return {
    name: [title],
    keywords: [keywords],
    summary: [summary, id, hit.topic.title, ...game],
    details: fields.flatMap(({ label, shape }) => [label, ...wordsIn(shape)]),
  };
}

const hitsIn = (game: Game): Hit[] => [
  ...game.topics.flatMap((topic) => topic.rules.map((rule): Hit => ({ kind: "rule", game, rule, topic }))),
  ...game.tables.flatMap((table) =>
    [undefined, ...table.rows].map((row): Hit => ({ kind: "table", game, table, row })),
  ),
  ...EXAMPLES.filter((one) => one.game === game.id).map((example): Hit => ({ kind: "example", game, example })),
];

const find = finderOf(rulebook.games.flatMap(hitsIn), describe);

/** Rules, tables, their rows and the example scenes, the best first. `recent` holds the ids of rules. */
export const searchEverything = (search: string, recent: readonly string[]): Hit[] =>
  find(search)
    .map(({ thing, score }) => ({
      thing,
      score: thing.kind === "rule" && recent.includes(thing.rule.id) ? score * RECENT_BONUS : score,
    }))
    .sort((first, second) => second.score - first.score)
    .map(({ thing }) => thing);

export function hrefOfHit(hit: Hit): string {
  if (hit.kind === "rule") return hrefTo(["rule", hit.rule.id]);
  if (hit.kind === "example") return hrefTo(["example", hit.example.id]);
  return hrefTo(["tables", hit.game.id, hit.table.name], hit.row ? [["row", hit.row.id]] : []);
}

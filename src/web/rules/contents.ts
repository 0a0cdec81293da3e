import type { Game } from "../../engine/game.ts";
import type { Rule } from "../../engine/rule.ts";
import type { Text } from "../../text/language.ts";

export type GameHeading = Pick<Game, "id" | "title" | "summary" | "hue">;

export interface ListedRule extends Pick<Rule, "id" | "title" | "summary"> {
  /** Of its inputs and its outcome, in both languages, for the search. */
  readonly labels: string;
}

export interface ListedGame extends GameHeading {
  readonly topics: readonly { readonly title: Text; readonly rules: readonly ListedRule[] }[];
}

function listedRule({ id, title, summary, input, outcome }: Rule): ListedRule {
  const fields = [...Object.values(input), ...Object.values(outcome)];
  const words = fields.flatMap(({ label }) => `${label.en} ${label.fr}`.toLowerCase().split(" "));
  return { id, title, summary, labels: [...new Set(words)].join(" ") };
}

/** Run by the build, which serves it as `virtual:contents`: the first screen lists the rules without loading them. */
export const contentsOf = (games: readonly Game[]): ListedGame[] =>
  games.map(({ id, title, summary, hue, topics }) => ({
    id,
    title,
    summary,
    hue,
    topics: topics.map((topic) => ({ title: topic.title, rules: topic.rules.map(listedRule) })),
  }));

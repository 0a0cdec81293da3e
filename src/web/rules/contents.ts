import type { Game } from "../../engine/game.ts";
import type { Rule } from "../../engine/rule.ts";
import type { Text } from "../../text/language.ts";

export type GameHeading = Pick<Game, "id" | "title" | "summary" | "hue">;

export type ListedRule = Pick<Rule, "id" | "title" | "summary">;

export type ListedExample = ListedRule & { readonly game: string };

export interface ListedGame extends GameHeading {
  readonly topics: readonly { readonly title: Text; readonly rules: readonly ListedRule[] }[];
}

const listed = ({ id, title, summary }: ListedRule): ListedRule => ({ id, title, summary });

export const examplesOf = (plays: readonly { game: Game; example: ListedRule }[]): ListedExample[] =>
  plays.map(({ game, example }) => ({ ...listed(example), game: game.id }));

/** Run by the build, which serves it as `virtual:contents`: the first screen lists the rules without loading them. */
export const contentsOf = (games: readonly Game[]): ListedGame[] =>
  games.map(({ id, title, summary, hue, topics }) => ({
    id,
    title,
    summary,
    hue,
    topics: topics.map((topic) => ({ title: topic.title, rules: topic.rules.map(listed) })),
  }));

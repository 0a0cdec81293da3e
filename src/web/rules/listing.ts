import { CONTENTS } from "virtual:contents";
import type { Text } from "../../text/language.ts";
import { matchesSearch } from "../../text/names.ts";
import type { GameHeading, ListedRule } from "./contents.ts";

export interface Listing extends ListedRule {
  readonly game: GameHeading;
  readonly topic: Text;
}

const LISTINGS: readonly Listing[] = CONTENTS.flatMap((game) =>
  game.topics.flatMap(({ title, rules }) => rules.map((rule) => ({ ...rule, game, topic: title }))),
);

export const listingOf = (id: unknown): Listing | undefined => LISTINGS.find((rule) => rule.id === id);

/** In the order given, without the ids that are no rule's. */
export const listingsOf = (ids: readonly unknown[]): Listing[] => ids.flatMap((id) => listingOf(id) ?? []);

/** What a search looks in, from the most telling: each circle adds to the one before. */
function circlesOf({ id, title, summary, labels, topic, game }: Listing): string[][] {
  const both = (...texts: Text[]) => texts.flatMap(({ en, fr }) => [en, fr]);
  const placed = [id, ...both(title, topic, game.title)];
  const described = [...placed, ...both(summary)];
  return [both(title), placed, described, [...described, labels]];
}

/** In either language, whatever the accents. Among equal matches, recent rules come first. */
export function searchRules(search: string, recent: readonly string[]): Listing[] {
  const age = ({ id }: Listing) => (recent.includes(id) ? recent.indexOf(id) : recent.length);
  return LISTINGS.map((rule) => ({ rule, circle: circlesOf(rule).findIndex((texts) => matchesSearch(search, texts)) }))
    .filter(({ circle }) => circle >= 0)
    .sort((first, second) => first.circle - second.circle || age(first.rule) - age(second.rule))
    .map(({ rule }) => rule);
}

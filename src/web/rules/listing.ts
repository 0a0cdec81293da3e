import { CONTENTS } from "virtual:contents";
import type { GameHeading, ListedRule } from "./contents.ts";

export interface Listing extends ListedRule {
  readonly game: GameHeading;
}

const LISTINGS: readonly Listing[] = CONTENTS.flatMap((game) =>
  game.topics.flatMap(({ rules }) => rules.map((rule) => ({ ...rule, game }))),
);

export const listingOf = (id: unknown): Listing | undefined => LISTINGS.find((rule) => rule.id === id);

/** In the order given, without the ids that are no rule's. */
export const listingsOf = (ids: readonly unknown[]): Listing[] => ids.flatMap((id) => listingOf(id) ?? []);

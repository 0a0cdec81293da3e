import type { Game, Topic } from "../../engine/game.ts";
import type { Rule } from "../../engine/rule.ts";
import { rulebook } from "../../games/index.ts";
import type { Text } from "../../text/language.ts";
import { matchesSearch } from "../../text/names.ts";

/** What a search looks in, from the most telling: each circle adds to the one before. */
function circlesOf(rule: Rule, topic: Topic, game: Game): string[][] {
  const both = (texts: Text[]) => texts.flatMap(({ en, fr }) => [en, fr]);
  const named = both([rule.title]);
  const placed = [...named, rule.id, ...both([topic.title, game.title])];
  const described = [...placed, ...both([rule.summary])];
  const fields = [...Object.values(rule.input), ...Object.values(rule.outcome)];
  return [named, placed, described, [...described, ...both(fields.map(({ label }) => label))]];
}

/** In either language, whatever the accents. Among equal matches, recent rules come first. */
export function searchRules(search: string, recent: readonly string[]): Rule[] {
  const age = ({ id }: Rule) => (recent.includes(id) ? recent.indexOf(id) : recent.length);
  return rulebook.games
    .flatMap((game) =>
      game.topics.flatMap((topic) => topic.rules.map((rule) => ({ rule, circles: circlesOf(rule, topic, game) }))),
    )
    .map(({ rule, circles }) => ({ rule, circle: circles.findIndex((texts) => matchesSearch(search, texts)) }))
    .filter(({ circle }) => circle >= 0)
    .sort((first, second) => first.circle - second.circle || age(first.rule) - age(second.rule))
    .map(({ rule }) => rule);
}

import { type Game, rulesOf } from "../engine/game.ts";
import type { Binding } from "../engine/play/binding.ts";
import type { Kind } from "../engine/play/kind.ts";
import type { Play } from "../engine/play/play.ts";
import { type Rule, shortName } from "../engine/rule.ts";
import { Rulebook } from "../engine/rulebook.ts";
import { GAMES } from "../games/index.ts";
import { PLAYS } from "../games/plays.ts";
import { t } from "../text/language.ts";
import { nameKey } from "../text/names.ts";
import { phrase } from "../text/phrase.ts";
import { quote } from "../text/quote.ts";
import { Refusal } from "../text/refusal.ts";

const say = {
  unknownGame: phrase(
    "There are no scenes for {given}; choose {games:or}.",
    "Il n'y a pas de scènes pour {given} ; choisissez {games:or}.",
  ),
  unknownKind: phrase("expected {kinds:or}, not {given}.", "il faut {kinds:or}, et non {given}."),
  kind: t("Kind", "Type"),
  sceneOnly: t("In scenes", "Dans une scène"),
};

/** A game's play, with what a scene looks up in it. */
export class GameKit {
  readonly play: Play;
  /** The game's rules, those that only its scenes have, and plain dice. */
  readonly rulebook: Rulebook;
  private readonly bindings: ReadonlyMap<string, Binding>;

  constructor(play: Play) {
    const { game, bindings } = play;
    const sceneOnly = bindings.map(({ rule }) => rule).filter((rule) => !rulesOf(game).includes(rule));
    const shared = GAMES.filter((other: Game) => other.universal);
    this.play = play;
    this.rulebook = new Rulebook([
      { ...game, topics: [...game.topics, { title: say.sceneOnly, rules: sceneOnly }] },
      ...shared,
    ]);
    this.bindings = new Map(bindings.map((binding) => [binding.rule.id, binding]));
  }

  /** By its id, with or without its game. */
  rule(name: string): Rule {
    const { rulebook, play } = this;
    if (name.includes(".")) return rulebook.rule(name);
    return (
      [...rulebook.rules.values()].find(({ id }) => shortName(id) === name) ?? rulebook.rule(`${play.game.id}.${name}`)
    );
  }

  binding(rule: Rule): Binding {
    return this.bindings.get(rule.id) ?? { rule };
  }

  /** By its id, or its title in either language. */
  kind(given: string): Kind {
    const { kinds } = this.play;
    const kind =
      kinds.find(({ id }) => id === given) ??
      kinds.find(({ id, title }) => [id, title.en, title.fr].some((name) => nameKey(name) === nameKey(given)));
    if (kind) return kind;
    const reason = say.unknownKind({ given: quote(given), kinds: kinds.map(({ id }) => id) });
    throw new Refusal("bad-input", reason, { field: "kind", label: say.kind });
  }
}

const kits = new Map<Play, GameKit>();

export function kitFor(game: string): GameKit {
  const play = PLAYS.find((one) => one.game.id === game);
  if (!play) {
    const games = PLAYS.map((one) => one.game.id);
    throw new Refusal("bad-input", say.unknownGame({ given: quote(game), games }), { field: "game" });
  }
  const kit = kits.get(play) ?? new GameKit(play);
  kits.set(play, kit);
  return kit;
}

import type { Relation } from "../engine/fields/field.ts";
import { type Game, rulesOf } from "../engine/game.ts";
import type { Binding } from "../engine/play/binding.ts";
import type { Kind } from "../engine/play/kind.ts";
import type { Play } from "../engine/play/play.ts";
import type { Walling } from "../engine/play/walls.ts";
import { type Rule, shortName } from "../engine/rule.ts";
import { Rulebook } from "../engine/rulebook.ts";
import { asTyped, t } from "../text/language.ts";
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

/** A field that names other entities. */
export interface Link {
  readonly field: string;
  readonly kinds: readonly string[];
  readonly relation: Relation | undefined;
  /** A list of names is a record of the past, which outlives those in it. */
  readonly isList: boolean;
}

const linksOf = ({ fields }: Kind): Link[] =>
  Object.entries(fields).flatMap(([field, declared]) => {
    const { shape } = declared;
    const { refersTo: kinds, relation } = (shape.kind === "list" ? shape.of : declared).traits;
    return kinds ? { field, kinds, relation, isList: shape.kind === "list" } : [];
  });

/** A game's play, with what a scene looks up in it. */
export class GameKit {
  readonly play: Play;
  /** The game's rules, those that only its scenes have, and plain dice. */
  readonly rulebook: Rulebook;
  /** The kind whose sheets may be drawn as walls. */
  readonly wallKind: (Kind & { readonly wall: Walling }) | undefined;
  private readonly bindings: ReadonlyMap<string, Binding>;
  private readonly linksByKind: ReadonlyMap<string, readonly Link[]>;

  constructor(play: Play, shared: readonly Game[]) {
    const { game, bindings } = play;
    const sceneOnly = bindings.map(({ rule }) => rule).filter((rule) => !rulesOf(game).includes(rule));
    this.play = play;
    this.wallKind = play.kinds.find((kind): kind is Kind & { wall: Walling } => kind.wall !== undefined);
    this.rulebook = new Rulebook([
      { ...game, topics: [...game.topics, { title: say.sceneOnly, rules: sceneOnly }] },
      ...shared,
    ]);
    this.bindings = new Map(bindings.map((binding) => [binding.rule.id, binding]));
    this.linksByKind = new Map(play.kinds.map((kind) => [kind.id, linksOf(kind)]));
  }

  links(kind: string): readonly Link[] {
    return this.linksByKind.get(kind) ?? [];
  }

  link(kind: string, relation: Relation): Link | undefined {
    return this.links(kind).find((link) => link.relation === relation);
  }

  /** By its id, with or without its game. */
  rule(name: string): Rule {
    const { rulebook, play } = this;
    if (name.includes(".")) return rulebook.rule(name);
    return (
      [...rulebook.rules.values()].find(({ id }) => shortName(id) === name) ?? rulebook.rule(`${play.game.id}.${name}`)
    );
  }

  /** As `Reader.isWall`, without the cost of opening a sheet. */
  isWall({ kind, fields }: { readonly kind: string; readonly fields: { readonly points?: unknown } }): boolean {
    return kind === this.wallKind?.id && Array.isArray(fields.points);
  }

  binding(rule: Rule): Binding {
    return this.bindings.get(rule.id) ?? { rule };
  }

  /** For a rule of the log, which may be one that no longer exists. */
  bindingOf(ruleId: string | undefined): Binding | undefined {
    return this.bindings.get(ruleId ?? "");
  }

  /** By its id, or its title in either language. */
  kind(given: string): Kind {
    const { kinds } = this.play;
    const kind =
      kinds.find(({ id }) => id === given) ??
      kinds.find(({ id, title }) => [id, title.en, title.fr].some((name) => nameKey(name) === nameKey(given)));
    if (kind) return kind;
    const reason = say.unknownKind({ given: quote(given), kinds: kinds.map(({ id, title }) => asTyped(id, title)) });
    throw new Refusal("bad-input", reason, { field: "kind", label: say.kind });
  }
}

/** The games that scenes can be made of. `shared` are those whose rules any scene may use, such as plain dice. */
export class Games {
  readonly plays: readonly Play[];
  private readonly shared: readonly Game[];
  private readonly kits = new Map<Play, GameKit>();

  constructor(plays: readonly Play[], shared: readonly Game[]) {
    this.plays = plays;
    this.shared = shared;
  }

  kit(game: string): GameKit {
    const play = this.plays.find((one) => one.game.id === game);
    if (!play) {
      const games = this.plays.map((one) => one.game.id);
      throw new Refusal("bad-input", say.unknownGame({ given: quote(game), games }), { field: "game" });
    }
    const kit = this.kits.get(play) ?? new GameKit(play, this.shared);
    this.kits.set(play, kit);
    return kit;
  }
}

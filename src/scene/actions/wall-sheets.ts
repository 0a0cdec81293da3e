import type { Kind } from "../../engine/play/kind.ts";
import type { Walling } from "../../engine/play/walls.ts";
import { t } from "../../text/language.ts";
import { phrase } from "../../text/phrase.ts";
import { quote } from "../../text/quote.ts";
import { Refusal } from "../../text/refusal.ts";
import type { GameKit } from "../game-kit.ts";
import type { Draft } from "../writing/draft.ts";

const say = {
  noWalls: t("This game's scenes have no walls.", "Les scènes de ce jeu n'ont pas de murs."),
  noLine: phrase("{name} has no points: it is not drawn as a wall.", "{name} n'a pas de tracé : ce n'est pas un mur."),
};

export function wallKindOf({ wallKind }: GameKit): Kind & { readonly wall: Walling } {
  if (!wallKind) throw new Refusal("not-allowed", say.noWalls);
  return wallKind;
}

export function wallNamed(draft: Draft, name: string | number) {
  const sheet = draft.named(name);
  if (!draft.isWall(sheet)) throw new Refusal("bad-input", say.noLine({ name: quote(sheet.name) }), { field: "name" });
  return sheet;
}

/** Gives "Wall 1", "Wall 2" and so on, less those that are taken. */
export function namer(draft: Draft, stem: string): () => string {
  let number = 0;
  return () => {
    while (draft.lookUp(`${stem} ${++number}`));
    return `${stem} ${number}`;
  };
}

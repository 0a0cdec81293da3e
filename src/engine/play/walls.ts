import { piecesIn } from "../../ground/lines.ts";
import { t } from "../../text/language.ts";
import { Refusal } from "../../text/refusal.ts";
import { Field } from "../fields/field.ts";
import { choice, flag, points } from "../fields/kinds.ts";
import { spots } from "../fields/points.ts";
import type { RawValues } from "../fields/read-fields.ts";
import type { Point } from "../geometry.ts";
import type { AnySheet } from "./kind.ts";

export const MOST_PIECES = 20_000;
export const MOST_HOLES = 1000;

export const FIXTURES = { wall: t("wall", "mur"), door: t("door", "porte"), window: t("window", "fenêtre") };
export type Fixture = keyof typeof FIXTURES;

const ONE_POINT = t(
  "a line needs two different points at least, such as 0 0; 4.5 0.",
  "un tracé demande au moins deux points distincts, comme 0 0 ; 4,5 0.",
);

const anyLine = points(t("Points", "Points"), { max: MOST_PIECES + 1 });

function readLine(...[raw, homebrew]: Parameters<typeof anyLine.reader.read>): readonly Point[] {
  const line = Array.isArray(raw) && raw.length === 1 ? [] : anyLine.reader.read(raw, homebrew);
  if (piecesIn(line).length === 0) throw new Refusal("bad-input", ONE_POINT);
  return line;
}

/** For a kind that declares `wall`. None has a default, so a sheet with no `points` shows none of them. */
export const WALL_FIELDS = {
  points: new Field({ ...anyLine.reader, read: readLine }, "optional", anyLine.traits).explained(
    t(
      "It then runs along this line, such as 0 0; 4.5 0; 4.5 3, and its x and y no longer count.",
      "Il suit alors ce tracé, comme 0 0 ; 4,5 0 ; 4,5 3, et ses x et y ne comptent plus.",
    ),
  ),
  fixture: choice(t("Serves as", "Sert de"), FIXTURES)
    .optional()
    .explained(
      t(
        "A door or a window replaces the stretch of wall that it lies along. A window lets sight through.",
        "Une porte ou une fenêtre remplace le pan de mur qu'elle recouvre. Une fenêtre laisse passer la vue.",
      ),
    ),
  open: flag(t("Open", "Ouvert")).optional(),
  locked: flag(t("Locked", "Fermé à clé")).optional(),
  holes: spots(t("Holes", "Trous"), "radius", t("its radius", "son rayon"), MOST_HOLES).optional(),
};

export type Hole = Point & { readonly radius: number };

/** A sheet that runs along a line. */
export type WallSheet = AnySheet & {
  readonly points: readonly Point[];
  readonly fixture?: Fixture | undefined;
  readonly open?: boolean | undefined;
  readonly locked?: boolean | undefined;
  readonly holes?: readonly Hole[] | undefined;
};

/** What a kind with `WALL_FIELDS` tells the map. */
export interface Walling<S = AnySheet, Name = string> {
  /** The fields that say what it is made of. */
  readonly material: readonly Name[];
  /** What each is made of when it is drawn or imported, unless said. */
  readonly presets?: Readonly<Record<Fixture | "furniture", RawValues>>;
  /** Other fields that hold spots on it, and so move with it. */
  readonly spots?: readonly Name[];
  /** What its material makes it, when its sheet has no `fixture`. */
  fixture?(sheet: S): Fixture | undefined;
  /** Nothing of it stands any more. */
  isWrecked?(sheet: S): boolean;
}

export const SIGHT_SETTING = {
  sight: flag(t("Sight", "Lignes de vue"))
    .optional()
    .explained(
      t(
        "Players get only what their own characters can see. The rest is dark.",
        "Les joueurs ne reçoivent que ce que voient leurs personnages. Le reste est dans le noir.",
      ),
    ),
};

import { type Text, t } from "../../text/language.ts";
import type { Mention, Wording } from "../../text/phrase.ts";
import { Field } from "../fields/field.ts";
import { flag, integer, number, text } from "../fields/kinds.ts";
import { picture } from "../fields/picture.ts";
import { FARTHEST } from "../geometry.ts";
import type { StageView } from "./stage.ts";
import type { Walling } from "./walls.ts";

/** No field of a sheet is required: what no sheet supplies is asked for. */
export type SheetFields = Readonly<Record<string, Field<unknown, unknown, "optional" | "defaulted">>>;

/** A sheet's values in their JSON form, as a request takes them. */
export type Stored<F extends SheetFields> = {
  readonly [Name in keyof F]: F[Name] extends Field<unknown, infer Raw, infer P>
    ? P extends "defaulted"
      ? Raw
      : Raw | undefined
    : never;
};

export const LONGEST_NAME = 100;

const coordinate = (label: Text) =>
  number(label, { min: -FARTHEST, max: FARTHEST, unit: "m" }).optional().overt().fleeting();

const COMMON_FIELDS = {
  x: coordinate(t("x", "x")),
  y: coordinate(t("y", "y")),
  heading: number(t("Heading", "Cap"), { min: -360, max: 360, unit: "degrees" }).optional().overt().fleeting(),
  turnOrder: integer(t("Acting order", "Ordre d'action"), { max: 10_000 }).optional().fleeting(),
  player: text(t("Player", "Joueur"), LONGEST_NAME)
    .optional()
    .overt()
    .explained(
      t(
        "Who plays it. They read its sheet, and those of what it drives or owns.",
        "La personne qui le joue. Elle lit sa fiche, et celles de ce qu'il conduit ou possède.",
      ),
    ),
  portrait: picture(t("Portrait", "Portrait")).overt(),
  openSheet: flag(t("Sheet open to all players", "Fiche ouverte à tous les joueurs")).optional(),
  hidden: flag(t("Hidden from players", "Caché aux joueurs")),
  notes: text(t("Notes", "Notes"), 10_000).optional().secret(),
};

export const COMMON_FIELD_NAMES = Object.keys(COMMON_FIELDS);

/** How a map draws an entity. */
export type Token = "vehicle" | "person" | "ship" | "planet" | "gun" | "block";

/** A token's outline, where one kind has several, or its game draws it otherwise. */
export type Look = Token | "dreadnought" | "frigate" | "corvette" | "fighter" | "wagon" | "boat" | "airship";

/** A bar that shows `field` out of the field `of`. While that is empty, its maximum is the most that it has been. */
export interface Gauge<Name = string> {
  readonly field: Name;
  readonly of: Name;
  /** It fills as things get worse, as damage does, and shows only with a maximum. */
  readonly rising?: boolean;
  /** The rules can't take a figure past its maximum, so a sheet may not hold one. */
  readonly capped?: boolean;
}

/** The field that holds a gauge's maximum. */
export const maximumOf = (label: Text, { reader }: Field<number, number>) =>
  new Field(reader, "optional", {
    label,
    help: t("The most that it has been, unless said.", "Par défaut, la plus haute valeur atteinte."),
  });

type SheetWith<Id, F extends SheetFields> = Mention & { readonly kind: Id } & Stored<F>;

/** An entity's sheet at one moment. Writing to it through the stage gives a new one. */
export type AnySheet = Mention & { readonly kind: string } & Partial<Stored<typeof COMMON_FIELDS>>;

export interface Kind<Id extends string = string, F extends SheetFields = SheetFields, Name = string> {
  readonly id: Id;
  readonly title: Text;
  readonly fields: F;
  /** A kind with no token is a record, such as a plan or an order: it has a shelf in the workshop, not a place. */
  readonly token?: Token;
  /** The field that names its side. A map gives one colour to all those of a side. */
  readonly team?: Name;
  /** The few fields that play needs, on which a sheet opens. Unless said, the prominent ones. */
  readonly essentials?: readonly Name[];
  readonly gauges?: readonly Gauge<Name>[];
  /** A scene lists the gaps between those of such kinds. */
  readonly races?: boolean;
  /** Its sheets have `WALL_FIELDS`, and those with `points` are the walls of the map. A game has one such kind at most. */
  readonly wall?: Walling<SheetWith<Id, F>, Name>;
  /** It is out of the fight: it leaves the usual acting order, and a summary says that it is down. */
  isOut?(sheet: SheetWith<Id, F>): boolean;
  /** In place of its token's outline. Whoever sees the entity sees this. */
  look?(sheet: SheetWith<Id, F>): Look | undefined;
  /** An overt field whose value its token bears. */
  readonly badge?: Name;
  /** The room that it takes on the map, as a radius in the map's unit. */
  radius?(sheet: SheetWith<Id, F>): number;
  /** The figures that follow from its others until they are overridden, such as a ship's move from its class. */
  follows?(sheet: SheetWith<Id, F>, stage: StageView): Partial<Stored<F>>;
  /** What else changes when the game master writes on it. `before` is undefined for a new sheet. */
  implies?(sheet: SheetWith<Id, F>, before: SheetWith<Id, F> | undefined, stage: StageView): Partial<Stored<F>>;
  /** The figures, gauges aside, whose changes are read out to the table. The others show only in an action's working. */
  readonly stakes?: readonly Name[];
  /** What anyone sees at a glance, such as "out of control". False entries are dropped. */
  conditions?(sheet: SheetWith<Id, F>, stage: StageView): readonly (Wording | false)[];
}

export const essentialsOf = ({ essentials, fields }: Kind): readonly string[] =>
  essentials ?? Object.keys(fields).filter((name) => fields[name]?.isProminent);

export type Sheet<K> = K extends { readonly id: infer Id; readonly fields: infer F extends SheetFields }
  ? SheetWith<Id, F>
  : never;

type WithCommon<F> = F & Omit<typeof COMMON_FIELDS, keyof F>;

/** Every kind also gets a position, a heading, an acting order, a player, `hidden` and `notes`, unless it has its own. */
export function defineKind<const Id extends string, F extends SheetFields>(
  kind: Omit<Kind<Id, WithCommon<NoInfer<F>>, keyof NoInfer<F> & string>, "fields"> & { readonly fields: F },
): Kind<Id, WithCommon<F>> {
  // The first spread sets the order, the game's own fields first; the last lets them win.
  return { ...kind, fields: { ...kind.fields, ...COMMON_FIELDS, ...kind.fields } };
}

import { type Text, t } from "../../text/language.ts";
import type { Wording } from "../../text/phrase.ts";
import type { Field } from "../fields/field.ts";
import { flag, integer, number, text } from "../fields/kinds.ts";
import type { StageView } from "./stage.ts";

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
export const FARTHEST = 1e9;

const COMMON_FIELDS = {
  x: number(t("x", "x"), { min: -FARTHEST, max: FARTHEST, unit: "m" }).optional(),
  y: number(t("y", "y"), { min: -FARTHEST, max: FARTHEST, unit: "m" }).optional(),
  heading: number(t("Heading", "Cap"), { min: -360, max: 360, unit: "degrees" }).optional(),
  turnOrder: integer(t("Acting order", "Ordre d'action"), { max: 10_000 }).optional(),
  hidden: flag(t("Hidden from players", "Caché aux joueurs")),
  notes: text(t("Notes", "Notes"), 10_000).optional(),
};

/** A field that names another entity. Renaming or removing that entity updates it. */
export const reference = (label: Text, ...kinds: string[]) => text(label, LONGEST_NAME).optional().referringTo(kinds);

// Scenes know these two by their names, `aboard` and `driver`, to find a vehicle's occupants.
export const aboard = reference(t("Aboard", "À bord de"), "vehicle");
export const driver = reference(t("Driver", "Conducteur"), "character");

/** How a map draws an entity. */
export type Token = "vehicle" | "person" | "ship" | "planet" | "gun" | "block";

/** A bar that shows `field` out of the field `of`, or else out of the most that it has ever been. */
export interface Gauge {
  readonly field: string;
  readonly of?: string;
  /** It fills as things get worse, as damage does. */
  readonly rising?: boolean;
}

/** An entity's sheet at one moment. Writing to it through the stage gives a new one. */
export type AnySheet = { readonly name: string; readonly kind: string } & Partial<Stored<typeof COMMON_FIELDS>>;

type SheetWith<Id, F extends SheetFields> = { readonly name: string; readonly kind: Id } & Stored<F>;

export interface Kind<Id extends string = string, F extends SheetFields = SheetFields> {
  readonly id: Id;
  readonly title: Text;
  readonly fields: F;
  /** A kind with no token is a record, such as a plan or an order: it has a shelf in the workshop, not a place. */
  readonly token?: Token;
  /** The field that names its side. A map gives one colour to all those of a side. */
  readonly team?: string;
  readonly gauges?: readonly Gauge[];
  /** The room that it takes on the map, as a radius in the map's unit. */
  radius?(sheet: SheetWith<Id, F>): number;
  /** Values that follow from others when a sheet is created, such as a ship's move from its class. */
  complete?(sheet: SheetWith<Id, F>, stage: StageView): Partial<Stored<F>>;
  /** What a game master should see at a glance, such as "out of control". False entries are dropped. */
  conditions?(sheet: SheetWith<Id, F>): readonly (Wording | false)[];
}

export type Sheet<K> = K extends { readonly id: infer Id; readonly fields: infer F extends SheetFields }
  ? SheetWith<Id, F>
  : never;

type WithCommon<F> = F & Omit<typeof COMMON_FIELDS, keyof F>;

/** Every kind also gets a position, a heading, an acting order, `hidden` and `notes`, unless it has its own. */
export function defineKind<const Id extends string, F extends SheetFields>(
  kind: Omit<Kind<Id, WithCommon<NoInfer<F>>>, "fields"> & { readonly fields: F },
): Kind<Id, WithCommon<F>> {
  // The first spread sets the order, the game's own fields first; the last lets them win.
  return { ...kind, fields: { ...kind.fields, ...COMMON_FIELDS, ...kind.fields } };
}

import type { Wording } from "../../text/phrase.ts";
import type { Point } from "../geometry.ts";

export type MarkShape =
  /** An arrow through the points: a path, a skid, a deviation. */
  | { readonly shape: "line"; readonly points: readonly Point[] }
  /** A closed polygon, such as a cone. */
  | { readonly shape: "area"; readonly points: readonly Point[] }
  | { readonly shape: "circle"; readonly centre: Point; readonly radius: number }
  /** A turn on the spot, clockwise from a heading. */
  | { readonly shape: "spin"; readonly centre: Point; readonly from: number; readonly angle: number }
  /** A point of impact, or on a grid its square. */
  | { readonly shape: "spot"; readonly centre: Point };

export type Tone = "info" | "warning" | "danger";

/** Something that a rule describes, for a map to draw. */
export type Mark<Said = Wording> = MarkShape & {
  readonly label: Said;
  readonly tone: Tone;
  /** The entity that it is about: players don't see the marks of a hidden one. */
  readonly owner?: string | undefined;
  /** The entities that lie in it or in its way. Keep their names out of the label, which players may see. */
  readonly touches?: readonly string[] | undefined;
  /** Its tone for a player who sees none of those that it touches. With "none", they don't see it at all. */
  readonly untouched?: Tone | "none" | undefined;
  /** Everyone sees it, whoever took part in its rule. */
  readonly overt?: boolean | undefined;
};

/** The keys of a mark whose tone warns of what is in its way. */
export const warningOf = (touches: readonly string[], calm: Tone, alarm: Tone = "danger") =>
  touches.length > 0 ? { touches, tone: alarm, untouched: calm } : { touches, tone: calm };

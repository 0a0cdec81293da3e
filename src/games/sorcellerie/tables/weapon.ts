import { type Item, t } from "../../../engine/index.ts";
import type { Damage } from "../formulas.ts";
import type { AmmoId } from "./ammo.ts";
import type { Span } from "./cells.ts";

export const DAMAGE_TYPES = {
  blunt: t("blunt", "contondant"),
  slashing: t("slashing", "tranchant"),
  bullet: t("bullet", "balle"),
};

export const CONCEALMENTS = {
  pocket: t("pocket", "poche"),
  jacket: t("jacket", "veste"),
  trenchcoat: t("trench coat", "imperméable"),
  none: t("none", "aucune"),
};

export type DamageType = keyof typeof DAMAGE_TYPES;

/** The printed mark: & may be held in both hands, and 2 must be. */
export type Grip = "" | "&" | "2";

export interface Weapon extends Item {
  readonly damage: Damage;
  readonly type: DamageType;
  readonly grip: Grip;
  readonly encumbrance?: number | undefined;
  readonly cost?: number | undefined;
  readonly concealment?: keyof typeof CONCEALMENTS | undefined;
  /** The limits of the five bands, which a melee weapon lacks. */
  readonly ranges?: readonly number[] | undefined;
  readonly capacity?: Span | undefined;
  /** What it fires unless told otherwise, if that is not standard. */
  readonly ammo?: AmmoId | undefined;
}

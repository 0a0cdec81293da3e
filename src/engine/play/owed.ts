import type { AnySheet, Kind, Sheet } from "./kind.ts";
import type { StageView, Task } from "./stage.ts";

/**
 * A task that a state calls for, such as a roll to regain control. The scene lists it when the state arises, and again
 * each round. It goes when its rule is done, or with the state. One that arises from an override is optional at first.
 */
export interface Debt extends Task {
  /** It is listed only as a round begins, or the phase of this name. */
  readonly begins?: string | undefined;
  /** A new round doesn't bring it back. */
  readonly once?: boolean | undefined;
}

type Debts = Debt | false | undefined | readonly Debt[];

/** What each sheet of a kind calls for. It is asked again when that sheet changes, so it should read no other. */
interface SheetObligation {
  readonly kind: Kind;
  debts(sheet: AnySheet, stage: StageView): Debts;
}

/** What the scene as a whole calls for. `hasChanged` tells the sheets that were written just now. */
interface SceneObligation {
  readonly kind?: undefined;
  debts(stage: StageView, hasChanged: (sheet: AnySheet) => boolean): Debts;
}

export type Obligation = SheetObligation | SceneObligation;

export const owedBy = <K extends Kind>(kind: K, debts: (sheet: Sheet<K>, stage: StageView) => Debts): Obligation =>
  ({ kind, debts }) as SheetObligation;

export const owedByScene = (debts: SceneObligation["debts"]): Obligation => ({ debts });

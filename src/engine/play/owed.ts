import type { AnySheet, Kind, Sheet } from "./kind.ts";
import type { StageView, Task } from "./stage.ts";

/**
 * A task that a state calls for, such as a roll to regain control. The scene lists it when the state arises, and again
 * each round. It goes when its rule is done, or with the state. One that arises from an override is optional at first.
 */
export interface Debt extends Task {
  /** It is listed only as a round begins, or the phase of this name. */
  readonly begins?: string | undefined;
}

type Debts = Debt | false | undefined | readonly Debt[];

/** What each sheet of a kind calls for. It is asked again when that sheet changes, so it should read no other. */
interface SheetObligation {
  readonly kind: Kind;
  debts(sheet: AnySheet, stage: StageView): Debts;
}

export type Before = <S extends AnySheet>(sheet: S) => S;

/** What the scene as a whole calls for. `before` gives a sheet as it was ahead of what has just happened. */
interface SceneObligation {
  readonly kind?: undefined;
  debts(stage: StageView, before: Before): Debts;
}

export type Obligation = SheetObligation | SceneObligation;

export const owedBy = <K extends Kind>(kind: K, debts: (sheet: Sheet<K>, stage: StageView) => Debts): Obligation =>
  ({ kind, debts }) as SheetObligation;

export const owedByScene = (debts: SceneObligation["debts"]): Obligation => ({ debts });

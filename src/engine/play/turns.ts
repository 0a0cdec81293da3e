import type { Card } from "../../chance/cards.ts";
import { type Text, t } from "../../text/language.ts";
import { foldCase } from "../../text/names.ts";
import { text } from "../fields/kinds.ts";
import { type AnySheet, LONGEST_NAME } from "./kind.ts";
import type { Call, StageView } from "./stage.ts";

/** A place in the acting order, as a game gives it. */
export interface Place {
  readonly sheet: AnySheet;
  readonly cards?: readonly Card[];
  /** Neighbours in the order that have the same side act together. */
  readonly side?: string | undefined;
  /** The game itself knows that it has nothing left to do. */
  readonly isSpent?: boolean;
  /** No turn comes to it yet: it has no cards, or the phase has no turns. */
  readonly isIdle?: boolean;
}

export interface Order {
  /** Those who act, first to last. */
  readonly places: readonly Place[];
  /** It was rolled, dealt or set, so acting out of turn is irregular. */
  readonly binds: boolean;
}

export interface Turns {
  /** For players, it is asked of what they see. */
  order(stage: StageView): Order;
  /** The rule that rolls the order, to be offered beside it. */
  readonly roll?: string;
  /** The rule that ends a turn, where the game keeps count of them itself. */
  end?(sheet: AnySheet): Call;
  /** In place of "End turn", where a round is itself called a turn. */
  readonly endName?: Text;
}

const LAST = Number.MAX_SAFE_INTEGER;

/** The game master's order: by `turnOrder`, then as added. */
export const asSet = <S extends AnySheet>(sheets: readonly S[]): S[] =>
  sheets.toSorted((first, second) => (first.turnOrder ?? LAST) - (second.turnOrder ?? LAST));

export const isSet = ({ turnOrder }: AnySheet): boolean => turnOrder !== undefined;

/** For a binding's `turn`. */
export const ofActor = ({ actor }: { readonly actor: AnySheet | undefined }) => actor;

export const sideField = text(t("Side", "Camp"), LONGEST_NAME).optional().overt();

/** Equal for sides that differ only by case, accents or spaces. */
export const sideKey = (side: string): string => foldCase(side).trim().replace(/\s+/g, " ");

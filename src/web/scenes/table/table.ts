import { createContext, use } from "react";
import type { Point } from "../../../engine/geometry.ts";
import type { Mark } from "../../../engine/play/marks.ts";
import type { Call } from "../../../engine/play/stage.ts";
import type { Action, Blocked, Command, MasterView, Scene } from "../../../scenes.ts";
import type { Wording } from "../../../text/phrase.ts";
import type { Refusal } from "../../../text/refusal.ts";
import { SavedStore, Store } from "../../app/store.ts";
import type { Piece } from "../map/pieces.ts";
import type { Plan } from "../plan/use-plan.ts";
import type { Focus, Panel } from "./address.ts";
import type { Seat } from "./seat.ts";

export type DiceMode = "roll" | "own";

/** Whether the scene rolls, or asks for the game master's own dice and cards. */
export const diceMode = new SavedStore<DiceMode>("scene-dice", (found) => (found === "own" ? found : "roll"));

/** Whether the game master rolls behind the screen. It isn't saved, so that no later evening starts that way. */
export const rollsInSecret = new Store(false);

/** Time and turns go by in front of everyone. */
export const screened = (action: Action): Action =>
  rollsInSecret.get() && action.type !== "next" && action.type !== "done" ? { ...action, secret: true } : action;

/** Each roll goes by its roller's choice, unless a form's button asks for every die by hand. */
export function withDice(action: Action, pressed: DiceMode | undefined): Action {
  if (action.dice !== undefined) return action;
  if (pressed === "own") return { ...action, dice: [], cards: [] };
  return { masterDice: (pressed ?? diceMode.get()) === "own" ? "physical" : "rolled", ...action };
}

/** A rule being prepared in a form. */
export interface Composing {
  readonly call: Call;
  /** What is due that it answers. Its number in the list may change while the form is open. */
  readonly taskId?: number | undefined;
  /** Why it could not be resolved at once. */
  readonly refusal?: Refusal | undefined;
}

/** An action that waits for the game master to overrule what stands against it. */
export interface Disputed {
  readonly action: Action;
  readonly reasons: readonly Wording[];
}

/** What every part of the game master's screen sees and can do. */
export interface Table {
  readonly seat: Seat;
  readonly view: MasterView;
  /** That of the view. */
  readonly scene: Scene;
  /** All but the walls. */
  readonly pieces: readonly Piece[];
  readonly panel: Panel;
  readonly actor: Piece | undefined;
  readonly target: Piece | undefined;
  /** Given while several are being selected. */
  readonly group: readonly Piece[] | undefined;
  readonly spot: Focus["spot"];
  readonly plan: Plan;
  readonly composing: Composing | undefined;
  /** What the last action had to leave due. */
  readonly blocked: readonly Blocked[];
  /** The name of what waits for a place on the map. */
  readonly placing: string | undefined;
  /** The action that waits for physical dice. */
  readonly drawing: Action | undefined;
  readonly disputed: Disputed | undefined;
  /** What the rule in the form would do. */
  readonly previewed: Store<readonly Mark[] | undefined>;
  /** What the rule under the pointer would do. */
  readonly glimpsed: Store<readonly Mark[] | undefined>;
  /** Replaces the selection, and closes any form. */
  focusOn(focus: Focus): void;
  showPanel(panel: Panel): void;
  /** A tap on a token, or on a wall's `spot`: the actor, then the target. */
  pick(name: string, spot?: Point): void;
  compose(composing: Composing | undefined): void;
  place(name: string | undefined): void;
  /** Makes a change, and gives its refusal for a form to show. */
  edit(command: Command): Promise<Refusal | undefined>;
  /** Makes a change, and tells of its refusal in passing. */
  change(command: Command): void;
  /** Resolves an action, asking for dice or inputs where it must. It gives back a refusal that no new form can show. */
  play(action: Action, dice?: DiceMode): Promise<Refusal | undefined>;
  stopDrawing(): void;
  /** Does what was objected to, or with nothing lets it go. */
  overrule(action: Action | undefined): void;
  undo(): void;
  redo(): void;
}

export const TableContext = createContext<Table | undefined>(undefined);

export function useTable(): Table {
  const table = use(TableContext);
  if (!table) throw new Error("There is no table here.");
  return table;
}

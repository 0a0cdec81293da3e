import type { Acted, Command, MasterView } from "../../../scenes.ts";
import type { Store } from "../../app/store.ts";
import type { Shelf } from "../map/shelf.ts";

/** The game master's place at a table, wherever its log is kept. The screen changes a scene in no other way. */
export interface Seat {
  readonly id: string;
  /** Of its screen, in the app's addresses. */
  readonly path: readonly string[];
  /** The id of the scene that it is turned to, if it doesn't follow the current one. */
  readonly aside?: number;
  /** Its dice are rolled elsewhere, so this screen can't foretell them. */
  readonly isHosted?: boolean;
  readonly view: Pick<Store<MasterView>, "get" | "subscribe">;
  readonly pictures: Shelf;
  /** Commands take effect in the order sent. It settles once `view` shows the result, and rejects with a refusal. */
  dispatch(command: Command): Promise<Omit<Acted, "scene">>;
}

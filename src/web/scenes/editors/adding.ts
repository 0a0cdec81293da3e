import { type Action, readerOf } from "../../../scenes.ts";
import type { Refusal } from "../../../text/refusal.ts";
import type { Table } from "../table/table.ts";

/** Adds one sheet or several, selects them, and asks for their place. `onAdded` comes first, for a dialog to close. */
export async function addAndPlace(
  { seat, edit, focusOn, place }: Table,
  action: Action & { type: "add" },
  onAdded?: () => void,
): Promise<Refusal | undefined> {
  const refusal = await edit(action);
  if (refusal) return refusal;
  const { scene, latest } = seat.view.get();
  const stage = readerOf(scene);
  const names = latest.flatMap(({ changes }) => changes.flatMap((change) => (change.op === "add" ? change.name : [])));
  const first = stage.lookUp(names[0]);
  onAdded?.();
  if (!first || !scene.kit.kind(first.kind).token) return undefined;
  focusOn(names.length > 1 ? { panel: "play", group: names } : { panel: "play", actor: first.name });
  if (!stage.placeOf(first)) place(first.name);
  return undefined;
}

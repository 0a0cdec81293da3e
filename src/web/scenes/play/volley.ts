import type { Call } from "../../../engine/play/stage.ts";
import { hindranceTo, mayReact, readerOf, type Scene, usualAttack } from "../../../scenes.ts";
import { phrase, type Wording } from "../../../text/phrase.ts";
import { toast } from "../../ui/toast.tsx";
import type { Table } from "../table/table.ts";

const HELD = phrase("Did not fire: {names}", "Pas de tir pour {names}");

export interface Shot {
  /** As it was selected: the call may be its driver's. */
  readonly name: string;
  readonly call: Call;
  /** Why it can't be made now. */
  readonly reasons: readonly Wording[];
}

export const isFree = ({ reasons }: Shot): boolean => reasons.length === 0;

/** The usual attacks that these have on a target. */
export const shotsAt = (scene: Scene, names: readonly string[], target: string): Shot[] =>
  names.flatMap((name) => {
    const call = names.includes(target) ? undefined : usualAttack(scene, name, target);
    return call ? { name, call, reasons: hindranceTo(scene, { type: "do", ...call })?.reasons ?? [] } : [];
  });

/** Those who can fire do, to the end of what follows. If none can, the game master is asked to overrule. */
export async function fire(
  { scene, seat, play, focusOn }: Table,
  shots: readonly Shot[],
  target: string,
  anyway = false,
) {
  const firing = !anyway && shots.some(isFree) ? shots.filter(isFree) : shots;
  const [first, second] = firing;
  if (!first) return;
  // A player's dodge is theirs to choose, from the rules between the two.
  if (shots.length === 1 && readerOf(scene).named(target).player && mayReact(scene, first.call))
    return focusOn({ panel: "play", actor: first.name, target });
  const actors = firing.map(({ name }) => name);
  await play({ ...(second ? { type: "volley", actors, target } : { type: "do", ...first.call }), chain: true, anyway });
  const names = shots.flatMap(({ name }) => (actors.includes(name) ? [] : name));
  if (names.length > 0 && seat.view.get().scene !== scene) toast(HELD({ names }));
}

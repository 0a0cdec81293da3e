import { drawnIn } from "../../engine/present.ts";
import { respond } from "../../engine/response.ts";
import { type Action, entriesOf, type Scene } from "../../scenes.ts";
import type { Lang } from "../../text/language.ts";
import { own } from "../../text/names.ts";
import { phrase, render } from "../../text/phrase.ts";
import { letterOf } from "./parties.ts";

/** How many ride with the driver, by the name of their carrier. */
export type Passengers = Readonly<Record<string, number>>;

export const MOST_PASSENGERS = 20;

const passenger = phrase("Passenger {number} of {letter}", "Passager {number} de {letter}");

/** Passengers board as their carrier joins, so that whatever befalls its occupants befalls them. */
export function withPassengers(kit: Scene["kit"], actions: readonly Action[], counts: Passengers, lang: Lang) {
  return actions.flatMap((action): Action[] => {
    if (action.type !== "add" || !action.name || !action.kind) return [action];
    const carrier = action.name;
    const kind = kit.link(action.kind, "pilot")?.kinds[0];
    const link = kind && kit.link(kind, "carrier");
    if (!link) return [action];
    const boarding = Array.from({ length: own(counts, carrier) ?? 0 }, (_, place): Action => {
      const name = render(passenger({ number: place + 1, letter: letterOf(carrier) }), lang);
      return { type: "add", name, kind, fields: { [link.field]: carrier } };
    });
    return [action, ...boarding];
  });
}

/** The parties for which a rule has had something for each occupant. For any other, a passenger changes nothing. */
export function carriersIn(scene: Scene): string[] {
  const names = entriesOf(scene).flatMap(({ played }) => {
    if (!played?.actor) return [];
    const again = respond(scene.kit.rulebook, { ...played.request, ...drawnIn(played.draws) });
    return "next" in again && again.next.some(({ subject }) => subject === "occupants") ? played.actor : [];
  });
  return [...new Set(names)];
}

import { received } from "../../../live/refusals.ts";
import { type Command, type MasterView, masterView, Objected, obey, type Scene } from "../../../scenes.ts";
import { Refusal } from "../../../text/refusal.ts";
import { attempt } from "../../app/attempt.ts";
import type { Seat } from "../../scenes/table/seat.ts";
import type { Connection } from "../connection.ts";

/** The game master's seat at a hosted table. `first` is the copy of its file, once that has come. */
export function liveSeat({ secret, place, copy, pictures }: Connection, first: Scene): Seat {
  let view = masterView(first);
  function get(): MasterView {
    const scene = copy.scene.get() ?? first;
    if (scene !== view.scene) view = masterView(scene);
    return view;
  }

  /** A refusal crosses the network without its class, so the copy tells whether it can be overruled. */
  function classed(error: unknown, command: Command): unknown {
    const here = error instanceof Refusal && error.code === "not-allowed" && attempt(() => obey(get().scene, command));
    return here instanceof Objected ? here : error;
  }

  return {
    // What a seat's id names is kept in the browser, where the secret has no business.
    id: `hosted-${first.file.title}`,
    path: ["live", secret],
    isHosted: true,
    pictures,
    view: { get, subscribe: copy.scene.subscribe },
    async dispatch(command) {
      const answer = await place.request(command).catch((error) => Promise.reject(classed(error, command)));
      const { entries: [from, to] = [0, 0], blocked = [], warnings = [] } = answer;
      return {
        entries: get().scene.file.log.slice(from, to),
        blocked: blocked.map((left) => ({ ...left, refusal: received(left.refusal) })),
        warnings,
      };
    },
  };
}

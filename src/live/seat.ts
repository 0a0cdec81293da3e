import type { Action, PlayerView } from "../scenes.ts";
import { type Lang, t } from "../text/language.ts";
import { phrase } from "../text/phrase.ts";
import { Refusal } from "../text/refusal.ts";
import { readLink } from "./link.ts";
import { Place } from "./place.ts";

/** A place at a live table: a player's, the room's screen's or the game master's. */
export interface Seat {
  /** What this seat may know, as `viewFor` shapes it. */
  readonly view: PlayerView;
  /** False while it is getting back to its host, which it does by itself. */
  readonly online: boolean;
  /** Calls `listener` when `view` or `online` changes, and gives the function that stops this. */
  subscribe(listener: (view: PlayerView) => void): () => void;
  /** Settles once the action is saved and `view` shows it. It waits through a reconnection, and rejects with a refusal. */
  send(action: Action | { readonly type: "undo" | "redo" }): Promise<void>;
  close(): void;
}

export interface JoinOptions {
  /** Of the view. */
  readonly lang?: Lang | undefined;
  /** With an invitation: the name to ask a seat for. `join` then waits for the game master. */
  readonly name?: string | undefined;
}

const say = {
  unreachable: phrase("No Fracas host answers at {base}.", "Aucun hôte Fracas ne répond à l'adresse {base}."),
  noName: t(
    "This link is an invitation: give the name to ask a seat for.",
    "Ce lien est une invitation : indiquez le nom pour lequel demander une place.",
  ),
};

declare function queueMicrotask(work: () => void): void;

function seatAt(place: Place): Seat {
  const view = () => place.get().view as PlayerView;
  return {
    get view() {
      return view();
    },
    get online() {
      return place.get().online;
    },
    subscribe(listener) {
      let last = place.get();
      return place.subscribe(() => {
        const [before, now] = [last, place.get()];
        last = now;
        if (now.ending || (now.view === before.view && now.online === before.online)) return;
        try {
          listener(view());
        } catch (error) {
          // Reported as the listener's own, so that the seat still takes the rest of its message.
          queueMicrotask(() => {
            throw error;
          });
        }
      });
    },
    send: async (action) => void (await place.request(action)),
    close: () => place.close(),
  };
}

/** Gives the seat, or for an invitation the secret of the one that the game master grants. */
function arrival(place: Place, base: string, name: string | undefined): Promise<Seat | string> {
  return new Promise((resolve, reject) => {
    let hasAsked = false;
    const stop = place.subscribe(() => {
      const { view, admitted, standing, online, ending } = place.get();
      const found = admitted ?? (view && seatAt(place));
      if (found) {
        stop();
        resolve(found);
      } else if (ending || !standing) reject(ending ?? new Refusal("unavailable", say.unreachable({ base })));
      else if (name === undefined) reject(new Refusal("bad-input", say.noName, { field: "name", missing: true }));
      else if (online && !hasAsked) place.request({ type: "ask", name }).catch(reject);
      hasAsked = online;
    });
  });
}

export async function joinWith(WebSocket: unknown, link: string, options: JoinOptions = {}): Promise<Seat> {
  const { base, secret } = readLink(link);
  const place = new Place(link, { lang: options.lang, WebSocket });
  const found = await arrival(place, base, options.name).catch((error) => {
    place.close();
    throw error;
  });
  if (typeof found !== "string") return found;
  place.close();
  return joinWith(WebSocket, link.replace(secret, found), options);
}

import type { Order } from "../live/protocol.ts";
import { playersIn, type Scene } from "../scenes.ts";
import { t } from "../text/language.ts";
import { phrase } from "../text/phrase.ts";
import { quote } from "../text/quote.ts";
import { Refusal } from "../text/refusal.ts";
import { webhookFrom } from "./discord/webhook.ts";
import type { Room } from "./room.ts";
import { newSecret, type Seating, seatOf, withoutSeat, withSeatsFor } from "./seating.ts";
import type { Signal } from "./store.ts";

const say = {
  gone: t("That person is no longer waiting.", "Cette personne n'attend plus."),
  noSeat: phrase("{player} has no seat here.", "{player} n'a pas de place ici."),
};

/** What the game master's order makes of the seating, and whom to tell once that is kept. */
export function obeyOrder(
  { seating, guests }: Room,
  scene: Scene,
  order: Order,
): { seating: Seating; signal?: Signal } {
  switch (order.type) {
    case "pause":
      return { seating: { ...seating, paused: order.paused } };
    case "channel": {
      const { url, lang = "en" } = order;
      const begun = { id: newSecret(), lang, from: scene.file.cursor, stopped: false };
      return { seating: { ...seating, channel: url === null ? undefined : { ...begun, url: webhookFrom(url) } } };
    }
    case "revoke":
      if ("link" in order) return { seating: { ...seating, [order.link]: newSecret() } };
      if (!seatOf(seating, order.player)) throw new Refusal("bad-input", say.noSeat({ player: quote(order.player) }));
      // Whoever still has a character gets a new link.
      return { seating: withSeatsFor(withoutSeat(seating, order.player), playersIn(scene)) };
    default: {
      const { guest } = order;
      const player = guests.find(({ id }) => id === guest)?.name;
      if (player === undefined) throw new Refusal("not-allowed", say.gone);
      if (order.type === "turn-away") return { seating, signal: { guest } };
      return { seating: withSeatsFor(seating, [player]), signal: { guest, player } };
    }
  }
}

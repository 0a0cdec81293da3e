import { linkTo } from "../live/link.ts";
import { CLOSED, type Company, type Order, type Standing, type ToSeat } from "../live/protocol.ts";
import { t } from "../text/language.ts";
import { phrase } from "../text/phrase.ts";
import { quote } from "../text/quote.ts";
import { Refusal } from "../text/refusal.ts";
import type { Device } from "./device.ts";
import { HOST_LIMITS } from "./limits.ts";
import { newSecret, type Pass, passesOf, type Seating, seatOf, withoutSeat, withSeatsFor } from "./seating.ts";

const TRY_AGAIN_LATER = 1013;

const say = {
  crowded: t(
    "Too many people are waiting for a seat. Try again in a moment.",
    "Trop de monde attend une place. Réessayez dans un instant.",
  ),
  gone: t("That person is no longer waiting.", "Cette personne n'attend plus."),
  noSeat: phrase("{player} has no seat here.", "{player} n'a pas de place ici."),
};

export interface Premises {
  /** The app's address, as a phone can reach it. */
  base(): string;
  keep(seating: Seating): Promise<void>;
  /** Those whom the campaign names. Each always has a seat. */
  players(): readonly string[];
}

/** Who has a seat at a table, who is there, and who waits at the door. */
export class Room {
  seating: Seating;
  readonly devices = new Set<Device>();
  readonly #premises: Premises;
  readonly #guests = new Map<Device, { id: number; name: string }>();
  #lastGuest = 0;

  constructor(seating: Seating, premises: Premises) {
    [this.seating, this.#premises] = [seating, premises];
  }

  get company(): Company {
    const { invite, screen, seats } = this.seating;
    const base = this.#premises.base();
    const linkOf = (secret: string) => ({ link: linkTo(base, secret), connected: this.#on(secret).length });
    return {
      invite: linkTo(base, invite),
      screen: linkOf(screen),
      seats: seats.map(({ player, secret }) => ({ player, ...linkOf(secret) })),
      guests: Array.from(this.#guests.values(), (guest) => ({
        ...guest,
        seat: seatOf(this.seating, guest.name)?.player,
      })),
    };
  }

  standingOf({ role, player }: Pass): Standing {
    return { role, player, paused: this.seating.paused };
  }

  /** A device that is back replaces the connection that it left, which may still look open. */
  enter(device: Device): void {
    const others = this.#on(device.pass.secret);
    const most = device.pass.role === "guest" ? HOST_LIMITS.visitors : HOST_LIMITS.devices;
    const idlest = others.length >= most ? others.find((other) => !this.#guests.has(other)) : undefined;
    const replaced = others.find(({ greeting }) => greeting.id === device.greeting.id) ?? idlest;
    if (replaced) this.#drop(replaced, TRY_AGAIN_LATER);
    this.devices.add(device);
  }

  leave(device: Device): void {
    this.#drop(device);
    this.tellMasters();
  }

  ask(device: Device, name: string): void {
    const id = this.#guests.get(device)?.id;
    if (id === undefined && this.#guests.size >= HOST_LIMITS.guests) throw new Refusal("too-large", say.crowded);
    // A new number, so that the game master admits the name that they have read.
    this.#guests.set(device, { id: ++this.#lastGuest, name: name.trim() });
    this.tellMasters();
  }

  async obey(order: Order): Promise<void> {
    const { seating } = this;
    if (order.type === "pause") {
      await this.#become({ ...seating, paused: order.paused });
      for (const device of this.devices) device.send({ standing: this.standingOf(device.pass) });
    } else if (order.type !== "revoke") {
      await this.#answerGuest(order);
    } else if ("link" in order) {
      await this.#become({ ...seating, [order.link]: newSecret() });
    } else {
      if (!seatOf(seating, order.player)) throw new Refusal("bad-input", say.noSeat({ player: quote(order.player) }));
      await this.seatPlayers(withoutSeat(seating, order.player));
    }
  }

  seatPlayers(seating = this.seating): Promise<void> {
    return this.#become(withSeatsFor(seating, this.#premises.players()));
  }

  tell(message: ToSeat, isFor: (pass: Pass) => boolean): void {
    for (const device of this.devices) if (isFor(device.pass)) device.send(message);
  }

  tellMasters(): void {
    if (this.#on(this.seating.master).length > 0) this.tell({ company: this.company }, ({ role }) => role === "master");
  }

  async #answerGuest({ type, guest: id }: Order & { guest: number }): Promise<void> {
    const [device, guest] = [...this.#guests].find(([, one]) => one.id === id) ?? [];
    if (!device || !guest) throw new Refusal("not-allowed", say.gone);
    if (type === "admit") {
      await this.#become(withSeatsFor(this.seating, [guest.name]));
      device.send({ admitted: seatOf(this.seating, guest.name)?.secret });
      this.#guests.delete(device);
    } else this.#drop(device, CLOSED.turnedAway);
    this.tellMasters();
  }

  async #become(seating: Seating): Promise<void> {
    if (seating === this.seating) return;
    await this.#premises.keep(seating);
    this.seating = seating;
    const valid = new Set(passesOf(seating).map(({ secret }) => secret));
    for (const device of this.devices) if (!valid.has(device.pass.secret)) this.#drop(device, CLOSED.unknownLink);
    this.tellMasters();
  }

  #drop(device: Device, code?: number): void {
    device.close(code);
    this.devices.delete(device);
    this.#guests.delete(device);
  }

  #on(secret: string): Device[] {
    return [...this.devices].filter(({ pass }) => pass.secret === secret);
  }
}

import { randomInt } from "node:crypto";
import { linkTo } from "../live/link.ts";
import { CLOSED, type Company, type Standing, type ToSeat } from "../live/protocol.ts";
import { t } from "../text/language.ts";
import { Refusal } from "../text/refusal.ts";
import type { Device } from "./device.ts";
import { HOST_LIMITS } from "./limits.ts";
import { type Pass, passesOf, type Seating, seatOf, tagOf } from "./seating.ts";
import type { Peers, Presence, Signal } from "./store.ts";

const TRY_AGAIN_LATER = 1013;

const CROWDED = t(
  "Too many people are waiting for a seat. Try again in a moment.",
  "Trop de monde attend une place. Réessayez dans un instant.",
);

/** Who is at a table, and who waits at its door. */
export class Room {
  seating: Seating;
  readonly devices = new Set<Device>();
  /** The app's address, as a phone can reach it. */
  readonly #base: () => string;
  readonly #peers: Peers | undefined;
  readonly #guests = new Map<Device, { id: number; name: string }>();
  #elsewhere: readonly Presence[] = [];

  constructor(seating: Seating, base: () => string, peers: Peers | undefined) {
    [this.seating, this.#base, this.#peers] = [seating, base, peers];
  }

  get company(): Company {
    const { invite, screen, seats, channel } = this.seating;
    const [base, everywhere] = [this.#base(), [this.#presence, ...this.#elsewhere]];
    const linkOf = (secret: string) => ({
      link: linkTo(base, secret),
      connected: everywhere.reduce((sum, { connected }) => sum + (connected[tagOf(secret)] ?? 0), 0),
    });
    return {
      invite: linkTo(base, invite),
      screen: linkOf(screen),
      seats: seats.map(({ player, secret }) => ({ player, ...linkOf(secret) })),
      guests: this.guests.map((guest) => ({ ...guest, seat: seatOf(this.seating, guest.name)?.player })),
      channel: channel && (channel.stopped ? "stopped" : "posting"),
    };
  }

  get guests(): Presence["guests"] {
    return [...this.#guests.values(), ...this.#elsewhere.flatMap(({ guests }) => guests)];
  }

  standingOf({ role, player }: Pass): Standing {
    return { role, player, paused: this.seating.paused };
  }

  /** A device that is back replaces the connection that it left, which may still look open. */
  enter(device: Device): void {
    const others = [...this.devices].filter(({ pass }) => pass.secret === device.pass.secret);
    const most = device.pass.role === "guest" ? HOST_LIMITS.visitors : HOST_LIMITS.devices;
    const idlest = others.length >= most ? others.find((other) => !this.#guests.has(other)) : undefined;
    const replaced = others.find(({ greeting }) => greeting.id === device.greeting.id) ?? idlest;
    if (replaced) this.#drop(replaced, TRY_AGAIN_LATER);
    this.devices.add(device);
    this.#announce();
  }

  leave(device: Device): void {
    this.#drop(device);
    this.#announce();
  }

  ask(device: Device, name: string): void {
    if (!this.#guests.has(device) && this.guests.length >= HOST_LIMITS.guests) throw new Refusal("too-large", CROWDED);
    // A new number, so that the game master admits the name that they have read.
    this.#guests.set(device, { id: randomInt(2 ** 47), name: name.trim() });
    this.#announce();
  }

  reseat(seating: Seating): void {
    const [wasPaused, valid] = [this.seating.paused, new Set(passesOf(seating).map(({ secret }) => secret))];
    this.seating = seating;
    for (const device of this.devices) {
      if (!valid.has(device.pass.secret)) this.#drop(device, CLOSED.unknownLink);
      else if (seating.paused !== wasPaused) device.send({ standing: this.standingOf(device.pass) });
    }
    this.#announce();
  }

  /** To the devices of every process. */
  signal(signal: Signal): void {
    this.#peers?.signal(signal);
    this.pass(signal);
  }

  /** To those of this one. */
  pass(signal: Signal): void {
    if ("pointed" in signal) {
      this.#tell(signal, ({ role }) => role !== "guest");
      return;
    }
    const [device] = [...this.#guests].find(([, { id }]) => id === signal.guest) ?? [];
    if (!device) return;
    if (signal.player === undefined) this.#drop(device, CLOSED.turnedAway);
    else device.send({ admitted: seatOf(this.seating, signal.player)?.secret });
    this.#guests.delete(device);
    this.#announce();
  }

  hearOf(elsewhere: readonly Presence[]): void {
    this.#elsewhere = elsewhere;
    this.#tellMasters();
  }

  get #presence(): Presence {
    const connected: Record<string, number> = {};
    for (const tag of Array.from(this.devices, ({ pass }) => tagOf(pass.secret)))
      connected[tag] = (connected[tag] ?? 0) + 1;
    return { connected, guests: [...this.#guests.values()] };
  }

  #announce(): void {
    this.#peers?.present(this.#presence);
    this.#tellMasters();
  }

  #tellMasters(): void {
    const isMaster = ({ role }: Pass) => role === "master";
    if ([...this.devices].some(({ pass }) => isMaster(pass))) this.#tell({ company: this.company }, isMaster);
  }

  #tell(message: ToSeat, isFor: (pass: Pass) => boolean): void {
    for (const device of this.devices) if (isFor(device.pass)) device.send(message);
  }

  #drop(device: Device, code?: number): void {
    device.close(code);
    this.devices.delete(device);
    this.#guests.delete(device);
  }
}

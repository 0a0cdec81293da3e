import { createHash, randomBytes } from "node:crypto";
import type { Role } from "../live/protocol.ts";
import { entityKey } from "../scenes.ts";
import type { Lang } from "../text/language.ts";

/** A chat channel that follows the game, from the entry at `from`. `id` changes with each address that is pasted. */
export interface Channel {
  readonly id: string;
  readonly url: string;
  readonly lang: Lang;
  readonly from: number;
  /** Discord no longer knows the address. */
  readonly stopped: boolean;
}

/** The secrets of a table's links and channel. They are kept apart from its scene, so that no log or export can hold one. */
export interface Seating {
  readonly master: string;
  readonly screen: string;
  readonly invite: string;
  readonly seats: readonly { readonly player: string; readonly secret: string }[];
  readonly paused: boolean;
  readonly channel?: Channel | undefined;
}

/** What a link opens. */
export interface Pass {
  readonly secret: string;
  readonly role: Role;
  readonly player?: string | undefined;
}

/** Limits are wider for the game master. */
export const rankOf = (pass: Pass | undefined) => (pass?.role === "master" ? "master" : "others");

/** 144 bits. */
export const newSecret = (): string => randomBytes(18).toString("base64url");

export const SECRET_SHAPE = /^[\w-]{22,}$/;

/** Secrets are looked up by this, so that the time taken tells nothing of them. */
export const digestOf = (secret: string): string => createHash("sha256").update(secret).digest("base64");

/** Tells links apart, and opens none. */
export const tagOf = (secret: string): string => digestOf(secret).slice(0, 8);

export const newSeating = (): Seating => ({
  master: newSecret(),
  screen: newSecret(),
  invite: newSecret(),
  seats: [],
  paused: false,
});

export const passesOf = ({ master, screen, invite, seats }: Seating): Pass[] => [
  { role: "master", secret: master },
  { role: "screen", secret: screen },
  { role: "guest", secret: invite },
  ...seats.map((seat): Pass => ({ role: "player", ...seat })),
];

export const seatOf = ({ seats }: Pick<Seating, "seats">, name: string) =>
  seats.find(({ player }) => entityKey(player) === entityKey(name));

/** The same seating, if each of them has a seat already. */
export function withSeatsFor(seating: Seating, players: readonly string[]): Seating {
  const seats = [...seating.seats];
  for (const player of players) if (!seatOf({ seats }, player)) seats.push({ player, secret: newSecret() });
  return seats.length > seating.seats.length ? { ...seating, seats } : seating;
}

export const withoutSeat = (seating: Seating, player: string): Seating => ({
  ...seating,
  seats: seating.seats.filter((seat) => seat !== seatOf(seating, player)),
});

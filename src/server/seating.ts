import { createHash, randomBytes } from "node:crypto";
import type { Role } from "../live/protocol.ts";
import { entityKey } from "../scenes.ts";

/** The secrets of a table's links. They are kept apart from its scene, so that no log or export can hold one. */
export interface Seating {
  readonly master: string;
  readonly screen: string;
  readonly invite: string;
  readonly seats: readonly { readonly player: string; readonly secret: string }[];
  readonly paused: boolean;
}

/** What a link opens. */
export interface Pass {
  readonly secret: string;
  readonly role: Role;
  readonly player?: string | undefined;
}

/** 144 bits. */
export const newSecret = (): string => randomBytes(18).toString("base64url");

/** Secrets are looked up by this, so that the time taken tells nothing of them. */
export const digestOf = (secret: string): string => createHash("sha256").update(secret).digest("base64");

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

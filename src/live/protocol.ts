import type { Point } from "../ground/segments.ts";
import type { Command, Delta, DueTask } from "../scenes.ts";
import type { Lang, Text } from "../text/language.ts";
import type { Patch } from "./patch.ts";
import type { SentRefusal } from "./refusals.ts";

// What a host and its seats say to each other, as JSON over one WebSocket. docs/live-protocol.md describes it.

/** Offered as the first subprotocol, with the link's secret as the second. */
export const PROTOCOL = "fracas.1";
export const SOCKET_PATH = "live";
export const PICTURES_PATH = "live/pictures/";
export const TABLES_PATH = "live/tables";

/** A host that has been silent this long says `{}`, since a socket doesn't notice a cut. */
export const BEAT_MS = 2000;

/** Close codes after which there is no point in trying again. */
export const CLOSED = { unknownLink: 4401, turnedAway: 4403, otherRelease: 4426 } as const;

/** The most that one message to the host may hold, in bytes. */
export const LARGEST_MESSAGE = { master: 8_000_000, others: 16_000 };

export type Role = "master" | "player" | "screen" | "guest";

/** What a link is, and may do now. */
export interface Standing {
  readonly role: Role;
  readonly player?: string | undefined;
  readonly paused: boolean;
}

export interface SeatLink {
  readonly link: string;
  /** How many devices. */
  readonly connected: number;
}

/** Who is at the table, for the game master. */
export interface Company {
  readonly invite: string;
  readonly screen: SeatLink;
  readonly seats: readonly (SeatLink & { readonly player: string })[];
  /** Those who wait. With `seat`, they ask for one that is already somebody's. */
  readonly guests: readonly { readonly id: number; readonly name: string; readonly seat?: string | undefined }[];
  /** Of the chat channel that follows the game, if any. Its address stays on the host. */
  readonly channel?: "posting" | "stopped" | undefined;
}

/** What the game master asks of the table itself. `revoke` takes a player's name, or one of the two shared links. */
export type Order =
  | { readonly type: "admit" | "turn-away"; readonly guest: number }
  | { readonly type: "revoke"; readonly player: string }
  | { readonly type: "revoke"; readonly link: "screen" | "invite" }
  | { readonly type: "pause"; readonly paused: boolean }
  /** A Discord webhook's address, or null for none. */
  | { readonly type: "channel"; readonly url: string | null; readonly lang?: Lang | undefined };

export type Request =
  Command | Order | ({ readonly type: "point" } & Point) | { readonly type: "ask"; readonly name: string };

/** A device numbers its requests from 1, and sends one again until it is answered. */
export interface ToHost {
  readonly n: number;
  readonly request: Request;
}

export interface Answer {
  readonly n: number;
  readonly refusal?: SentRefusal | undefined;
  /** For the game master: where the entries done, undone or redone are in the log, and what had to be left due. */
  readonly entries?: readonly [from: number, to: number] | undefined;
  readonly blocked?: readonly { readonly task: DueTask; readonly refusal: SentRefusal }[] | undefined;
  readonly warnings?: readonly Text[] | undefined;
}

/** The game master's screen follows the file itself: first its text in pieces, then what changes. */
export type FileNews =
  | { readonly piece: string; readonly first: boolean }
  | { readonly revision: string; readonly deltas: readonly Delta[] };

export type Pointed = Point & { readonly player?: string | undefined };

export interface ToSeat {
  readonly standing?: Standing | undefined;
  readonly company?: Company | undefined;
  readonly view?: Patch | undefined;
  readonly file?: FileNews | undefined;
  readonly pointed?: Pointed | undefined;
  /** For a guest: the secret of the seat that they are given. */
  readonly admitted?: string | undefined;
  readonly answer?: Answer | undefined;
}

/** For a host's owner. */
export interface HostedTable {
  readonly title: string;
  readonly game: string;
  readonly secret: string;
}

import { SCENE_LIMITS } from "../scenes.ts";

/** What keeps one device from holding up the others. docs/hosting.md lists them. */
export const HOST_LIMITS = {
  /** Devices on one link. The first to have come makes room for a new one. */
  devices: 16,
  /** Devices on the invitation, and those of them that wait for a seat. */
  visitors: 40,
  guests: 20,
  /** Requests of one device that wait for their answer. Our client has one at most. */
  unanswered: 16,
  /** Bytes that a device has yet to take. It is then dropped, and catches up when it comes back. */
  backlog: { master: 2 * SCENE_LIMITS.fileBytes, others: 4_000_000 },
  /** A request costs its link milliseconds: these, and this many times what it took. Past its credit, the link waits. */
  requestCost: { master: 1, others: 10 },
  workCost: 4,
  credit: 2000,
  pictureBytesAMillisecond: 20_000,
  /** Devices whose last request is remembered, for each link. */
  receipts: 32,
  /** Changes kept for a game master's device that comes back. Past them it is sent the whole file. */
  deltas: 50,
  /** Campaigns and pictures being received at once. */
  uploads: 2,
};

import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import { type WebSocket, WebSocketServer } from "ws";
import { CLOSED, LARGEST_MESSAGE, PROTOCOL } from "../live/protocol.ts";
import { Device, type Greeting } from "./device.ts";
import { rankOf } from "./seating.ts";
import type { Tables } from "./tables.ts";

const serverFor = (maxPayload: number) =>
  // Left to itself, it would answer with the first subprotocol, whatever that is.
  new WebSocketServer({ noServer: true, clientTracking: false, maxPayload, handleProtocols: () => PROTOCOL });

const SERVERS = { master: serverFor(LARGEST_MESSAGE.master), others: serverFor(LARGEST_MESSAGE.others) };

function greetingIn(query: URLSearchParams): Greeting | undefined {
  const id = query.get("device") ?? "";
  const [lang, file] = [query.get("lang") === "fr" ? "fr" : "en", query.get("file") ?? undefined] as const;
  return /^\w{1,40}$/.test(id) ? { id, lang, file } : undefined;
}

/** Seats a device by the secret in its handshake. A browser can't read a refused handshake, so a close code tells it why. */
export async function connect(
  tables: Tables,
  request: IncomingMessage,
  query: URLSearchParams,
  stream: Duplex,
  head: Buffer,
) {
  const [protocol, secret = ""] = (request.headers["sec-websocket-protocol"] ?? "").split(/\s*,\s*/);
  const [greeting, found] = [greetingIn(query), await tables.lookUp(secret)];
  const seat = (socket: WebSocket) => {
    socket.on("error", () => socket.terminate());
    // It may have been revoked while it waited.
    const { table, pass } = tables.find(secret) ?? {};
    if (protocol !== PROTOCOL || !greeting) socket.close(CLOSED.otherRelease);
    else if (table && pass) table.allowances.spend(pass, () => table.welcome(new Device(socket, pass, greeting)));
    else socket.close(found === "unsure" ? undefined : CLOSED.unknownLink);
  };
  const known = found === "unsure" ? undefined : found;
  await known?.table.allowances.earn(known.pass);
  SERVERS[rankOf(known?.pass)].handleUpgrade(request, stream, head, seat);
}

import type { WebSocket } from "ws";
import { BEAT_MS, type ToHost, type ToSeat } from "../live/protocol.ts";
import type { Lang } from "../text/language.ts";
import { HOST_LIMITS } from "./limits.ts";
import { type Pass, rankOf } from "./seating.ts";

const POLICY_VIOLATION = 1008;
/** A browser answers a ping by itself, even in a tab whose scripts are held. */
const PING_MS = 10_000;

/** What a device said of itself as it connected. */
export interface Greeting {
  readonly id: string;
  readonly lang: Lang;
  /** The revision of the file that it holds, which may be none, if it follows the file. */
  readonly file: string | undefined;
}

function readMessage(text: string): ToHost | undefined {
  try {
    const message = JSON.parse(text);
    return Number.isSafeInteger(message.n) && message.n > 0 ? message : undefined;
  } catch {
    return undefined;
  }
}

/** One connection. It is dropped if it stops answering, reads too slowly or breaks the protocol. */
export class Device {
  readonly pass: Pass;
  readonly greeting: Greeting;
  readonly #socket: WebSocket;
  readonly #beat: NodeJS.Timeout;
  #handled: Promise<void> = Promise.resolve();
  #unanswered = 0;

  constructor(socket: WebSocket, pass: Pass, greeting: Greeting) {
    [this.#socket, this.pass, this.greeting] = [socket, pass, greeting];
    this.#beat = setInterval(() => this.send({}), BEAT_MS);
    let isAlive = true;
    socket.on("pong", () => {
      isAlive = true;
    });
    const ping = setInterval(() => {
      if (isAlive) socket.ping();
      else socket.terminate();
      isAlive = false;
    }, PING_MS);
    socket.on("close", () => [this.#beat, ping].forEach(clearInterval));
  }

  get isOpen(): boolean {
    return this.#socket.readyState === this.#socket.OPEN;
  }

  /** `handle` is given one message at a time, and must not reject. */
  listen(handle: (message: ToHost) => Promise<void>, onClose: () => void): void {
    this.#socket.on("close", onClose);
    this.#socket.on("message", (data) => {
      const message = this.isOpen ? readMessage(String(data)) : undefined;
      if (!message || ++this.#unanswered > HOST_LIMITS.unanswered) return this.close(POLICY_VIOLATION);
      this.#handled = this.#handled.then(async () => {
        if (this.isOpen) await handle(message);
        this.#unanswered--;
      });
    });
  }

  send(message: ToSeat): void {
    if (!this.isOpen) return;
    if (this.#socket.bufferedAmount > HOST_LIMITS.backlog[rankOf(this.pass)]) this.#socket.terminate();
    else this.#socket.send(JSON.stringify(message));
    this.#beat.refresh();
  }

  close(code?: number): void {
    this.#socket.close(code);
  }
}

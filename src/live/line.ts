import ReconnectingSocket from "partysocket/ws";
import { toUtf8 } from "../text/decode.ts";
import { type Text, t } from "../text/language.ts";
import { Refusal } from "../text/refusal.ts";
import { readLink } from "./link.ts";
import { type Answer, BEAT_MS, CLOSED, PROTOCOL, type Request, SOCKET_PATH, type ToSeat } from "./protocol.ts";
import { received } from "./refusals.ts";

declare const crypto: { getRandomValues(words: Uint32Array): Uint32Array };
declare function setInterval(tick: () => void, ms: number): unknown;
declare function clearInterval(timer: unknown): void;

const LEFT = t("This seat has been closed.", "Cette place a été fermée.");
const TOO_LONG = t(
  "This is too long to be sent to the host.",
  "Ce message est trop volumineux pour être envoyé à l'hôte.",
);

const ENDINGS: Readonly<Record<number, Text>> = {
  [CLOSED.unknownLink]: t(
    "This link opens no seat here any more. Ask the game master for a new one.",
    "Ce lien n'est plus valable. Demandez-en un autre au MJ.",
  ),
  [CLOSED.turnedAway]: t("The game master has not given you a seat.", "Le MJ ne vous a pas donné de place."),
  [CLOSED.otherRelease]: t(
    "The host runs another release of Fracas; reload the page, or update.",
    "L'hôte utilise une autre version de Fracas ; rechargez la page, ou mettez à jour.",
  ),
};

/** Silence is counted in ticks and not by the clock, so that a busy device doesn't take itself for cut off. */
const TICK_MS = 500;
const SILENT_TICKS = (1.5 * BEAT_MS) / TICK_MS;

export interface LineEnds {
  /** Node has no WebSocket of its own. */
  readonly WebSocket?: unknown;
  /** What each new connection tells the host. */
  query(): Readonly<Record<string, string | undefined>>;
  /** `isFirst` on its connection: what came before no longer counts. */
  hear(message: ToSeat, isFirst: boolean): void;
  /** With `ending`, it is for good. */
  lose(ending?: Refusal): void;
}

interface Waiting {
  readonly n: number;
  readonly text: string;
  resolve(answer: Answer): void;
  reject(refusal: Refusal): void;
}

/** A connection to a host that mends itself. Requests go one at a time, in order, until each is answered. */
export class Line {
  readonly #ends: LineEnds;
  readonly #socket: ReconnectingSocket;
  readonly #watch: unknown;
  readonly #waiting: Waiting[] = [];
  #sent = 0;
  #silence = 0;
  #isHeard = false;
  #ending: Refusal | undefined;

  constructor(link: string, ends: LineEnds) {
    const { base, secret } = readLink(link);
    const device = Array.from(crypto.getRandomValues(new Uint32Array(3)), (word) => word.toString(36)).join("");
    const address = () => {
      const pairs = Object.entries({ ...ends.query(), device }).filter(([, value]) => value !== undefined);
      return `${base.replace("http", "ws")}${SOCKET_PATH}?${pairs.map((pair) => pair.join("=")).join("&")}`;
    };
    this.#ends = ends;
    this.#socket = new ReconnectingSocket(address, [PROTOCOL, secret], {
      WebSocket: ends.WebSocket,
      ...{ minReconnectionDelay: 250, maxReconnectionDelay: 1000, connectionTimeout: 3000, maxEnqueuedMessages: 0 },
    });
    this.#socket.onopen = () => this.#opened();
    this.#socket.onmessage = ({ data }: { data: unknown }) => this.#hear(JSON.parse(String(data)));
    this.#socket.onclose = ({ code }) => this.#closed(ENDINGS[code]);
    this.#watch = setInterval(() => this.#tick(), TICK_MS);
  }

  request(request: Request, largest: number): Promise<Answer> {
    return new Promise((resolve, reject) => {
      if (this.#ending) throw this.#ending;
      const n = ++this.#sent;
      const text = JSON.stringify({ n, request });
      // The host would hang up on it, each time that it was sent again.
      if (toUtf8(text).length > largest) throw new Refusal("too-large", TOO_LONG);
      if (this.#waiting.push({ n, text, resolve, reject }) === 1) this.#sendFirst();
    });
  }

  /** For a device that wakes up, and can't tell whether its socket still leads anywhere. */
  reconnect(): void {
    if (!this.#ending) this.#socket.reconnect();
  }

  close(ending = new Refusal("not-allowed", LEFT)): void {
    if (this.#ending) return;
    this.#ending = ending;
    clearInterval(this.#watch);
    this.#socket.close();
    for (const { reject } of this.#waiting.splice(0)) reject(ending);
    this.#ends.lose(ending);
  }

  #opened(): void {
    [this.#isHeard, this.#silence] = [false, 0];
    this.#sendFirst();
  }

  #sendFirst(): void {
    if (this.#waiting[0]) this.#socket.send(this.#waiting[0].text);
  }

  #hear(message: ToSeat): void {
    const isFirst = !this.#isHeard;
    [this.#isHeard, this.#silence] = [true, 0];
    this.#ends.hear(message, isFirst);
    const [{ answer }, [first]] = [message, this.#waiting];
    if (!answer || answer.n !== first?.n) return;
    this.#waiting.shift();
    if (answer.refusal) first.reject(received(answer.refusal));
    else first.resolve(answer);
    this.#sendFirst();
  }

  #closed(reason: Text | undefined): void {
    if (reason) this.close(new Refusal("not-allowed", reason));
    else if (!this.#ending) this.#ends.lose();
  }

  #tick(): void {
    if (this.#socket.readyState === this.#socket.OPEN && ++this.#silence > SILENT_TICKS) this.reconnect();
  }
}

import type { PlayerView } from "../scenes.ts";
import type { Lang } from "../text/language.ts";
import type { Refusal } from "../text/refusal.ts";
import { Line } from "./line.ts";
import { patched } from "./patch.ts";
import {
  type Answer,
  type Company,
  type FileNews,
  LARGEST_MESSAGE,
  type Pointed,
  type Request,
  type Standing,
  type ToSeat,
} from "./protocol.ts";

/** All that a device has heard from its host. It is replaced, never changed. */
export interface Heard {
  readonly online: boolean;
  /** Why the line is closed for good. */
  readonly ending?: Refusal | undefined;
  readonly standing?: Standing | undefined;
  readonly view?: PlayerView | undefined;
  readonly company?: Company | undefined;
  /** The last place that anyone pointed at. */
  readonly pointed?: Pointed | undefined;
  /** The secret of the seat that a guest has been given. */
  readonly admitted?: string | undefined;
}

/** Keeps a copy of the file. The game master's link is then sent that, and no view. */
export interface FileFollower {
  readonly revision: string | undefined;
  take(news: FileNews): void;
}

export interface PlaceOptions {
  readonly lang?: Lang | undefined;
  readonly follower?: FileFollower | undefined;
  readonly WebSocket?: unknown;
}

/** A device's place at a live table, whatever its link's role. */
export class Place {
  #heard: Heard = { online: false };
  readonly #line: Line;
  readonly #listeners = new Set<() => void>();

  constructor(link: string, { lang, follower, WebSocket }: PlaceOptions = {}) {
    this.#line = new Line(link, {
      WebSocket,
      query: () => ({ lang, file: follower && (follower.revision ?? "") }),
      hear: (message, isFirst) => {
        if (message.file) follower?.take(message.file);
        this.#take(message, isFirst);
      },
      lose: (ending) => this.#become({ online: false, ending }),
    });
  }

  readonly get = (): Heard => this.#heard;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /** It settles once what was heard shows the result, and waits through a reconnection. */
  request(request: Request): Promise<Answer> {
    return this.#line.request(request, LARGEST_MESSAGE[this.#heard.standing?.role === "master" ? "master" : "others"]);
  }

  reconnect(): void {
    this.#line.reconnect();
  }

  close(): void {
    this.#line.close();
  }

  #take({ view: patch, file: _, answer: __, ...news }: ToSeat, isFirst: boolean): void {
    const view = patch && patched<PlayerView>(isFirst ? {} : (this.#heard.view ?? {}), patch);
    if (view || isFirst || Object.keys(news).length > 0) this.#become({ ...news, ...(view && { view }), online: true });
  }

  #become(changes: Partial<Heard>): void {
    this.#heard = { ...this.#heard, ...changes };
    for (const listener of [...this.#listeners]) listener();
  }
}

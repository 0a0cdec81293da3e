import { useEffect, useState } from "react";
import { type FileFollower, Place } from "../../live/place.ts";
import type { FileNews, Request } from "../../live/protocol.ts";
import { openScene, type Scene, sceneAt, withDeltas } from "../../scenes.ts";
import type { Lang } from "../../text/language.ts";
import { Refusal } from "../../text/refusal.ts";
import { useLang } from "../app/language.ts";
import { Store } from "../app/store.ts";
import { toast } from "../ui/toast.tsx";
import { linkHere } from "./host.ts";
import { HostShelf } from "./host-shelf.ts";

/** The game master's copy of the hosted file. No other link is sent one. */
class Copy implements FileFollower {
  revision: string | undefined;
  readonly scene = new Store<Scene | undefined>(undefined);
  #pieces: string[] = [];

  take(news: FileNews): void {
    if ("piece" in news) {
      // Cut off among the pieces, it starts again.
      if (news.first) [this.#pieces, this.revision] = [[], undefined];
      this.#pieces.push(news.piece);
      return;
    }
    const pieces = this.#pieces.splice(0);
    const scene = pieces.length > 0 ? openScene(pieces.join("")) : this.scene.get();
    if (!scene) return;
    const { file, kept } = withDeltas(scene.file, news.deltas);
    this.revision = news.revision;
    this.scene.set(news.deltas.length > 0 ? sceneAt(scene, file, kept) : scene);
  }
}

/** All that this page has of one link. */
export class Connection {
  readonly secret: string;
  readonly place: Place;
  readonly pictures: HostShelf;
  readonly copy = new Copy();

  constructor(secret: string, lang: Lang) {
    this.secret = secret;
    this.place = new Place(linkHere(secret), { lang, follower: this.copy });
    this.pictures = new HostShelf(secret);
  }

  /** Gives its refusal, if there is one. */
  async ask(request: Request): Promise<Refusal | undefined> {
    try {
      return void (await this.place.request(request));
    } catch (error) {
      if (error instanceof Refusal) return error;
      throw error;
    }
  }

  /** Tells of its refusal in passing. */
  async order(request: Request): Promise<void> {
    const refusal = await this.ask(request);
    if (refusal && !this.place.get().ending) toast(refusal.wording());
  }
}

/** The host words a view, so another language takes another connection. */
export function useConnection(secret: string): Connection | undefined {
  const lang = useLang();
  const [connection, setConnection] = useState<Connection>();
  useEffect(() => {
    const opened = new Connection(secret, lang);
    const wake = () => document.visibilityState === "visible" && opened.place.reconnect();
    const leaving = new AbortController();
    document.addEventListener("visibilitychange", wake, leaving);
    addEventListener("pageshow", wake, leaving);
    setConnection(opened);
    return () => {
      leaving.abort();
      setConnection(undefined);
      opened.place.close();
    };
  }, [secret, lang]);
  return connection;
}

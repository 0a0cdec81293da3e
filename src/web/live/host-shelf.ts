import { PICTURES_PATH } from "../../live/protocol.ts";
import type { Picture } from "../../scenes.ts";
import { Refusal } from "../../text/refusal.ts";
import { Store } from "../app/store.ts";
import type { Address, Shelf } from "../scenes/map/shelf.ts";
import { blobOf } from "../scenes/storage/pictures.ts";
import { askHost } from "./host.ts";

/** A live table's pictures, as far as one link may see them. */
export class HostShelf implements Shelf {
  readonly #secret: string;
  readonly #addresses = new Map<string, Store<Address>>();

  constructor(secret: string) {
    this.#secret = secret;
  }

  async keep({ bytes }: Picture): Promise<void> {
    await askHost(this.#secret, PICTURES_PATH, bytes);
    this.retry();
  }

  /** Undefined for one that the host lacks. A host that doesn't answer is a refusal, or an export would lose them all. */
  async bytesOf(id: string): Promise<Uint8Array | undefined> {
    try {
      return new Uint8Array(await (await askHost(this.#secret, PICTURES_PATH + id)).arrayBuffer());
    } catch (error) {
      if (error instanceof Refusal && error.code === "not-allowed") return undefined;
      throw error;
    }
  }

  addressOf(id: string): Store<Address> {
    const address = this.#addresses.get(id) ?? new Store<Address>(undefined);
    if (!this.#addresses.has(id)) this.#look(id, address);
    this.#addresses.set(id, address);
    return address;
  }

  /** Asks again for those that didn't come. */
  retry(): void {
    for (const [id, address] of this.#addresses) if (address.get() === null) this.#look(id, address);
  }

  async #look(id: string, address: Store<Address>): Promise<void> {
    const bytes = await this.bytesOf(id).catch(() => undefined);
    if (!address.get()) address.set(bytes ? URL.createObjectURL(blobOf({ id, bytes })) : null);
  }
}

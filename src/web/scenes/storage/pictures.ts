import type { Picture } from "../../../scenes.ts";
import { Store } from "../../app/store.ts";
import type { Address, Shelf } from "../map/shelf.ts";
import { readStoredPicture } from "./database.ts";

/** Those that came in through this page. Each is stored by the save of a scene that needs it, or not at all. */
export const brought = new Map<string, Uint8Array>();
const addresses = new Map<string, Store<Address>>();

const bytesOfPicture = async (id: string): Promise<Uint8Array | undefined> =>
  brought.get(id) ?? (await readStoredPicture(id).catch(() => undefined));

/** An id ends with its picture's type. */
export const blobOf = ({ id, bytes }: Pick<Picture, "id" | "bytes">): Blob =>
  new Blob([bytes as Uint8Array<ArrayBuffer>], { type: `image/${id.split(".").at(-1)}` });

async function look(id: string, address: Store<Address>): Promise<void> {
  const bytes = await bytesOfPicture(id);
  if (!address.get()) address.set(bytes ? URL.createObjectURL(blobOf({ id, bytes })) : null);
}

export const browserShelf: Shelf = {
  async keep({ id, bytes }) {
    brought.set(id, bytes);
    const address = addresses.get(id);
    if (address) await look(id, address);
  },
  bytesOf: bytesOfPicture,
  addressOf(id) {
    const address = addresses.get(id) ?? new Store<Address>(undefined);
    if (!addresses.has(id)) look(id, address);
    addresses.set(id, address);
    return address;
  },
};

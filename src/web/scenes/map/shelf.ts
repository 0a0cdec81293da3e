import { createContext, use } from "react";
import type { Picture } from "../../../scenes.ts";
import { Store, useStore } from "../../app/store.ts";

/** Undefined while it is looked for, and null if it is not there. */
export type Address = string | null | undefined;

/** Where a table's pictures are kept, by their ids. A scene holds nothing but those. */
export interface Shelf {
  /** To be called before the action that shows it. */
  keep(picture: Picture): Promise<void>;
  bytesOf(id: string): Promise<Uint8Array | undefined>;
  addressOf(id: string): Pick<Store<Address>, "get" | "subscribe">;
}

export const ShelfContext = createContext<Shelf | undefined>(undefined);

const NOWHERE = new Store<Address>(undefined);

export function usePictureAddress(id: string | undefined): Address {
  const shelf = use(ShelfContext);
  return useStore(id === undefined || !shelf ? NOWHERE : shelf.addressOf(id));
}

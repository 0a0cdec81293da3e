import { isRecord } from "../../engine/fields/read-fields.ts";
import { SavedStore } from "../app/store.ts";

export interface Favourite {
  readonly name: string;
  readonly expression: string;
}

export const FAVOURITE_LIMITS = { count: 100, nameLength: 60 };

const isFavourite = (found: unknown): found is Favourite =>
  isRecord(found) && typeof found.name === "string" && typeof found.expression === "string";

/** In the order that they were added. No two have the same name. */
export const favourites = new SavedStore<readonly Favourite[]>("favourites", (found) => {
  const sound = Array.isArray(found) ? found.filter(isFavourite) : [];
  return [...new Map(sound.map(({ name, expression }) => [name, { name, expression }])).values()];
});

/** One that has the same name gives up its place. */
export function withFavourite(all: readonly Favourite[], added: Favourite): readonly Favourite[] {
  const place = all.findIndex(({ name }) => name === added.name);
  return place < 0 ? [...all, added] : all.with(place, added);
}

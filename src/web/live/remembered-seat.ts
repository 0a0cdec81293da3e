import { isRecord } from "../../engine/fields/read-fields.ts";
import { hrefTo } from "../app/router.ts";
import { SavedStore } from "../app/store.ts";

/** The name that this device last asked a seat for, on which invitation, and the seat that it was given. */
interface Remembered {
  readonly name?: string;
  readonly invite?: string;
  readonly seat?: string | undefined;
}

export const remembered = new SavedStore<Remembered>("seat", (found) =>
  Object.fromEntries(Object.entries(isRecord(found) ? found : {}).filter(([, value]) => typeof value === "string")),
);

/** In place of this page, so that Back doesn't come to a page that leads straight on again. */
export const goTo = (secret: string): void => location.replace(hrefTo(["live", secret]));

/** For a seat that this device got by an invitation: the way to give it up, and ask for another. */
export function wayBackFrom(secret: string): (() => void) | undefined {
  const { invite, seat } = remembered.get();
  if (seat !== secret || invite === undefined) return undefined;
  return () => {
    remembered.set({ ...remembered.get(), seat: undefined });
    goTo(invite);
  };
}

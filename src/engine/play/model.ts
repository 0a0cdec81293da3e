import type { Text } from "../../text/language.ts";
import type { RawValues } from "../fields/read-fields.ts";
import type { Kind, Stored } from "./kind.ts";

/** A ready-made sheet. The texts print none, so its figures are ours. */
export interface ReadyMade {
  readonly id: string;
  readonly title: Text;
  readonly kind: string;
  readonly fields: RawValues;
}

export const readyMade = <K extends Kind>(
  kind: K,
  id: string,
  title: Text,
  fields: Partial<Stored<K["fields"]>>,
): ReadyMade => ({ id, title, kind: kind.id, fields });

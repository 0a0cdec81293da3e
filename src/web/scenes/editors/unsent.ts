import { isRecord } from "../../../engine/fields/read-fields.ts";
import type { Texts } from "../../form/use-form.ts";

// What is typed and not yet written waits in the tab's own storage, since a page that unloads can't save a scene.

export function readUnsent(key: string): Texts {
  try {
    const found: unknown = JSON.parse(sessionStorage.getItem(`fracas.unsent.${key}`) ?? "{}");
    return isRecord(found) ? Object.fromEntries(Object.entries(found).map(([name, text]) => [name, String(text)])) : {};
  } catch {
    return {};
  }
}

export function keepUnsent(key: string, texts: Texts): void {
  try {
    if (Object.keys(texts).length > 0) sessionStorage.setItem(`fracas.unsent.${key}`, JSON.stringify(texts));
    else sessionStorage.removeItem(`fracas.unsent.${key}`);
  } catch {
    // Storage is full or refused, which the table says already.
  }
}

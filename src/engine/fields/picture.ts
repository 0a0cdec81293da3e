import { type Text, t } from "../../text/language.ts";
import { Field } from "./field.ts";
import { mismatch } from "./mismatch.ts";

const accepts = t("the id of a picture kept with the scene", "l'identifiant d'une image conservée avec la scène");

export const isPictureId = (id: unknown): id is string =>
  typeof id === "string" && /^[0-9a-f]{64}\.(?:png|jpeg|webp)$/.test(id);

function read(raw: unknown): string {
  if (isPictureId(raw)) return raw;
  throw mismatch(accepts, raw);
}

export const picture = (label: Text): Field<string, string, "optional"> =>
  new Field({ shape: { kind: "text", maxLength: 69 }, accepts, read, fromText: (typed) => typed }, "optional", {
    label,
  });

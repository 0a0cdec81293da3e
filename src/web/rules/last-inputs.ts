import { isRecord } from "../../engine/fields/read-fields.ts";
import type { Rule } from "../../engine/rule.ts";
import { own } from "../../text/names.ts";
import { SavedStore } from "../app/store.ts";
import type { Texts } from "../form/use-form.ts";

const isTexts = (pair: [string, unknown]): pair is [string, Texts] =>
  isRecord(pair[1]) && Object.values(pair[1]).every((text) => typeof text === "string");

/** At a table, the next use of a rule is mostly the last one with a figure changed. */
const textsByRule = new SavedStore<Readonly<Record<string, Texts>>>("inputs", (found) =>
  Object.fromEntries(Object.entries(isRecord(found) ? found : {}).filter(isTexts)),
);

export const lastInputs = ({ id }: Rule): Texts | undefined => own(textsByRule.get(), id);

export const rememberInputs = ({ id }: Rule, texts: Texts): void =>
  textsByRule.set({ ...textsByRule.get(), [id]: texts });

import { isRecord } from "../../engine/fields/read-fields.ts";
import type { Rule } from "../../engine/rule.ts";
import { own } from "../../text/names.ts";
import { SavedStore } from "../app/store.ts";
import type { Texts } from "../form/use-form.ts";

const isTexts = (pair: [string, unknown]): pair is [string, Texts] =>
  isRecord(pair[1]) && Object.values(pair[1]).every((text) => typeof text === "string");

const textsByRule = (name: string) =>
  new SavedStore<Readonly<Record<string, Texts>>>(name, (found) =>
    Object.fromEntries(Object.entries(isRecord(found) ? found : {}).filter(isTexts)),
  );

/** At a table, the next use of a rule is mostly the last one with a figure changed. */
const wholeForms = textsByRule("inputs");
/** What the user added to a follow-up, apart from what the result before it passed on. */
const additions = textsByRule("additions");

const only = (texts: Texts | undefined, keeps: (name: string) => boolean): Texts =>
  Object.fromEntries(Object.entries(texts ?? {}).filter(([name, text]) => text !== "" && keeps(name)));

export const lastInputs = ({ id }: Rule): Texts | undefined => own(wholeForms.get(), id);

/** `passed` names the inputs that came with a follow-up, if the form is one. */
export function rememberInputs({ id }: Rule, texts: Texts, passed: readonly string[] | undefined): void {
  wholeForms.set({ ...wholeForms.get(), [id]: texts });
  additions.set({ ...additions.get(), [id]: passed ? only(texts, (name) => !passed.includes(name)) : {} });
}

/** For a follow-up that lacks some inputs. The options of an unrelated use of the rule are left behind. */
export function inputsToReuse(rule: Rule, passed: readonly string[], missing: readonly string[]): Texts {
  const offered = { ...only(lastInputs(rule), (name) => missing.includes(name)), ...own(additions.get(), rule.id) };
  return only(offered, (name) => Object.hasOwn(rule.input, name) && !passed.includes(name));
}

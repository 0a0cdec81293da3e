import { isLang, type Lang } from "../../text/language.ts";
import { render, type Value } from "../../text/phrase.ts";
import { SavedStore, useStore } from "./store.ts";

const browserLanguage = (): Lang => navigator.languages.map((tag) => tag.slice(0, 2)).find(isLang) ?? "en";

export const language = new SavedStore<Lang>("language", (found) => (isLang(found) ? found : browserLanguage()));

export const useLang = (): Lang => useStore(language);

export type Say = (value: Value) => string;

const SAY: Record<Lang, Say> = { en: (value) => render(value, "en"), fr: (value) => render(value, "fr") };

/** Puts a text or a phrase in the user's language. */
export const useSay = (): Say => SAY[useLang()];

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

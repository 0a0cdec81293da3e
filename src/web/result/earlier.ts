import { isRecord } from "../../engine/fields/read-fields.ts";
import type { Resolution } from "../../engine/resolve.ts";
import { LANGUAGES, type Text } from "../../text/language.ts";
import { renderBoth } from "../../text/phrase.ts";
import { SavedStore } from "../app/store.ts";
import { listingOf } from "../rules/listing.ts";
import { resultText } from "./result-text.ts";

const MOST_KEPT = 100;
/** Browsers give an app about five million characters, so a roll of thousands of dice is cut short. */
const LONGEST_TEXT = 10_000;

export interface EarlierResult {
  /** Stays the same when a slip is corrected or a ruling switched. */
  readonly id: number;
  readonly rule: string;
  readonly href: string;
  readonly time: number;
  readonly headline: Text;
  readonly text: Text;
}

const isText = (found: unknown) => isRecord(found) && LANGUAGES.every((lang) => typeof found[lang] === "string");

const isSound = (found: unknown): found is EarlierResult =>
  isRecord(found) &&
  listingOf(found.rule) !== undefined &&
  String(found.href).startsWith("#/") &&
  [found.id, found.time].every(Number.isFinite) &&
  [found.headline, found.text].every(isText);

/** The latest first. */
export const earlierResults = new SavedStore<readonly EarlierResult[]>("results", (found) =>
  Array.isArray(found) ? found.filter(isSound) : [],
);

const shortened = (text: string) => (text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}…` : text);

export function keepResult(id: number, href: string, resolution: Resolution): void {
  const before = earlierResults.get();
  if (before.some((result) => result.id === id && result.href === href)) return;
  const text = { en: shortened(resultText(resolution, "en")), fr: shortened(resultText(resolution, "fr")) };
  const result = {
    id,
    href,
    text,
    rule: resolution.rule.id,
    time: Date.now(),
    headline: renderBoth(resolution.headline),
  };
  earlierResults.set([result, ...before.filter((other) => other.id !== id)].slice(0, MOST_KEPT));
}

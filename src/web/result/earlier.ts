import { isRecord } from "../../engine/fields/read-fields.ts";
import { headlineInLog, type Resolution } from "../../engine/resolve.ts";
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

/** It takes the place of the result with the same id, unless nothing has changed. */
export function keepEarlier(result: Omit<EarlierResult, "time">): void {
  const before = earlierResults.get();
  const text = { en: shortened(result.text.en), fr: shortened(result.text.fr) };
  if (before.some((other) => other.id === result.id && other.href === result.href && other.text.en === text.en)) return;
  earlierResults.set(
    [{ ...result, text, time: Date.now() }, ...before.filter(({ id }) => id !== result.id)].slice(0, MOST_KEPT),
  );
}

export function keepResult(id: number, href: string, resolution: Resolution): void {
  const text = { en: resultText(resolution, "en"), fr: resultText(resolution, "fr") };
  keepEarlier({ id, href, text, rule: resolution.rule.id, headline: renderBoth(headlineInLog(resolution)) });
}

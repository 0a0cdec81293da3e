import { phrase, type Wording } from "../../text/phrase.ts";
import { quote } from "../../text/quote.ts";
import { Refusal } from "../../text/refusal.ts";

const say = phrase("expected {accepts}, not {given}.", "il faut {accepts}, et non {given}.");

const asText = phrase("the text {given}", "le texte {given}");

/** Without a word on its type, "90" would seem to be refused for not being 90. */
const passesForJson = (given: unknown) => typeof given === "string" && /^(-?[\d.]{1,30}|true|false)$/.test(given);

export const mismatch = (accepts: Wording, given: unknown): Refusal =>
  new Refusal("bad-input", say({ accepts, given: quote(given) }));

/** For a field that takes a JSON number or boolean. */
export const wrongValue = (accepts: Wording, given: unknown): Refusal =>
  passesForJson(given)
    ? new Refusal("bad-input", say({ accepts, given: asText({ given: quote(given) }) }))
    : mismatch(accepts, given);

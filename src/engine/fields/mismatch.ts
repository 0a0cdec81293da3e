import { phrase, type Wording } from "../../text/phrase.ts";
import { quote } from "../../text/quote.ts";
import { Refusal } from "../../text/refusal.ts";

const say = phrase("expected {accepts}, not {given}.", "il faut {accepts}, et non {given}.");

export const mismatch = (accepts: Wording, given: unknown): Refusal =>
  new Refusal("bad-input", say({ accepts, given: quote(given) }));

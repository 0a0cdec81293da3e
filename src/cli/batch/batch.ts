import { once } from "node:events";
import { isRecord } from "../../engine/fields/read-fields.ts";
import { presentRefusal } from "../../engine/present.ts";
import { type AnyResponse, respond } from "../../engine/response.ts";
import { rulebook } from "../../games/index.ts";
import { type Lang, t } from "../../text/language.ts";
import { phrase } from "../../text/phrase.ts";
import { quote } from "../../text/quote.ts";
import { Refusal } from "../../text/refusal.ts";
import type { Command } from "../command.ts";
import { EXIT } from "../failure.ts";
import { PLACEHOLDERS } from "../flags.ts";
import { safeJson } from "../terminal/terminal.ts";
import { chunksOf } from "./chunks.ts";
import { linesOf, TOO_LONG } from "./lines.ts";

const LONGEST_LINE = 1_000_000;

const say = {
  tooLong: phrase("A line has {limit} bytes at most.", "Une ligne compte au plus {limit} octets."),
  notJson: phrase(
    "This line is not JSON: {line}. Write each request on one line.",
    "Cette ligne n'est pas du JSON : {line}. Écrivez chaque requête sur une seule ligne.",
  ),
};

function respondTo(line: string | typeof TOO_LONG, lang: Lang): AnyResponse {
  if (line === TOO_LONG) return presentRefusal(new Refusal("too-large", say.tooLong({ limit: LONGEST_LINE })), lang);
  let request: unknown;
  try {
    request = JSON.parse(line);
  } catch {
    return presentRefusal(new Refusal("bad-request", say.notJson({ line: quote(line) })), lang);
  }
  return respond(rulebook, isRecord(request) ? { lang, ...request } : { lang });
}

export const batch: Command = {
  name: "batch",
  summary: t(
    "Answer JSON requests, one a line, from a file or standard input.",
    "Répondre à des requêtes JSON, une par ligne, lues dans un fichier ou sur l'entrée standard.",
  ),
  details: t(
    'A request looks like {"rule": "dice.roll", "input": {"expression": "3d6"}}. A refused line does not stop the rest.',
    'Une requête ressemble à {"rule": "dice.roll", "input": {"expression": "3d6"}}. Une ligne refusée n\'arrête pas les suivantes.',
  ),
  operands: [{ name: PLACEHOLDERS.file, optional: true }],
  flags: {},
  examples: [],
  async run({ operands: [path = "-"] }, terminal) {
    // A file of requests gives the same responses on every machine, so the locale has no say.
    const lang = terminal.langChosen ? terminal.lang : "en";
    for await (const line of linesOf(chunksOf(path), LONGEST_LINE)) {
      if (line !== TOO_LONG && line.trim() === "") continue;
      const response = respondTo(line, lang);
      if (!response.ok) process.exitCode = EXIT.refused;
      if (!process.stdout.write(`${safeJson(JSON.stringify(response))}\n`)) await once(process.stdout, "drain");
    }
  },
};

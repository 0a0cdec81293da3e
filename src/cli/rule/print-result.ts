import { type AnyRequest, readRequest } from "../../engine/request.ts";
import { resolve } from "../../engine/resolve.ts";
import type { Resolved } from "../../engine/response.ts";
import type { FollowUp } from "../../engine/rule.ts";
import type { Rulebook } from "../../engine/rulebook.ts";
import { t } from "../../text/language.ts";
import { phrase } from "../../text/phrase.ts";
import { Refusal } from "../../text/refusal.ts";
import type { Arguments } from "../arguments.ts";
import { hanging, innerWidth, section } from "../terminal/layout.ts";
import { wrap } from "../terminal/measure.ts";
import type { Terminal } from "../terminal/terminal.ts";
import { commandLine } from "./command-line.ts";
import { keyFigureLines, workingLines } from "./working.ts";

const say = {
  next: t("What follows", "Suites"),
  optional: phrase("{text} (optional)", "{text} (facultatif)"),
  seed: phrase("Seed: {seed}", "Graine : {seed}"),
};

export interface Asked {
  readonly rulebook: Rulebook;
  readonly request: AnyRequest;
  readonly args: Arguments;
}

export const seedLines = (seed: number | undefined, terminal: Terminal): string[] =>
  seed === undefined ? [] : [terminal.say(say.seed({ seed: String(seed) }), "dim")];

export const followUpText = (text: string, optional: boolean, terminal: Terminal): string =>
  terminal.say(optional ? say.optional({ text }) : text);

function lacksInput({ rule, input }: FollowUp<string>, { rulebook, request }: Asked): boolean {
  try {
    resolve(readRequest(rulebook, { rule, input, rulings: request.rulings, homebrew: request.homebrew, dice: [] }));
    return false;
  } catch (error) {
    if (error instanceof Refusal) return error.missing;
    throw error;
  }
}

/** A follow-up is played as this rule was: by the same rulings, with the same rows, in the same language. */
function carriedFlags(followUp: FollowUp<string>, asked: Asked, terminal: Terminal): string[] {
  const { args } = asked;
  return [
    ...["ruling", "homebrew"].flatMap((name) => args.all(name).flatMap((value) => [`--${name}`, value])),
    ...(terminal.langChosen ? ["--lang", terminal.lang] : []),
    ...(args.has("ask") || lacksInput(followUp, asked) ? ["--ask"] : []),
  ];
}

function followUpLines(next: Resolved["next"], asked: Asked, terminal: Terminal): string[] {
  return next.flatMap((followUp, index) => {
    const marker = `${index + 1}.`;
    const command = commandLine(followUp.rule, followUp.input, carriedFlags(followUp, asked, terminal));
    return [
      ...hanging(marker, followUpText(followUp.text, followUp.optional, terminal), innerWidth(terminal)),
      // Never wrapped, or it couldn't be pasted.
      `${" ".repeat(marker.length)} ${terminal.say(command, "green")}`,
    ];
  });
}

export function printResult(result: Resolved, asked: Asked, terminal: Terminal): void {
  terminal.print(
    wrap(terminal.say(result.headline, "bold"), terminal.width),
    workingLines(result, terminal),
    keyFigureLines(asked.rulebook.rule(result.rule), result.outcome, terminal),
    section(say.next, followUpLines(result.next, asked, terminal), terminal),
    seedLines(result.draws.length > 0 ? result.seed : undefined, terminal),
  );
}

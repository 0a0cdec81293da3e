import type { RawValues } from "../../engine/fields/read-fields.ts";
import { presentResolution } from "../../engine/present.ts";
import { type AnyRequest, type Job, readRequest } from "../../engine/request.ts";
import { resolve } from "../../engine/resolve.ts";
import type { Rule } from "../../engine/rule.ts";
import type { Rulebook } from "../../engine/rulebook.ts";
import type { Arguments } from "../arguments.ts";
import { withProgress } from "../terminal/progress.ts";
import type { Terminal } from "../terminal/terminal.ts";
import { deviceSeed } from "./device-seed.ts";
import { printResult } from "./print-result.ts";
import { optionsFromFlags } from "./request-from-flags.ts";

interface Run {
  readonly rulebook: Rulebook;
  readonly rule: Rule;
  readonly input: RawValues;
}

const withSeed = (job: Job): Job => (job.physical ? job : { ...job, seed: job.seed ?? deviceSeed() });

export async function runRule({ rulebook, rule, input }: Run, args: Arguments, terminal: Terminal): Promise<void> {
  const path = args.get("homebrew");
  const homebrew = path === undefined ? undefined : await (await import("./homebrew-file.ts")).readHomebrewFile(path);
  const request: AnyRequest = { rule: rule.id, input, ...optionsFromFlags(rule, args), homebrew, lang: terminal.lang };
  // The counting of odds takes longer to load than a roll does.
  const odds = request.odds && (await import("../../engine/response.ts"));
  const attempt = (asked: AnyRequest) =>
    odds
      ? withProgress(terminal, (options) => odds.answer(rulebook, asked, options))
      : presentResolution(resolve(withSeed(readRequest(rulebook, asked))), terminal.lang);
  const response = args.has("ask")
    ? await (await import("./ask.ts")).askUntilAnswered(request, attempt, rule.input, terminal)
    : attempt(request);

  if (terminal.json) terminal.printJson(response);
  else if ("odds" in response) (await import("./chart.ts")).printOdds(rule, input, response, terminal);
  else printResult(response, { rulebook, request, args }, terminal);
}

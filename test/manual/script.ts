import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { MAIN, words } from "../cli/fracas.ts";

// The little of a shell that the manual uses, so that its examples are run on any system: quotes, comments, lines
// continued with a backslash, |, < and >.

const TOKEN = /[|<>]|(?:"[^"]*"|'[^']*'|[^\s"'|<>])+/g;

const printed = (stdout) => ({ status: 0, stdout, stderr: "" });
const node = (args, options) => spawnSync(process.execPath, args, options);

const PROGRAMS = {
  node,
  fracas: (args, options) => node([MAIN, ...args], options),
  echo: (args) => printed(`${args.join(" ")}\n`),
  printf: ([text]) => printed(text.replaceAll("\\n", "\n")),
};

/** The commands of a line, each with the files that it reads and writes. */
function pipelineOf(line) {
  const commands = [{ words: [] }];
  const tokens = line.match(TOKEN) ?? [];
  for (let token = tokens.shift(); token && !token.startsWith("#"); token = tokens.shift()) {
    // A reader's shell would not take these as they are written.
    if (/[$`]/.test(token.replace(/'[^']*'/g, "")) || /[;&*?()\\~]/.test(token.replace(/"[^"]*"|'[^']*'/g, "")))
      throw new Error(`The manual's examples must quote ${token}: ${line}`);
    if (token === "|") commands.push({ words: [] });
    else if (token === "<" || token === ">") commands.at(-1)[token] = words(tokens.shift())[0];
    else commands.at(-1).words.push(...words(token));
  }
  return commands.filter((command) => command.words.length > 0);
}

/** Stops at the first command that fails. */
export function runScript(script, options) {
  let stdout = "";
  for (const line of script.replaceAll("\\\n", "").split("\n")) {
    let piped = "";
    for (const { words, "<": from, ">": to } of pipelineOf(line)) {
      const [program, ...args] = words;
      if (!PROGRAMS[program]) throw new Error(`The manual's examples can't run ${program}: ${line}`);
      const ran = PROGRAMS[program](args, { ...options, input: from ? readFileSync(join(options.cwd, from)) : piped });
      if (ran.status !== 0) return ran;
      if (to) writeFileSync(join(options.cwd, to), ran.stdout);
      piped = to ? "" : ran.stdout;
    }
    stdout += piped;
  }
  return printed(stdout);
}

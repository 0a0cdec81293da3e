import { spawn, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

/** The built command: `npm run build:cli` refreshes it. */
export const MAIN = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));

interface Options {
  input?: string | Uint8Array;
  env?: Record<string, string>;
  cwd?: string;
}

/** Nothing of the developer's locale or terminal reaches the command. */
export const environment = (env: Options["env"] = {}) => ({ PATH: process.env.PATH, LANG: "C", ...env });

/** Arguments as a list, or as one line in which quotes hold words together. */
export function words(args: string | readonly string[]): readonly string[] {
  if (typeof args !== "string") return args;
  const found = args.match(/(?:"[^"]*"|'[^']*'|[^ "'])+/g) ?? [];
  return found.map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, "$1$2"));
}

/** Runs the command to its end. */
export function fracas(args: string | readonly string[], { input = "", env, cwd }: Options = {}) {
  const options = { input, cwd, env: environment(env), encoding: "utf8", maxBuffer: 1 << 28 } as const;
  const { status, stdout, stderr } = spawnSync(process.execPath, [MAIN, ...words(args)], options);
  return { status, stdout, stderr };
}

/** What the command prints, when it must succeed. */
export function output(args: string | readonly string[], options?: Options): string {
  const { status, stdout, stderr } = fracas(args, options);
  if (status !== 0) throw new Error(`fracas ${args} ended with ${status}: ${stderr}${stdout}`);
  return stdout;
}

/** Its answer to `--json`, a refusal included. */
export const json = (args: string | readonly string[], options?: Options) =>
  JSON.parse(fracas([...words(args), "--json"], options).stdout);

/** Starts the command, and ends it with the test at the latest. */
export function start(args: string | readonly string[], { env, cwd }: Options = {}, main = MAIN) {
  const child = spawn(process.execPath, [main, ...words(args)], { cwd, env: environment(env) });
  onTestFinished(() => void child.kill("SIGKILL"));
  const printed = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"] as const) {
    child[name].setEncoding("utf8").on("data", (text) => {
      printed[name] += text;
    });
  }
  child.stdin.on("error", () => {});
  const ended = new Promise<{ status: number | null; signal: string | null } & typeof printed>((resolve) => {
    child.on("close", (status, signal) => resolve({ status, signal, ...printed }));
  });
  return { child, printed, ended };
}

/** An empty folder that goes with the test. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "fracas-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

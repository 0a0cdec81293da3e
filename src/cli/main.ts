#!/usr/bin/env node
import { dispatch } from "./dispatch.ts";
import { reportFailure } from "./failure.ts";
import { localeLanguage, takeLanguage } from "./language.ts";
import { Terminal } from "./terminal/terminal.ts";

const typed = process.argv.slice(2);
const json = typed.includes("--json");
let terminal = new Terminal({ lang: localeLanguage(process.env), langChosen: false, json });

function stopOn(error: NodeJS.ErrnoException): never {
  // A reader that has seen enough, such as `head`, is no failure.
  if (error.code !== "EPIPE") reportFailure(error, terminal);
  process.exit();
}

process.stdout.on("error", stopOn);
process.on("uncaughtException", stopOn);

async function main(): Promise<void> {
  const { lang, args } = takeLanguage(typed);
  if (lang) terminal = new Terminal({ lang, langChosen: true, json });
  await dispatch(args, terminal);
}

main().catch((error) => reportFailure(error, terminal));

import manifest from "../../package.json" with { type: "json" };
import { own } from "../text/names.ts";
import type { Command } from "./command.ts";
import { execute, isHelpFlag } from "./execute.ts";
import type { Group } from "./group.ts";
import { odds, roll } from "./rule/dice-commands.ts";
import type { Terminal } from "./terminal/terminal.ts";

/** Loaded on demand, so that a roll doesn't wait for five games and a web server. */
const COMMANDS: Readonly<Record<string, () => Command | Promise<Command | Group>>> = {
  roll: () => roll,
  odds: () => odds,
  list: async () => (await import("./reference/list.ts")).list,
  table: async () => (await import("./reference/table.ts")).table,
  rulings: async () => (await import("./reference/rulings.ts")).rulings,
  batch: async () => (await import("./batch/batch.ts")).batch,
  scene: async () => (await import("./scene/scene.ts")).scene,
  host: async () => (await import("./host/host.ts")).host,
  campaign: async () => (await import("./campaign/campaign.ts")).campaign,
  serve: async () => (await import("./serve.ts")).serve,
};

export async function dispatch([name, ...words]: readonly string[], terminal: Terminal): Promise<void> {
  if (name === "--version" || name === "-V") return terminal.print([manifest.version]);
  if (name === "help") return dispatch([...words, "--help"], terminal);
  if (name === undefined || isHelpFlag(name)) {
    const commands = await Promise.all(Object.values(COMMANDS).map((load) => load()));
    return (await import("./help/main-help.ts")).printMainHelp(commands, terminal);
  }
  const command = await own(COMMANDS, name)?.();
  if (command) return "choose" in command ? command.choose(words, terminal) : execute(command, words, terminal);
  const { runGame } = await import("./rule/game-command.ts");
  return runGame(name, words, terminal, [...Object.keys(COMMANDS), "help", "--help", "--version"]);
}

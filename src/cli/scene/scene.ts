import { t } from "../../text/language.ts";
import { nearest } from "../../text/names.ts";
import { phrase } from "../../text/phrase.ts";
import { quote } from "../../text/quote.ts";
import { Refusal } from "../../text/refusal.ts";
import type { Command } from "../command.ts";
import { execute, isHelpFlag } from "../execute.ts";
import { commandTerms, exampleSection, examplesOf, paragraph, termSection } from "../help/command-help.ts";
import type { Terminal } from "../terminal/terminal.ts";
import { door, map, pack, portrait, unpack } from "./ground-commands.ts";
import { forget, keep, models } from "./model-commands.ts";
import { create, dice, dismiss, done, next, note, redo, ruling, setting, undo, wait } from "./play-commands.ts";
import { chase, drive, road, traffic } from "./road-commands.ts";
import { doCommand, follow } from "./rule-commands.ts";
import { add, importCommand, move, remove, rename, set } from "./sheet-commands.ts";
import { exportCommand, fields, ledger, log, show, verify } from "./view-commands.ts";
import { volley } from "./volley-command.ts";

const unknown = phrase(
  "Scenes have no command {given}; the nearest is “{nearest}”.",
  "Les scènes n'ont pas de commande {given} ; la plus proche est « {nearest} ».",
);

const GROUPS = [
  {
    title: t("Setting up", "Mise en place"),
    commands: [
      create,
      add,
      set,
      rename,
      remove,
      keep,
      forget,
      importCommand,
      map,
      road,
      traffic,
      portrait,
      unpack,
      ruling,
      setting,
      dice,
    ],
  },
  {
    title: t("Playing", "En jeu"),
    commands: [doCommand, volley, follow, dismiss, move, drive, door, done, next, wait, undo, redo, note],
  },
  {
    title: t("Reading", "Consultation"),
    commands: [show, chase, fields, models, ledger, log, exportCommand, pack, verify],
  },
];

const BY_NAME = new Map(
  GROUPS.flatMap(({ commands }) => commands).map((command) => [command.name.replace("scene ", ""), command]),
);

export const scene: Command = {
  name: "scene",
  summary: t(
    "Play a scene, which remembers the sheets, the round and what is due.",
    "Jouer une scène, qui garde en mémoire les fiches, le round et ce qui reste à résoudre.",
  ),
  operands: [{ name: t("COMMAND", "COMMANDE"), many: true, optional: true }],
  flags: {},
  examples: [create, next, undo].flatMap(({ examples }) => examples),
  run(_, terminal) {
    terminal.print(
      paragraph(scene.summary, terminal),
      ...GROUPS.map(({ title, commands }) => termSection(title, commandTerms(commands, terminal), terminal)),
      exampleSection(examplesOf(scene), terminal),
    );
  },
};

export function runScene([name, ...words]: readonly string[], terminal: Terminal): Promise<void> {
  if (name === undefined || isHelpFlag(name)) return execute(scene, [], terminal);
  const command = BY_NAME.get(name);
  if (command) return execute(command, words, terminal);
  throw new Refusal("bad-request", unknown({ given: quote(name), nearest: nearest(name, [...BY_NAME.keys()]) }));
}

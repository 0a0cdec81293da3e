import { t } from "../../text/language.ts";
import type { Command } from "../command.ts";
import { groupOf } from "../group.ts";
import { door, map, pack, portrait, unpack } from "./ground-commands.ts";
import { forget, keep, models } from "./model-commands.ts";
import { create, dice, dismiss, done, next, note, redo, ruling, setting, undo, wait } from "./play-commands.ts";
import { chase, drive, road, traffic } from "./road-commands.ts";
import { doCommand, follow } from "./rule-commands.ts";
import { SCENE_FLAG } from "./shared.ts";
import { add, importCommand, move, remove, rename, set } from "./sheet-commands.ts";
import { exportCommand, fields, ledger, log, show, verify } from "./view-commands.ts";
import { volley } from "./volley-command.ts";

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

/** These are about a file as a whole. */
const OF_THE_FILE = [create, unpack, pack];

const inAnyScene = (command: Command): Command =>
  OF_THE_FILE.includes(command) ? command : { ...command, flags: { ...command.flags, ...SCENE_FLAG } };

export const scene = groupOf(
  {
    name: "scene",
    summary: t(
      "Play a scene, which remembers the sheets, the round and what is due.",
      "Jouer une scène, qui garde en mémoire les fiches, le round et ce qui reste à résoudre.",
    ),
    examples: [create, next, undo].flatMap(({ examples }) => examples),
  },
  GROUPS.map(({ title, commands }) => ({ title, commands: commands.map(inAnyScene) })),
);

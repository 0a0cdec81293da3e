import {
  type Acted,
  byChoice,
  choiceTitle,
  type DueTask,
  LET_PASS,
  placeInCampaign,
  readerOf,
  rollerOf,
} from "../../scenes.ts";
import { t } from "../../text/language.ts";
import { phrase } from "../../text/phrase.ts";
import { asFlag } from "../failure.ts";
import { shellWord } from "../rule/command-line.ts";
import { followUpText } from "../rule/print-result.ts";
import { hanging, innerWidth, section } from "../terminal/layout.ts";
import type { Terminal } from "../terminal/terminal.ts";

export const DUE = t("Due", "À résoudre");

const theirs = phrase("Player: {player}", "Joueur : {player}");

const wordsOf = (text: string) => ` ${text.replace(/[\s\p{P}]+/gu, " ")} `;

/** With who it is about, unless its text says so. */
export function taskText({ text, actor, target }: DueTask, terminal: Terminal): string {
  const said = text[terminal.lang];
  const parts = [actor, target].filter((name) => name !== undefined);
  return parts.every((name) => wordsOf(said).includes(wordsOf(name))) ? said : `${parts.join(" → ")} — ${said}`;
}

/** The numbered list of what is due, with why a chain had to leave some of it, and how to go on. */
export function dueSection(
  { scene, blocked }: Pick<Acted, "scene" | "blocked">,
  path: string,
  terminal: Terminal,
): string[] {
  const stage = readerOf(scene);
  const { due } = stage;
  const { title, current } = placeInCampaign(scene);
  const where = current ? "" : ` --scene ${shellWord(title)}`;
  const width = innerWidth(terminal);
  const causes = new Map(blocked.map(({ task, refusal }) => [task.id, refusal]));
  const causeOf = (task: DueTask) => causes.get(task.id);
  const numbers = new Map(due.map((task, index) => [task, index + 1]));
  const taskLines = (task: DueTask) => {
    const marker = `${numbers.get(task)}.`;
    const player = rollerOf(stage, task)?.player;
    const cause = causeOf(task)?.wording(asFlag) ?? (player && theirs({ player }));
    return [
      ...hanging(marker, followUpText(taskText(task, terminal), task.optional ?? false, terminal), width),
      ...(cause ? hanging(" ".repeat(marker.length), terminal.say(cause, "yellow"), width) : []),
    ];
  };
  const lines = byChoice(due).flatMap((tasks) => {
    const [first] = tasks;
    if (!first.choice) return taskLines(first);
    const ways = tasks.flatMap((task) => hanging(`  ${numbers.get(task)}.`, terminal.say(task.text), width));
    const pass = `${terminal.say(LET_PASS)} — fracas scene dismiss ${shellWord(path)} ${numbers.get(first)}${where}`;
    return [
      ...hanging("◆", terminal.say(choiceTitle(first), "yellow"), width),
      ...ways,
      ...hanging("   •", pass, width),
    ];
  });
  const lacking = due.findIndex((task) => causeOf(task)?.missing);
  const isChain = !due[0]?.optional && due.filter(({ optional }) => !optional).length > 1;
  const all = blocked.length > 0 && blocked.every(({ player }) => player !== undefined) ? "all --for-players" : "all";
  const which = lacking >= 0 ? `${lacking + 1} --ask` : isChain ? all : "1";
  const command = terminal.say(`fracas scene follow ${shellWord(path)} ${which}${where}`, "dim");
  return section(DUE, due.length > 0 ? [...lines, command] : [], terminal);
}

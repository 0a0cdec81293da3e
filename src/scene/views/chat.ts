import { inert } from "../../text/chat.ts";
import type { Lang } from "../../text/language.ts";
import { inScene } from "../campaign/scenes.ts";
import type { Entry } from "../log.ts";
import type { Scene } from "../scene.ts";
import { knownAction } from "../viewers/entries.ts";
import { Knowledge } from "../viewers/knowledge.ts";
import { readerOf } from "./overview.ts";
import { type Summary, tollLines } from "./summary.ts";

/** What the room's screen is told of the entries of one action, if anything. */
export function publicSummaryOf(campaign: Scene, entries: readonly Entry[], lang: Lang): Summary | undefined {
  const scene = inScene(campaign);
  const { summary, by = "master" } =
    knownAction(scene, entries, new Knowledge(readerOf(scene), {}), lang)?.entries[0] ?? {};
  // Nobody in a chat has seen who picked the dice up.
  return summary && by !== "master" ? { ...summary, title: `${summary.title} (${by.player})` } : summary;
}

/** A summary as lines of Markdown, in which only our own marks take effect. */
export const chatLines = (summary: Summary, lang: Lang): string[] => [
  `**${inert(summary.title)}**`,
  ...[summary.headline ?? [], summary.events].flat().map(inert),
  ...tollLines(summary, lang).map((line) => `• ${inert(line)}`),
];

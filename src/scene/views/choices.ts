import type { Parts } from "../../engine/play/stage.ts";
import { t } from "../../text/language.ts";
import { phrase, type Wording } from "../../text/phrase.ts";

const meeting = phrase("{actor} is about to hit {target}", "{actor} va heurter {target}");

export const LET_PASS = t("Let pass", "Laisser passer");

export const choiceTitle = ({ actor = "", target = "" }: Parts): Wording => meeting({ actor, target });

/** What is due, with the ways out of one situation together at the place of the first. Any other task is alone. */
export function byChoice<T extends { readonly choice?: string | undefined }>(due: readonly T[]): [T, ...T[]][] {
  const groups = new Map<string | T, [T, ...T[]]>();
  for (const task of due) {
    const key = task.choice ?? task;
    groups.set(key, [...(groups.get(key) ?? []), task] as [T, ...T[]]);
  }
  return [...groups.values()];
}

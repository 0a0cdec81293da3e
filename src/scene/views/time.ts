import type { Play } from "../../engine/play/play.ts";
import { t } from "../../text/language.ts";
import { phrase, type Wording } from "../../text/phrase.ts";
import { leadOf, sceneOf, titleOf } from "../campaign/scenes.ts";
import type { Entry } from "../log.ts";
import type { Scene } from "../scene.ts";

const ROUND = t("Round", "Round");

const say = {
  round: phrase("{called} {round}", "{called} {round}"),
  phase: phrase("{called} {round}: {phase}", "{called} {round} : {phase}"),
  inScene: phrase("{title} · {round}", "{title} · {round}"),
  date: phrase("day {day}, {hours}:{minutes}", "jour {day}, {hours} h {minutes}"),
};

export function turnName(
  { phases, roundName: called = ROUND }: Pick<Play, "phases" | "roundName">,
  round: number,
  phase: string | null | undefined,
): Wording {
  const name = phase ? phases?.[phase] : undefined;
  return name ? say.phase({ called, round, phase: name }) : say.round({ called, round });
}

/** What the log lists an action under: its round and, in a campaign that has had several, its scene. */
export function headingOf(campaign: Scene, action: readonly [Entry, ...Entry[]]): Wording {
  const lead = leadOf(action);
  const round = turnName(campaign.kit.play, lead.round, null);
  return campaign.state.titles.size > 1 ? say.inScene({ title: titleOf(campaign, sceneOf(lead)), round }) : round;
}

/** The calendar starts at midnight on day 1. */
export function dateName(clock: number): Wording {
  const minutes = Math.floor(clock);
  return say.date({
    day: Math.floor(minutes / 1440) + 1,
    hours: Math.floor((minutes % 1440) / 60),
    minutes: String(minutes % 60).padStart(2, "0"),
  });
}

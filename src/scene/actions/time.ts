import { number } from "../../engine/fields/kinds.ts";
import { readFields } from "../../engine/fields/read-fields.ts";
import { NO_HOMEBREW } from "../../engine/table.ts";
import { t } from "../../text/language.ts";
import { phrase, type Wording } from "../../text/phrase.ts";
import { Refusal } from "../../text/refusal.ts";
import { SCENE_LIMITS } from "../limits.ts";
import { turnName } from "../views/time.ts";
import type { Draft } from "../writing/draft.ts";

export const WAIT_FIELDS = {
  days: number(t("Days", "Jours"), { max: SCENE_LIMITS.waitDays, unit: "days" }).default(0).prominent(),
  hours: number(t("Hours", "Heures"), { max: SCENE_LIMITS.waitDays * 24, unit: "hours" })
    .default(0)
    .prominent(),
};

const say = {
  noCalendar: t("This game's scenes have no calendar.", "Les scènes de ce jeu n'ont pas de calendrier."),
  noTime: t("Say how long to wait, in days or hours.", "Indiquez la durée de l'attente, en jours ou en heures."),
  waited: phrase("Wait: {minutes:minutes}", "Attente : {minutes:minutes}"),
};

export const noCalendar = (): Refusal => new Refusal("not-allowed", say.noCalendar);

/** Goes to the next phase, or round, and gives its name. */
export function advanceTurn(draft: Draft): Wording {
  const { play } = draft.kit;
  const phases = Object.keys(play.phases ?? {});
  const following = phases[phases.indexOf(draft.phase ?? "") + 1];
  const isNewRound = following === undefined;
  const due = [...draft.state.due.values()];
  draft.agenda.settle(
    due.filter(({ optional, standing, choice }) => (standing ? isNewRound : optional === true && !choice)),
  );
  draft.change({ op: "turn", round: draft.round + (isNewRound ? 1 : 0), phase: following ?? phases[0] ?? null });
  if (isNewRound && draft.state.dealt.length > 0) draft.change({ op: "deck", dealt: [] });
  play.advance?.(draft);
  return turnName(play, draft.round, draft.phase);
}

export function passTime(draft: Draft, given: { days: unknown; hours: unknown }): Wording {
  if (!draft.kit.play.calendar) throw noCalendar();
  const { days, hours } = readFields(WAIT_FIELDS, given, NO_HOMEBREW);
  const minutes = Math.round((Number(days) * 24 + Number(hours)) * 60);
  if (minutes === 0) throw new Refusal("bad-input", say.noTime, { field: "days" });
  draft.wait(minutes);
  return say.waited({ minutes });
}

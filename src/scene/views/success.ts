import type { ValueOdds } from "../../engine/odds-report.ts";
import type { Rule } from "../../engine/rule.ts";

/** The outcome that says whether a rule has succeeded, if it has one. */
export const successField = ({ outcome }: Rule): string | undefined =>
  ["success", "hit", "result"].find((name) => name in outcome);

export const chanceOfSuccess = (odds: readonly ValueOdds[]): number =>
  odds.find(({ value }) => value === true || value === "success")?.p ?? 0;

import type { Calendar } from "../../engine/play/play.ts";
import { type Text, t } from "../../text/language.ts";
import type { Change, LedgerChange } from "../log.ts";

const BY_HAND = t("Written on the sheet", "Inscrit sur la fiche");

/** Sums of cents leave digits far behind the point, which are no money. */
export const rounded = (amount: number): number => Math.round(amount * 1e6) / 1e6 + 0;

/** What left each purse that these changes touch, by its entity's id. An empty purse counts as nothing. */
export function outgoings(
  changes: readonly Change[],
  { purse }: Calendar,
): Map<number, { who: string; money: number }> {
  const purses = new Map<number, { who: string; money: number }>();
  for (const change of changes) {
    if (change.op !== "set" || change.field !== purse || change.id === undefined) continue;
    const money = (purses.get(change.id)?.money ?? 0) + Number(change.from) - Number(change.to);
    purses.set(change.id, { who: change.name, money });
  }
  return purses;
}

interface Page {
  readonly changes: readonly Change[];
  readonly title: Text;
  /** Nothing was played. */
  readonly isOverride: boolean;
  /** As the entry began. */
  readonly clock: number;
}

/** The lines that an entry lacks, for the ledger to explain all that it did to purses and to the clock. */
export function missingLines({ changes, title, isOverride, clock }: Page, calendar: Calendar): LedgerChange[] {
  const written = changes.filter((change) => change.op === "ledger");
  const total = (lines: readonly LedgerChange[], column: "minutes" | "money") =>
    lines.reduce((sum, { expense }) => sum + (expense[column] ?? 0), 0);

  const lines = Array.from(outgoings(changes, calendar), ([id, { who, money }]): LedgerChange => {
    const told = total(
      written.filter(({ ids }) => ids?.who === id),
      "money",
    );
    const expense = { who, text: isOverride ? BY_HAND : title, money: rounded(money - told) };
    return { op: "ledger", clock, expense, ids: { who: id } };
  });
  const toldUntil = clock + total(written, "minutes");
  const minutes = rounded((changes.findLast((change) => change.op === "clock")?.to ?? toldUntil) - toldUntil);
  lines.push({ op: "ledger", clock: toldUntil, expense: { text: title, minutes }, ids: {} });
  return lines.filter(({ expense }) => expense.money || expense.minutes);
}

import { field, t } from "../../../engine/index.ts";
import { neededField } from "../basics/cards.ts";
import { tnField } from "../basics/roll-test.ts";
import { bookRow, bookTable, onPage } from "../book-table.ts";

const PAGE = 27;
const duration = { max: 1_000_000, unit: "minutes" } as const;

export const STONES = t("Philosopher's stones", "Pierres philosophales");

export const ELIXIR = {
  needed: neededField.explained(onPage(PAGE)),
  formulaMinutes: field.number(t("Time for the formula", "Temps de mise au point"), duration).explained(onPage(PAGE)),
  tn: tnField.labelled(t("Preparation TN", "SD de préparation")).explained(onPage(PAGE)),
  minutes: field.number(t("Preparation time", "Temps de préparation"), duration).explained(onPage(PAGE)),
  stones: field.number(STONES, { max: 1000, unit: "ounces" }).default(1).explained(onPage(PAGE)),
};

export const elixirTable = bookTable("elixirs", t("Elixirs", "Élixirs"), PAGE, ELIXIR);

export const elixirField = (supplies: Parameters<typeof bookRow<typeof ELIXIR>>[2]) =>
  bookRow(t("Elixir", "Élixir"), elixirTable, supplies);

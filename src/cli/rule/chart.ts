import { formatValue } from "../../engine/display.ts";
import type { RawValues } from "../../engine/fields/read-fields.ts";
import { type FieldOdds, marginOf, type Scalar } from "../../engine/odds-report.ts";
import type { OutcomeField } from "../../engine/outcome.ts";
import type { OddsFound } from "../../engine/response.ts";
import type { Rule } from "../../engine/rule.ts";
import { formatChance } from "../../text/format.ts";
import { t } from "../../text/language.ts";
import { phrase, type Value } from "../../text/phrase.ts";
import { columnsOrWider, indented, innerWidth, naturalWidth } from "../terminal/layout.ts";
import { wrap } from "../terminal/measure.ts";
import type { Terminal } from "../terminal/terminal.ts";
import { type ChartRow, chartRows } from "./chart-rows.ts";
import { seedLines } from "./print-result.ts";

const say = {
  exact: phrase("{label}: exact odds", "{label} : probabilités exactes"),
  estimate: phrase(
    "{label}: an estimate from {runs|# run|# runs}, with 95% margins",
    "{label} : estimation sur {runs|# essai|# essais}, avec marges à 95 %",
  ),
  chance: t("Chance", "Probabilité"),
  margin: t("Margin", "Marge"),
  atLeast: t("At least", "Au moins"),
  mean: phrase("Mean: {mean}", "Moyenne : {mean}"),
  roughMean: phrase("Mean: about {mean}", "Moyenne : environ {mean}"),
  range: phrase("{from} to {to}", "{from} à {to}"),
  low: phrase("≤ {to}", "≤ {to}"),
  high: phrase("≥ {from}", "≥ {from}"),
};

const BAR = { longest: 40, shortest: 5 };
const EIGHTHS = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];

function bar(share: number, length: number): string {
  const eighths = Math.round(share * length * 8);
  return "█".repeat(Math.floor(eighths / 8)) + EIGHTHS[eighths % 8];
}

function labelOf({ from, to, tail }: ChartRow, show: (value: Scalar) => string): Value {
  if (from === to) return show(from);
  return say[tail ?? "range"]({ from: show(from), to: show(to) });
}

function figureColumns(field: OutcomeField, odds: FieldOdds, { lang }: Terminal) {
  const runs = Number(odds.denominator);
  const chance = { title: say.chance, cell: ({ p }: ChartRow) => formatChance(p, lang) };
  const margin = { title: say.margin, cell: ({ p }: ChartRow) => `±\u00a0${formatChance(marginOf(p, runs), lang)}` };
  const atLeast = {
    title: say.atLeast,
    cell: (row: ChartRow) => (row.from === null ? "" : formatChance(row.atLeast, lang)),
  };
  const isOrdered = field.shape.kind === "number" || field.shape.kind === "word";
  return [chance, ...(odds.method === "estimate" ? [margin] : []), ...(isOrdered ? [atLeast] : [])];
}

function chartLines(field: OutcomeField, odds: FieldOdds, terminal: Terminal): string[] {
  const rows = chartRows(odds);
  const figures = figureColumns(field, odds, terminal);
  const show = (value: Scalar) => formatValue(field.shape, value, terminal.lang);
  const table = [
    ["", ...figures.map(({ title }) => terminal.say(title, "dim")), ""],
    ...rows.map((row) => [terminal.say(labelOf(row, show)), ...figures.map(({ cell }) => cell(row)), ""]),
  ];
  const room = Math.max(BAR.shortest, Math.min(BAR.longest, innerWidth(terminal) - naturalWidth(table)));
  const likeliest = rows.reduce((most, { p }) => Math.max(most, p), 0);
  rows.forEach(({ p }, index) => {
    table[index + 1]?.splice(-1, 1, terminal.say(bar(p / likeliest, room), "cyan"));
  });
  const alignsRight = [field.shape.kind === "number", ...figures.map(() => true)];
  return columnsOrWider(table, innerWidth(terminal), alignsRight);
}

function fieldLines(field: OutcomeField, odds: FieldOdds, terminal: Terminal): string[] {
  const exact = odds.method === "exact";
  const { label, shape } = field;
  const title = exact ? say.exact({ label }) : say.estimate({ label, runs: Number(odds.denominator) });
  const mean = (exact ? say.mean : say.roughMean)({ mean: formatValue(shape, odds.mean, terminal.lang) });
  return [
    ...wrap(terminal.say(title, "bold"), terminal.width),
    ...indented([...chartLines(field, odds, terminal), ...(odds.mean === null ? [] : [terminal.say(mean, "bold")])]),
  ];
}

/** Odds have no working in which to say how `input` was read. */
export function printOdds(rule: Rule, input: RawValues, { odds, seed }: OddsFound, terminal: Terminal): void {
  const remarks = Object.entries(rule.input).flatMap(([name, { reader }]) => reader.remarksOn?.(input[name]) ?? []);
  const notes = remarks.flatMap((remark) => wrap(terminal.say(remark), terminal.width));
  const charts = Object.entries(odds).map(([name, found]) => {
    const field = rule.outcome[name];
    return field ? fieldLines(field, found, terminal) : [];
  });
  terminal.print(...charts, notes, seedLines(seed, terminal));
}

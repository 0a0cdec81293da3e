import { formatQuantity } from "../../engine/display.ts";
import type { Ledger, Scene } from "../../scenes.ts";
import { t } from "../../text/language.ts";
import { phrase } from "../../text/phrase.ts";
import { columnsOrWider, innerWidth, section } from "../terminal/layout.ts";
import type { Terminal } from "../terminal/terminal.ts";
import { entityLines } from "./print-scene.ts";

const say = {
  title: phrase("Workshop ledger: {date}", "Registre de l'atelier : {date}"),
  spending: t("Time and money spent", "Temps et argent dépensés"),
  total: t("Total", "Total"),
  noted: phrase("{text} ({note})", "{text} ({note})"),
  received: phrase("+{money:dollars}", "+{money:dollars}"),
  purses: t("Purses", "Bourses"),
  purse: phrase(
    "{start:dollars} at the start, {spent:dollars} spent, {received:dollars} received: {left:dollars}",
    "{start:dollars} au départ, {spent:dollars} de dépenses, {received:dollars} de recettes : {left:dollars}",
  ),
};

function spendingLines({ lines, spent, received }: Ledger, terminal: Terminal): string[] {
  const amounts = (line: Ledger["spent"] & { received: number }) => [
    line.minutes === 0 ? "" : formatQuantity(line.minutes, "minutes", terminal.lang),
    line.money === 0 ? "" : formatQuantity(line.money, "dollars", terminal.lang),
    ...(received === 0 ? [] : [line.received === 0 ? "" : say.received({ money: line.received })]),
  ];
  const rows = [
    ...lines.map(({ date, who, text, note, ...line }) =>
      [date, who ?? "", note ? say.noted({ text, note }) : text, ...amounts(line)].map((cell) => terminal.say(cell)),
    ),
    ["", "", say.total, ...amounts({ ...spent, received })].map((cell) => terminal.say(cell, "bold")),
  ];
  return lines.length > 0 ? columnsOrWider(rows, innerWidth(terminal), [false, false, false, true, true, true]) : [];
}

function purseLines({ purses }: Ledger, terminal: Terminal): string[] {
  const rows = purses.map((purse) => [terminal.say(purse.name), terminal.say(say.purse(purse))]);
  return rows.length > 0 ? columnsOrWider(rows, innerWidth(terminal)) : [];
}

export function printLedger(ledger: Ledger, { kit }: Scene, terminal: Terminal): void {
  const shelves = ledger.shelves.map(({ kind, title, fields, entities }) => {
    const shown = Object.fromEntries(Object.entries(kit.kind(kind).fields).filter(([name]) => fields.includes(name)));
    return section(
      title,
      entities.flatMap((entity) => entityLines(entity, shown, terminal)),
      terminal,
    );
  });
  terminal.print(
    [terminal.say(say.title({ date: ledger.date }), "bold")],
    ...shelves,
    section(say.purses, purseLines(ledger, terminal), terminal),
    section(say.spending, spendingLines(ledger, terminal), terminal),
  );
}

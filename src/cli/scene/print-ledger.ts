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
};

function spendingLines({ lines, spent }: Ledger, terminal: Terminal): string[] {
  const amounts = ({ minutes, money }: Ledger["spent"]) => [
    minutes === 0 ? "" : formatQuantity(minutes, "minutes", terminal.lang),
    money === 0 ? "" : formatQuantity(money, "dollars", terminal.lang),
  ];
  const rows = [
    ...lines.map((line) => [line.date, line.who ?? "", line.text, ...amounts(line)].map((cell) => terminal.say(cell))),
    ["", "", say.total, ...amounts(spent)].map((cell) => terminal.say(cell, "bold")),
  ];
  return lines.length > 0 ? columnsOrWider(rows, innerWidth(terminal), [false, false, false, true, true]) : [];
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
    section(say.spending, spendingLines(ledger, terminal), terminal),
  );
}

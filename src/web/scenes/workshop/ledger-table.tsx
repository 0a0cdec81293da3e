import "../../tables/tables.css";
import { useState } from "react";
import type { Ledger } from "../../../scenes.ts";
import { formatDollars, formatMinutes } from "../../../text/format.ts";
import { t } from "../../../text/language.ts";
import { capitalised, useLang, useSay } from "../../app/language.ts";
import { Button } from "../../ui/button.tsx";

const words = {
  ledger: t("Ledger", "Registre"),
  empty: t("No time or money has been spent yet.", "Ni temps ni argent n'ont encore été dépensés."),
  what: t("What", "Objet"),
  time: t("Time", "Temps"),
  money: t("Spent", "Dépense"),
  total: t("In all", "Au total"),
  earlier: t("Earlier lines", "Lignes plus anciennes"),
};

const PAGE = 40;

/** The totals, then the lines, the latest first. */
export function LedgerTable({ ledger: { lines, spent } }: { ledger: Ledger }) {
  const [say, lang] = [useSay(), useLang()];
  const [count, setCount] = useState(PAGE);
  const cells = ({ minutes, money }: Ledger["spent"]) => (
    <>
      <td>{minutes === 0 ? "—" : formatMinutes(minutes, lang)}</td>
      <td>{money === 0 ? "—" : formatDollars(money, lang)}</td>
    </>
  );
  return (
    <section className="stack tight" aria-label={say(words.ledger)}>
      <h2>{say(words.ledger)}</h2>
      {lines.length === 0 ? (
        <p className="hint">{say(words.empty)}</p>
      ) : (
        <table className="table ledger">
          <thead>
            <tr>
              <th scope="col">{say(words.what)}</th>
              <th scope="col">{say(words.time)}</th>
              <th scope="col">{say(words.money)}</th>
            </tr>
          </thead>
          <tbody>
            <tr>
              <th scope="row">{say(words.total)}</th>
              {cells(spent)}
            </tr>
            {[...lines.entries()]
              .slice(-count)
              .reverse()
              .map(([place, line]) => (
                <tr key={place}>
                  <td>
                    {line.text}
                    <p className="hint">{[capitalised(line.date), line.who].filter(Boolean).join(" · ")}</p>
                  </td>
                  {cells(line)}
                </tr>
              ))}
          </tbody>
        </table>
      )}
      {lines.length > count && <Button onPress={() => setCount(count + PAGE)}>{say(words.earlier)}</Button>}
    </section>
  );
}

import "../../tables/tables.css";
import { useState } from "react";
import type { Ledger } from "../../../scenes.ts";
import { formatDollars, formatMinutes } from "../../../text/format.ts";
import { t } from "../../../text/language.ts";
import { phrase } from "../../../text/phrase.ts";
import { capitalised, useLang, useSay } from "../../app/language.ts";
import { Button } from "../../ui/button.tsx";
import { LabelledSelect } from "../../ui/controls.tsx";

const words = {
  ledger: t("Ledger", "Registre"),
  empty: t("No time or money has been spent yet.", "Ni temps ni argent n'ont encore été dépensés."),
  what: t("What", "Objet"),
  time: t("Time", "Temps"),
  money: t("Spent", "Dépense"),
  whose: t("Purse", "Bourse"),
  everyone: t("The whole ledger", "Tout le registre"),
  balance: phrase(
    "{start:dollars} at the start, {left:dollars} now.",
    "{start:dollars} au départ, {left:dollars} aujourd'hui.",
  ),
  received: phrase("{money:dollars} received", "{money:dollars} de recette"),
  total: t("In all", "Au total"),
  earlier: t("Earlier lines", "Lignes plus anciennes"),
};

const PAGE = 40;

/** The totals, then the lines, the latest first. */
export function LedgerTable({ ledger }: { ledger: Ledger }) {
  const [say, lang] = [useSay(), useLang()];
  const [count, setCount] = useState(PAGE);
  const [chosen, choose] = useState("");
  const purse = ledger.purses.find(({ id }) => String(id) === chosen);
  const lines = purse ? ledger.lines.filter((line) => line.purse === purse.id) : ledger.lines;
  const minutes = lines.reduce((sum, line) => sum + line.minutes, 0);
  const total = { minutes, money: purse?.spent ?? ledger.spent.money, received: (purse ?? ledger).received };
  const cells = ({ minutes, money, received }: typeof total) => (
    <>
      <td>{minutes === 0 ? "—" : formatMinutes(minutes, lang)}</td>
      <td>
        {money === 0 ? received === 0 && "—" : formatDollars(money, lang)}
        {received > 0 && <p className="hint">{say(words.received({ money: received }))}</p>}
      </td>
    </>
  );
  return (
    <section className="stack tight" aria-label={say(words.ledger)}>
      <h2>{say(words.ledger)}</h2>
      {ledger.purses.length > 0 && ledger.lines.length > 0 && (
        <LabelledSelect
          label={say(words.whose)}
          options={[
            { value: "", label: say(words.everyone) },
            ...ledger.purses.map(({ id, name }) => ({ value: String(id), label: name })),
          ]}
          value={purse ? chosen : ""}
          onChange={choose}
        />
      )}
      {purse && <p>{say(words.balance(purse))}</p>}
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
              {cells(total)}
            </tr>
            {[...lines.entries()]
              .slice(-count)
              .reverse()
              .map(([place, line]) => (
                <tr key={place}>
                  <td>
                    {line.text}
                    <p className="hint">{[capitalised(line.date), line.who, line.note].filter(Boolean).join(" · ")}</p>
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

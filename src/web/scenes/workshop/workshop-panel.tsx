import "./workshop.css";
import { CalendarClock, Plus, ShoppingBag } from "lucide-react";
import { Fragment, useMemo, useState } from "react";
import { formatValue } from "../../../engine/display.ts";
import { type Ledger, readerOf, type Shelf, viewLedger, WAIT_FIELDS } from "../../../scenes.ts";
import { t } from "../../../text/language.ts";
import { phrase } from "../../../text/phrase.ts";
import { capitalised, useLang, useSay } from "../../app/language.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { AddDialog } from "../editors/add-dialog.tsx";
import { FormDialog } from "../editors/form-dialog.tsx";
import { ActionCard } from "../log/action-card.tsx";
import { useTable } from "../table/table.ts";
import { Uses } from "./belongings.tsx";
import { LedgerTable } from "./ledger-table.tsx";

const words = {
  wait: t("Wait", "Attendre"),
  longer: t("Wait…", "Attendre…"),
  add: phrase("New sheet: {kind}", "Nouvelle fiche : {kind}"),
};

const QUICK_WAITS = [
  { label: t("+ 1 hour", "+ 1 heure"), hours: 1 },
  { label: t("+ 1 day", "+ 1 jour"), hours: 24 },
  { label: t("+ 1 week", "+ 1 semaine"), hours: 24 * 7 },
];

function Calendar({ date }: { date: string }) {
  const say = useSay();
  const { edit, change } = useTable();
  const [asking, setAsking] = useState(false);
  return (
    <section className="stack tight">
      <h2 className="calendar" aria-live="polite">
        <CalendarClock />
        {capitalised(date)}
      </h2>
      <div className="tools">
        {QUICK_WAITS.map(({ label, hours }) => (
          <Button key={hours} onPress={() => change({ type: "wait", hours })}>
            {say(label)}
          </Button>
        ))}
        <Button onPress={() => setAsking(true)}>{say(words.longer)}</Button>
      </div>
      {asking && (
        <FormDialog
          title={say(words.wait)}
          submit={say(words.wait)}
          fields={WAIT_FIELDS}
          onSubmit={({ days = 0, hours = 0 }) => edit({ type: "wait", days: Number(days), hours: Number(hours) })}
          onClose={() => setAsking(false)}
        />
      )}
    </section>
  );
}

/** Who buys, and works on what is nobody's: whoever is selected, or else the first. Those with a purse come before all. */
function usePatron({ purses, shelves: [people] }: Ledger): string | undefined {
  const { scene, actor } = useTable();
  const payers = purses.filter(({ id }) => readerOf(scene).withId(id));
  const here: readonly { name: string }[] = payers.length > 0 ? payers : (people?.entities ?? []);
  return (here.find(({ name }) => name === actor?.name) ?? here[0])?.name;
}

/** The game's rules that have a bill. */
function Counter({ patron }: { patron: string | undefined }) {
  const say = useSay();
  const { scene, compose } = useTable();
  const open = (rule: string) => compose({ call: { rule, actor: patron } });
  return scene.kit.play.bindings
    .filter(({ bill }) => bill)
    .map(({ rule }) => (
      <Button key={rule.id} variant="primary" icon={ShoppingBag} onPress={() => open(rule.id)}>
        {say(rule.title)}
      </Button>
    ));
}

function ShelfView({ shelf, patron }: { shelf: Shelf; patron: string | undefined }) {
  const [say, lang] = [useSay(), useLang()];
  const { scene, focusOn } = useTable();
  const [adding, setAdding] = useState(false);
  const columns = Object.entries(scene.kit.kind(shelf.kind).fields).filter(([name]) => shelf.fields.includes(name));
  return (
    <section className="shelf" aria-label={shelf.title}>
      <div className="row spread">
        <h3 className="eyebrow">{shelf.title}</h3>
        <IconButton icon={Plus} label={say(words.add({ kind: shelf.title }))} onPress={() => setAdding(true)} />
      </div>
      <ul className="calls">
        {shelf.entities.map(({ name, fields, conditions }) => (
          <Fragment key={name}>
            <li className="call">
              <button type="button" className="call-main" onClick={() => focusOn({ panel: "play", actor: name })}>
                <b>
                  {name}
                  {conditions.map((condition) => (
                    <span key={condition} className="count">
                      {condition}
                    </span>
                  ))}
                </b>
                <span className="shelf-figures">
                  {columns
                    .filter(([field]) => fields[field] !== false && String(fields[field] ?? "") !== "")
                    .map(([field, { label, shape }]) => (
                      <span key={field}>
                        <small>{label[lang]}</small> {formatValue(shape, fields[field], lang)}
                      </span>
                    ))}
                </span>
              </button>
            </li>
            <Uses name={name} about="actor" patron={patron} />
          </Fragment>
        ))}
      </ul>
      {adding && <AddDialog startKind={shelf.kind} owner={patron} onClose={() => setAdding(false)} />}
    </section>
  );
}

/** For a game with a calendar: the date, the stocks, the records and the ledger. */
export function WorkshopPanel() {
  const lang = useLang();
  const { seat, scene, view } = useTable();
  const [latest] = view.latest;
  const ledger = useMemo(() => viewLedger(scene, lang), [scene, lang]);
  const patron = usePatron(ledger);
  return (
    <>
      <Calendar date={ledger.date} />
      {latest?.changes.some(({ op }) => op === "clock") && <ActionCard seat={seat} entries={view.latest} />}
      <Counter patron={patron} />
      <div>
        {ledger.shelves.map((shelf) => (
          <ShelfView key={shelf.kind} shelf={shelf} patron={patron} />
        ))}
      </div>
      <LedgerTable ledger={ledger} />
    </>
  );
}

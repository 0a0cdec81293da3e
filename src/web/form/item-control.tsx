import { Search } from "lucide-react";
import { useState } from "react";
import { findItem } from "../../engine/find-item.ts";
import { t } from "../../text/language.ts";
import { Refusal } from "../../text/refusal.ts";
import { attempt } from "../app/attempt.ts";
import { useSay } from "../app/language.ts";
import type { ControlProps } from "./control.ts";
import { ItemFigures } from "./item-figures.tsx";
import { ItemDialog } from "./pickers.ts";

const CHOOSE = t("Choose…", "Choisir…");

export function ItemControl({
  field,
  shape: { table },
  homebrew,
  text,
  value,
  onChange,
  target,
}: ControlProps<"item">) {
  const say = useSay();
  const [open, setOpen] = useState(false);
  const found = typeof value === "string" ? attempt(() => findItem(table, value, homebrew)) : undefined;
  const item = found instanceof Refusal ? undefined : found;
  const shownId = `${target.id}-shown`;
  return (
    <>
      <button
        type="button"
        className="box picker"
        aria-haspopup="dialog"
        {...target}
        aria-describedby={`${shownId} ${target["aria-describedby"] ?? ""}`}
        onClick={() => setOpen(true)}
      >
        <span id={shownId}>
          {item ? <strong>{say(item.name)}</strong> : <span className="muted">{text || say(CHOOSE)}</span>}
          {item && <ItemFigures table={table} item={item} />}
        </span>
        <Search />
      </button>
      {open && (
        <ItemDialog
          title={say(field.label)}
          table={table}
          homebrew={homebrew}
          onPick={({ id }) => onChange(id)}
          onClear={text === "" ? undefined : () => onChange("")}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}

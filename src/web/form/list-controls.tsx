import { Plus, X } from "lucide-react";
import { useState } from "react";
import type { Card } from "../../chance/cards.ts";
import { formatValue } from "../../engine/display.ts";
import { valueToText } from "../../engine/fields/read-fields.ts";
import { t } from "../../text/language.ts";
import { phrase } from "../../text/phrase.ts";
import { useLang, useSay } from "../app/language.ts";
import { PlayingCard } from "../draws/playing-card.tsx";
import { Button } from "../ui/button.tsx";
import { Select } from "../ui/controls.tsx";
import type { ControlProps } from "./control.ts";
import { CardsDialog, ItemDialog } from "./pickers.ts";
import { optionsOf, TextControl } from "./word-controls.tsx";

const words = {
  add: t("Add…", "Ajouter…"),
  remove: phrase("Remove {name}", "Retirer {name}"),
  pickCards: t("Pick the cards…", "Choisir les cartes…"),
  separated: t("Separated by commas", "Séparés par des virgules"),
};

const itemsOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

export function CardsControl({ field, value, onChange, target }: ControlProps<"cards">) {
  const say = useSay();
  const [open, setOpen] = useState(false);
  const held = itemsOf(value) as Card[];
  const toggle = (card: Card) =>
    onChange(valueToText(held.includes(card) ? held.filter((other) => other !== card) : [...held, card]));
  return (
    <>
      <button type="button" className="box picker" aria-haspopup="dialog" {...target} onClick={() => setOpen(true)}>
        <span className="row muted">
          {held.length === 0 ? say(words.pickCards) : held.map((card) => <PlayingCard key={card} card={card} />)}
        </span>
        <Plus />
      </button>
      {open && <CardsDialog title={say(field.label)} held={held} onToggle={toggle} onClose={() => setOpen(false)} />}
    </>
  );
}

/** Words and items are picked one by one; figures and dice are typed. */
export function ListControl(props: ControlProps<"list">) {
  const { field, shape, homebrew, value, onChange, target } = props;
  const [say, lang] = [useSay(), useLang()];
  const [open, setOpen] = useState(false);
  const each = shape.of.shape;
  if (each.kind !== "choice" && each.kind !== "item") return <TextControl {...props} hint={say(words.separated)} />;

  const items = itemsOf(value);
  // An empty text would bring the default back, where a lone comma is a list of nothing.
  const set = (list: unknown[]) => onChange(valueToText(list) || (itemsOf(field.fallback).length > 0 ? "," : ""));
  const add = (id: string) => set([...items, id]);
  return (
    <div className="row">
      {[...items.entries()].map(([place, item]) => {
        const name = formatValue(each, item, lang);
        return (
          <Button key={place} aria-label={say(words.remove({ name }))} onPress={() => set(items.toSpliced(place, 1))}>
            {name}
            <X />
          </Button>
        );
      })}
      {each.kind === "choice" ? (
        <Select
          {...target}
          value=""
          options={[{ value: "", label: say(words.add) }, ...optionsOf(each, say)]}
          onChange={add}
        />
      ) : (
        <button type="button" className="button" aria-haspopup="dialog" {...target} onClick={() => setOpen(true)}>
          <Plus />
          {say(words.add)}
        </button>
      )}
      {open && each.kind === "item" && (
        <ItemDialog
          title={say(field.label)}
          table={each.table}
          homebrew={homebrew}
          onPick={({ id }) => add(id)}
          onClose={() => setOpen(false)}
        />
      )}
    </div>
  );
}

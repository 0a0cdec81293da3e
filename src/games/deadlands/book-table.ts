import {
  defineTable,
  type Field,
  type Fields,
  field,
  homebrewShape,
  type Item,
  type Table,
  type Text,
  t,
  type Value,
  type ValuesOf,
} from "../../engine/index.ts";
import { type Dice, diceText } from "./basics/dice.ts";

type Figure = string | number | boolean | undefined;

/** A row holds its figures as a request gives them, so that they can stand for a rule's inputs. */
type BookRow<F extends Fields> = Item & { readonly figures: Readonly<Record<keyof F, Figure>> };

export const onPage = (page: number): Text =>
  t(`See Smith & Robards, p. ${page}.`, `Voir Smith & Robards, p. ${page}.`);

function asGiven(value: unknown): Figure {
  if (typeof value !== "object") return value as Figure;
  return "sides" in (value as object) ? diceText(value as Dice) : (value as Item).id;
}

function cellOf({ shape }: Field, figure: Figure): Value | null {
  if (figure === undefined || figure === false) return null;
  if (figure === true) return t("yes", "oui");
  return (shape.kind === "choice" && shape.values[figure]) || figure;
}

/** A table that the text only points to. It is empty until a game master copies rows from the book. */
export function bookTable<F extends Fields>(name: string, title: Text, page: number, fields: F): Table<BookRow<F>> {
  const columns = Object.entries(fields).map(([key, column]) => [
    key,
    { label: column.label, cell: ({ figures }: BookRow<F>) => cellOf(column, figures[key]) },
  ]);
  const figuresOf = (values: ValuesOf<F>) =>
    Object.fromEntries(Object.keys(fields).map((key) => [key, asGiven(values[key])])) as BookRow<F>["figures"];
  return defineTable<BookRow<F>>({
    name,
    title,
    basis: "house",
    note: t(
      `The text leaves this table to Smith & Robards, p. ${page}. Add its rows as homebrew.`,
      `Le texte renvoie pour cette table à Smith & Robards, p. ${page}. Recopiez-la dans vos ajouts maison.`,
    ),
    rows: [],
    columns: { name: { label: t("Name", "Nom"), cell: (row) => row.name }, ...Object.fromEntries(columns) },
    homebrew: homebrewShape(fields, (values, item) => ({ ...item, figures: figuresOf(values) })),
  });
}

/** An optional input that names a row of such a table, and fills the inputs that `supplies` gives. */
export function bookRow<F extends Fields>(
  label: Text,
  table: Table<BookRow<F>>,
  supplies: (figures: BookRow<F>["figures"]) => Readonly<Record<string, unknown>>,
) {
  const help = t(
    `A homebrew row of the table “${table.name}”, which fills in the book's figures.`,
    `Un ajout maison à la table « ${table.name} », qui fournit les chiffres du livre.`,
  );
  return field
    .item(label, table)
    .optional()
    .explained(help)
    .supplying(({ figures }) => supplies(figures));
}

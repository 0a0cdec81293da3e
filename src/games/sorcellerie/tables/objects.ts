import { defineTable, homebrewShape, type Item, phrase, t, type Value } from "../../../engine/index.ts";
import { cell, orEmpty, readSpan, type Span, span, writeSpan } from "./cells.ts";
import { named } from "./names.ts";

/** A wall's figures grow with each slice of this many centimetres. */
export const SLICE = 2.5;

interface PerSlice {
  readonly base: number;
  readonly perSlice: number;
}

export type Figure = Span | PerSlice;

export interface Thing extends Item {
  readonly armourValue: Figure;
  readonly capacity: Figure;
  /** Null for a lock, which shelters nobody. */
  readonly barrier: Figure | null;
}

const row = (item: Item, armourValue: Figure, capacity: Figure, barrier: Figure | null): Thing => ({
  ...item,
  armourValue,
  capacity,
  barrier,
});

const sliced = (base: number, perSlice: number): PerSlice => ({ base, perSlice });

const LOCK = named("locked-door", "Porte verrouillée", "Locked door", "Serrure", "Lock");
const STRONG_LOCK = named(
  "locked-reinforced-door",
  "Porte renforcée verrouillée",
  "Locked reinforced door",
  "Serrure renforcée",
  "Reinforced lock",
);
const REINFORCED_CONCRETE = named("reinforced-concrete-wall", "Mur en béton armé", "Reinforced concrete wall");

const ROWS = [
  row(named("wine-glass", "Verre de vin", "Wine glass"), span(0), span(1), span(0)),
  row(named("glass-bottle", "Bouteille en verre", "Glass bottle"), span(1), span(5), span(0)),
  row(named("window", "Fenêtre", "Window"), span(1), span(3, 5), span(1)),
  row(named("chest-of-drawers", "Commode", "Chest of drawers"), span(3), span(5, 10), span(6)),
  row(named("desk", "Bureau", "Desk"), span(5), span(30), span(6)),
  row(named("computer", "Ordinateur", "Computer"), span(4), span(10, 20), span(5)),
  row(named("door", "Porte", "Door"), span(5), span(30), span(10, 12)),
  row(LOCK, span(6, 8), span(10, 20), null),
  row(named("reinforced-door", "Porte renforcée", "Reinforced door"), span(10, 15), span(40, 60), span(20, 30)),
  row(STRONG_LOCK, span(20, 25), span(30, 50), null),
  row(named("wooden-wall", "Mur en bois", "Wooden wall"), sliced(5, 1), sliced(0, 20), sliced(8, 1)),
  row(named("brick-wall", "Mur en brique", "Brick wall"), sliced(9, 1), sliced(0, 30), sliced(12, 2)),
  row(named("concrete-wall", "Mur en béton", "Concrete wall"), sliced(18, 2), sliced(0, 50), sliced(20, 5)),
  row(REINFORCED_CONCRETE, sliced(20, 5), sliced(0, 75), sliced(50, 10)),
  row(named("iron-wall", "Mur en fer", "Iron wall"), sliced(30, 5), sliced(0, 100), sliced(60, 20)),
];

export const figureLabels = {
  armourValue: t("Armour value", "Valeur d'armure"),
  capacity: t("Damage capacity", "Capacité de dégâts"),
  barrier: t("Barrier value", "Valeur de barrière"),
};

const bySlice = phrase("{terms:sum} per 2.5 cm", "{terms:sum} par 2,5 cm");

function writeFigure(figure: Figure): Value {
  if ("low" in figure) return writeSpan(figure);
  return bySlice({ terms: figure.base === 0 ? [figure.perSlice] : [figure.base, figure.perSlice] });
}

const PER_SLICE = /^(?:(\d{1,4}) *\+ *)?(\d{1,4}) *(?:par|per|\/) *2[.,]5 *(?:cm|centim[eè]t(?:re|er)s?)$/i;

function readFigure(typed: string): Figure | undefined {
  const [, base = 0, perSlice] = PER_SLICE.exec(typed) ?? [];
  return perSlice === undefined ? readSpan(typed) : sliced(Number(base), Number(perSlice));
}

const EXAMPLES = t("5, 10-12 or 9 + 1 per 2.5 cm", "5, 10-12 ou 9 + 1 par 2,5 cm");

export const objects = defineTable<Thing>({
  name: "objects",
  title: t("Common objects", "Objets communs"),
  note: t(
    "Armour value comes off each blow; capacity is the damage that wrecks the object, or opens a hole a metre in radius in a wall; barrier value shields whoever is behind it. A locked door's figures are those of its lock.",
    "La valeur d'armure se retranche de chaque coup ; la capacité, ce sont les dégâts qui mettent l'objet hors d'usage ou ouvrent dans un mur un trou d'un mètre de rayon ; la barrière protège qui se tient derrière. Les valeurs d'une porte verrouillée sont celles de sa serrure.",
  ),
  rows: ROWS,
  columns: {
    name: { label: t("Object", "Objet"), cell: ({ name }) => name },
    armourValue: { label: figureLabels.armourValue, cell: ({ armourValue }) => writeFigure(armourValue) },
    capacity: { label: figureLabels.capacity, cell: ({ capacity }) => writeFigure(capacity) },
    barrier: { label: figureLabels.barrier, cell: ({ barrier }) => barrier && writeFigure(barrier) },
  },
  homebrew: homebrewShape(
    {
      armourValue: cell(figureLabels.armourValue, EXAMPLES, readFigure),
      capacity: cell(figureLabels.capacity, EXAMPLES, readFigure),
      barrier: cell(figureLabels.barrier, EXAMPLES, orEmpty(readFigure)).optional(),
    },
    ({ armourValue, capacity, barrier }, item) => row(item, armourValue, capacity, barrier ?? null),
  ),
});

import {
  type Context,
  ceil,
  defineRule,
  field,
  floor,
  missingInput,
  note,
  out,
  phrase,
  printed,
  quoting,
  reading,
  steps,
  t,
} from "../../engine/index.ts";
import { type Figure, figureLabels, objects, SLICE, type Thing } from "./tables/objects.ts";

const GRADES = { low: t("low", "basse"), mid: t("middle", "moyenne"), high: t("high", "haute") };

type Grade = keyof typeof GRADES;

const GRADE_PICKS = {
  low: t("its low end", "le bas"),
  mid: t("its middle, rounded down", "le milieu, arrondi à l'inférieur"),
  high: t("its high end", "le haut"),
};

const say = steps("sorcellerie.object", {
  grade: reading(
    "Where the table gives a range, we take {pick}.",
    "Quand la table donne une fourchette, on en prend {pick}.",
  ),
  slices: reading(
    "A thickness of {thickness} cm counts as {slices|# slice|# slices} of 2.5 cm.",
    "Une épaisseur de {thickness} cm compte pour {slices|# tranche|# tranches} de 2,5 cm.",
  ),
  figures: printed("{name}: {figures}.", "{name} : {figures}."),
});

const words = {
  thickness: phrase(
    "the figures of this wall ({name}) depend on it; give it in centimetres.",
    "les valeurs de ce mur ({name}) en dépendent ; donnez-la en centimètres.",
  ),
  figures: phrase(
    "armour value {armourValue}, damage capacity {capacity}, {barrier}",
    "valeur d'armure {armourValue}, capacité de dégâts {capacity}, {barrier}",
  ),
  barrier: phrase("barrier value {barrier}", "valeur de barrière {barrier}"),
  noBarrier: t("no barrier value", "pas de valeur de barrière"),
  headline: phrase("{name}: {figures}.", "{name} : {figures}."),
};

export const objectInput = {
  object: field.item(t("Object", "Objet"), objects),
  grade: field
    .choice(t("Sturdiness", "Solidité"), GRADES)
    .default("mid")
    .explained(t("Where the table gives a range.", "Quand la table donne une fourchette.")),
  thickness: field
    .number(t("Thickness", "Épaisseur"), { max: 10_000, unit: "cm" })
    .optional()
    .explained(t("For a wall.", "Pour un mur.")),
};

export const objectNotes = [
  note(
    "reading",
    "Where the table gives a range, sturdiness picks its low end, its middle rounded down, or its high end.",
    "Quand la table donne une fourchette, la solidité en désigne le bas, le milieu arrondi à l'inférieur, ou le haut.",
  ),
  note(
    "reading",
    "A wall counts a slice for each 2.5 cm, or part of that.",
    "Un mur compte une tranche par 2,5 cm, même entamés.",
  ),
];

interface Figures {
  readonly armourValue: number;
  readonly capacity: number;
  readonly barrier: number | null;
}

const cellsOf = ({ armourValue, capacity, barrier }: Thing): Figure[] =>
  barrier ? [armourValue, capacity, barrier] : [armourValue, capacity];

export const isWall = (thing: Thing): boolean => cellsOf(thing).some((figure) => "perSlice" in figure);

function slicesOf(thing: Thing, thickness: number | undefined): number {
  if (!isWall(thing)) return 0;
  if (thickness === undefined) throw missingInput("thickness", words.thickness({ name: thing.name }));
  return ceil(thickness / SLICE);
}

export function figuresOf(thing: Thing, grade: Grade, thickness: number | undefined): Figures {
  const slices = slicesOf(thing, thickness);
  const read = (figure: Figure): number => {
    if ("perSlice" in figure) return figure.base + figure.perSlice * slices;
    return grade === "mid" ? floor((figure.low + figure.high) / 2) : figure[grade];
  };
  const { armourValue, capacity, barrier } = thing;
  return { armourValue: read(armourValue), capacity: read(capacity), barrier: barrier && read(barrier) };
}

const sayFigures = ({ armourValue, capacity, barrier }: Figures) =>
  words.figures({ armourValue, capacity, barrier: barrier === null ? words.noBarrier : words.barrier({ barrier }) });

export function lookUp(thing: Thing, grade: Grade, thickness: number | undefined, { tell }: Context): Figures {
  const figures = figuresOf(thing, grade, thickness);
  const hasRange = cellsOf(thing).some((figure) => "low" in figure && figure.low < figure.high);
  if (hasRange) tell(say.grade({ pick: GRADE_PICKS[grade] }));
  if (thickness !== undefined && isWall(thing)) tell(say.slices({ thickness, slices: slicesOf(thing, thickness) }));
  tell(quoting(thing, say.figures({ name: thing.name, figures: sayFigures(figures) })));
  return figures;
}

// Source: sorcellerie.txt, lines 4–5 and 9–26.
export const object = defineRule({
  id: "sorcellerie.object",
  title: t("Figures of an object", "Valeurs d'un objet"),
  summary: t(
    "The armour value, damage capacity and barrier value of a door, a wall or a piece of furniture.",
    "Ce que vaut une porte, un mur ou un meuble : armure, capacité de dégâts et barrière.",
  ),
  keywords: t("cover, window, sturdy", "abri, couvert, fenêtre, résistance"),
  input: { ...objectInput, thickness: objectInput.thickness.prominent() },
  outcome: {
    armourValue: out.number(figureLabels.armourValue).key(),
    capacity: out.number(figureLabels.capacity).key(),
    barrier: out.number(figureLabels.barrier).nullable().key(),
  },
  notes: objectNotes,
  example: { object: "Mur en brique", thickness: 10 },

  resolve: ({ object, grade, thickness }, context) => lookUp(object, grade, thickness, context),

  headline: (figures, { object }) => words.headline({ name: object.name, figures: sayFigures(figures) }),
});

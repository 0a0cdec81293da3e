import { type Context, ceil, note, phrase, type Step, type Text, verbatim, type Wording } from "../../engine/index.ts";

/** (die + plus) × multiplier. With no sides there is no die, as for a thrown stone. */
export interface Damage {
  readonly sides: number;
  readonly plus: number;
  /** The multiplier, or what is added to strength to make it. */
  readonly times: number;
  readonly byStrength: boolean;
}

/** die × times + plus. */
export interface ArmourRoll {
  readonly sides: number;
  readonly times: number;
  readonly plus: number;
}

export const dieTimes = (sides: number, times: number): Damage => ({ sides, plus: 0, times, byStrength: false });
export const dieByStrength = (sides: number, times = 0, plus = 0): Damage => ({ sides, plus, times, byStrength: true });

/** What the tables print in brackets for a die: half of it, which is a little under its true mean. */
export const standIn = (sides: number): number => ceil(sides / 2);

export const armourWith = ({ times, plus }: ArmourRoll, face: number): number => Math.max(0, face * times + plus);
export const armourBracket = (roll: ArmourRoll): number => armourWith(roll, standIn(roll.sides));

const added = (plus: number): string => (plus === 0 ? "" : ` ${plus < 0 ? "-" : "+"} ${Math.abs(plus)}`);
const grouped = (term: string, plus: number): string => (plus === 0 ? term : `(${term}${added(plus)})`);

/** As the tables write it, with or without its bracket. */
export function writeDamage({ sides, plus, times, byStrength }: Damage, withBracket = false): Text {
  const die = sides === 0 ? String(plus) : grouped(`D${sides}`, plus);
  const bracket = (factor: number) => (withBracket && sides > 0 ? ` (${(standIn(sides) + plus) * factor})` : "");
  if (!byStrength) return verbatim(`${die} x ${times}${bracket(times)}`);
  const head = `${die}${bracket(1)} x `;
  return verbatim(head + grouped("Str", times), head + grouped("For", times));
}

const formulas = new WeakMap<Damage, Text>();

/** For the working, where every blow of a weapon says the same. */
export function formulaOf(damage: Damage): Text {
  const known = formulas.get(damage);
  if (known) return known;
  const formula = writeDamage(damage);
  formulas.set(damage, formula);
  return formula;
}

export function writeArmour({ sides, times, plus }: ArmourRoll): string {
  if (sides === 0) return String(plus);
  return (times === 1 ? `D${sides}` : `(D${sides} x ${times})`) + added(plus);
}

const words = {
  shows: phrase("the die shows {face}", "le dé donne {face}"),
  average: phrase("the die counts as its average, {face}", "le dé compte pour sa moyenne, {face}"),
};

/** The face of a weapon's, an explosive's or an armour's die. */
export function faceOf(sides: number, average: boolean, purpose: Wording, { chance }: Context): number {
  return average || sides === 0 ? standIn(sides) : chance.die(sides, purpose);
}

/** The tables print a figure in brackets, but only the core book lets it stand for the roll. */
export const rolledOr = (average: boolean, step: Step): Step => (average ? { ...step, basis: "base-game" } : step);

export const averageNote = note(
  "base-game",
  "The figure in brackets may stand in for a roll of damage or armour.",
  "Le chiffre entre parenthèses peut remplacer un jet de dégâts ou d'armure.",
);

export const sayFace = (face: number, average: boolean): Wording => (average ? words.average : words.shows)({ face });

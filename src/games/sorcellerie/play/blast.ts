import {
  atMost,
  bind,
  type Call,
  field,
  from,
  missingInput,
  notAllowed,
  type Point,
  printed,
  type RawValuesOf,
  type Stage,
  type StageView,
  steps,
  type Text,
  t,
} from "../../../engine/index.ts";
import { explosion } from "../explosion.ts";
import { explosives } from "../tables/explosives.ts";
import { levelsAt } from "../test.ts";
import { dodgeBinding } from "./dodge.ts";
import { lose, wear } from "./harm.ts";
import { blastRings, distanceFrom } from "./marks.ts";
import { type Character, character, everythingIn, figuresOnSheet, isDown, type Thing, thing } from "./sheets.ts";
import { BARRIER_ABOUT, barrierOf, checkBarrier, personIn, shelterFrom } from "./shelter.ts";

const say = steps("sorcellerie.blast", {
  object: printed(
    "{name}: with an armour value of {armourValue}, its capacity goes from {from} to {to}.",
    "{name} : avec une valeur d'armure de {armourValue}, sa capacité passe de {from} à {to}.",
  ),
  holds: printed(
    "{name}: its armour value of {armourValue} absorbs it all.",
    "{name} : sa valeur d'armure de {armourValue} absorbe tout.",
  ),
});

const words = {
  centre: t(
    "Where it goes off; without x and y, on the target.",
    "L'endroit de l'explosion ; sans x ni y, c'est sur la cible.",
  ),
  both: t("the place of a blast needs both x and y.", "le lieu d'une explosion demande x et y."),
  whose: t("name whom it goes off against.", "désignez celui contre qui l'engin explose."),
  nobody: t("Nobody and nothing is on the map.", "Il n'y a rien ni personne sur la carte."),
};

const coordinate = (label: Text) =>
  field.number(label, { min: -1e9, max: 1e9, unit: "m" }).optional().prominent().explained(words.centre);

const OPTIONS = {
  x: coordinate(t("x", "x")),
  y: coordinate(t("y", "y")),
  dodges: field
    .flag(t("Roll the dodges", "Tirer les esquives"))
    .default(true)
    .explained(
      t(
        "For each character with a dodge on their sheet who has not rolled it yet. Odds count only dodges already rolled.",
        "Pour chaque personnage dont la fiche a une esquive et qui ne l'a pas encore tirée. Les probabilités ne comptent que les esquives déjà tirées.",
      ),
    ),
};

type Victim = Character | Thing;

interface Blast {
  readonly target: Victim | undefined;
  readonly behind: Thing | undefined;
  readonly given: Partial<RawValuesOf<typeof explosion.input & typeof OPTIONS>>;
  readonly stage: StageView;
}

/** A distance that is typed in concerns the target alone, and has no place on the map. */
function centreOf({ target, given: { x, y, distance }, stage }: Blast): Point | undefined {
  if (x !== undefined && y !== undefined) return { x, y };
  return distance === undefined ? stage.placeOf(target) : undefined;
}

/** Nearest first. The target always has its answer, and so does the nearest when the blast reaches nobody. */
function victimsOf({ target, stage }: Blast, centre: Point, radius: number) {
  const placed = everythingIn(stage)
    .flatMap((sheet) => {
      const distance = distanceFrom(stage, centre, sheet);
      return distance === undefined ? [] : { sheet, distance, reached: atMost(distance, radius) };
    })
    .sort((one, other) => one.distance - other.distance);
  if (placed.length === 0) throw notAllowed(words.nobody);
  const isWreck = (sheet: Victim) => sheet.kind === "object" && sheet.capacity === 0;
  const victims = placed.filter(({ sheet, reached }) => sheet.name === target?.name || (reached && !isWreck(sheet)));
  return victims.length > 0 ? victims : placed.slice(0, 1);
}

const rollsDodge = (sheet: Character | undefined, given: Blast["given"]): boolean =>
  sheet?.dodge !== undefined &&
  sheet.defence === undefined &&
  !isDown(sheet) &&
  given.dodges !== false &&
  given.dodgeLevels === undefined &&
  !given.contact;

/** Figures that are typed in are the target's, or everyone's when there is no target. */
function callsOn(
  { target, behind, given, stage }: Blast,
  centre: Point,
  sheet: Victim,
  distance: number,
  reached: boolean,
): Call[] {
  const isTarget = sheet.name === target?.name;
  const { explosive, average, dodges } = given;
  const own: Blast["given"] = isTarget || !target ? given : { explosive, average, dodges };
  const shelter = (isTarget && behind) || shelterFrom(stage, centre, sheet, target ? undefined : behind);
  if (own.barrier === undefined) checkBarrier(stage, shelter);
  // Settled now, so that a door shields everyone from the blast that wrecks it.
  const barrier = own.barrier ?? barrierOf(stage, shelter) ?? 0;
  const input = { ...own, x: undefined, y: undefined, distance, barrier };
  const dodge = reached && rollsDodge(personIn(sheet), own) ? [{ rule: dodgeBinding.rule.id, actor: sheet.name }] : [];
  return [...dodge, { rule: explosion.id, target: sheet.name, behind: shelter?.name, input }];
}

function spread(blast: Blast): Call[] | undefined {
  const { target, given, stage } = blast;
  if ((given.x === undefined) !== (given.y === undefined))
    throw missingInput(given.x === undefined ? "x" : "y", words.both);
  const centre = centreOf(blast);
  if (!centre || given.explosive === undefined || given.distance !== undefined) return undefined;
  if (given.contact && !target) throw missingInput("target", words.whose);
  const victims = victimsOf(blast, centre, stage.item(explosives, given.explosive).zones[2].upTo);
  const calls = victims.flatMap(({ sheet, distance, reached }) => callsOn(blast, centre, sheet, distance, reached));
  // One entry carries the place, and so draws the rings.
  const first = calls.find(({ rule }) => rule === explosion.id);
  return calls.map((call) => (call === first ? { ...call, input: { ...call.input, ...centre } } : call));
}

function batter(stage: Stage, sheet: Thing, damage: number): void {
  const { armourValue = 0, capacity: from } = figuresOnSheet(sheet, stage);
  if (from === undefined || damage === 0) return;
  const to = Math.max(0, from - Math.max(0, damage - armourValue));
  stage.tell((to < from ? say.object : say.holds)({ name: sheet, armourValue, from, to }));
  wear(stage, sheet, to);
}

const shelterIn = (blast: Blast) =>
  blast.behind ?? (blast.target && shelterFrom(blast.stage, centreOf(blast), blast.target));

export const explosionBinding = bind(explosion, {
  target: [character, thing],
  behind: [thing],
  options: OPTIONS,
  inputs: {
    distance: {
      about: t("From the blast to each target", "De l'explosion à chaque cible"),
      measured: true,
      value: (blast) => distanceFrom(blast.stage, centreOf(blast), blast.target),
    },
    dodgeLevels: {
      about: t("The levels of each target's dodge", "Les niveaux de l'esquive de chaque cible"),
      value: ({ target }) => levelsAt(personIn(target)?.defence ?? 0),
    },
    cover: from("target", "cover"),
    barrier: { about: BARRIER_ABOUT, value: (blast) => barrierOf(blast.stage, shelterIn(blast)) },
    armour: from("target", "armour"),
    underArmour: from("target", "underArmour"),
  },
  writes: t(
    "The life of every character, and the capacity of every object, within the blast. With a distance typed in, the target's alone.",
    "La vie de chaque personnage et la capacité de chaque objet pris dans le souffle. Si la distance est saisie, seulement celles de la cible.",
  ),
  spread,
  check(blast) {
    if (blast.given.barrier === undefined) checkBarrier(blast.stage, shelterIn(blast));
  },
  preview(blast) {
    const { given, stage } = blast;
    // A preview's distance is the measured one, which is 0 for a blast on the target.
    const centre = centreOf({ ...blast, given: { ...given, distance: given.distance || undefined } });
    return centre && given.explosive ? blastRings(stage, stage.item(explosives, given.explosive), centre) : [];
  },
  // Who is nearest to a blast that reaches nobody depends on what is hidden.
  told: ({ outcome, input }) => (outcome.zone === "outside" ? [] : explosion.headline(outcome, input)),
  apply({ target, input, options: { x, y }, outcome }, stage) {
    if (x !== undefined && y !== undefined)
      for (const ring of blastRings(stage, input.explosive, { x, y })) stage.draw(ring);
    if (!target || outcome.zone === "outside") return;
    if (target.kind === "object") batter(stage, target, outcome.wound);
    else lose(stage, stage.set(target, { defence: undefined }), "life", outcome.wound);
  },
});

import {
  bind,
  type Debt,
  defineRule,
  field,
  house,
  note,
  out,
  phrase,
  type Stage,
  type StageView,
  sideKey,
  steps,
  type Telling,
  t,
} from "../../../engine/index.ts";
import { MOST_SIDES, SETTINGS, ship, sideOf } from "./sheets.ts";

const say = steps("starship.initiative", {
  roll: house("{side}: {die} on the d20.", "Le camp {side} obtient {die}."),
  tie: house("{sides} are tied, and roll again.", "{sides} sont à égalité et relancent."),
});

const words = {
  roll: phrase("initiative of {side}", "initiative du camp {side}"),
  winner: phrase("The initiative goes to {side}.", "L'initiative revient au camp {side}."),
  nobody: t("No side has the initiative.", "Aucun camp n'a l'initiative."),
  due: t("Roll for the initiative", "Tirer l'initiative"),
};

/** Ties go on this long less than once in a billion throws; the first side named then wins. */
const MOST_THROWS = 8;

function rankedBy(throws: ReadonlyMap<string, readonly number[]>): string[] {
  const lead = (own: readonly number[], theirs: readonly number[]) =>
    own.map((die, index) => die - (theirs[index] ?? die)).find((gap) => gap !== 0) ?? 0;
  return [...throws].sort(([, first], [, second]) => lead(second, first)).map(([side]) => side);
}

// Not in the text, which takes an initiative for granted: starship.txt, line 19.
const initiative = defineRule({
  id: "starship.initiative",
  title: t("Initiative", "Initiative"),
  summary: t(
    "Each side rolls a d20, and the highest has the initiative.",
    "Chaque camp lance un d20 ; le plus haut a l'initiative.",
  ),
  input: { sides: field.list(t("Sides", "Camps"), field.text(t("Side", "Camp"), 100), MOST_SIDES).prominent() },
  outcome: {
    side: out.text(t("Has the initiative", "A l'initiative")).nullable().key(),
    ranking: out.text(t("From best to worst", "Du premier au dernier")).list(),
  },
  notes: [note("house", "A d20 a side, with ties rolled again.", "Un d20 par camp ; on relance les égalités.")],
  example: { sides: ["Alliance", "Empire"] },

  resolve({ sides }, { chance, tell, explaining }) {
    const throws = new Map(sides.map((side) => [side, [] as number[]]));
    const leaders = chance.fold({
      start: sides,
      over: Array.from({ length: MOST_THROWS }),
      until: (tied) => tied.length < 2,
      draw: () => undefined,
      step(tied, _drawn, _item, round) {
        if (round > 0) tell(say.tie({ sides: tied }));
        const dice = tied.map((side) => {
          const die = chance.die(20, words.roll({ side }));
          tell(say.roll({ side, die }));
          if (explaining) throws.get(side)?.push(die);
          return die;
        });
        return tied.filter((_, index) => dice[index] === Math.max(...dice));
      },
    });
    return { side: leaders[0] ?? null, ranking: rankedBy(throws) };
  },

  headline: ({ side }) => (side === null ? words.nobody : words.winner({ side })),
});

const isSame = (first: string, second: string) => sideKey(first) === sideKey(second);

/** Each as its first ship spells it. */
function sidesIn(stage: StageView): string[] {
  const sides = new Map<string, string>();
  for (const side of stage.all(ship).map(sideOf)) if (!sides.has(sideKey(side))) sides.set(sideKey(side), side);
  return [...sides.values()].slice(0, MOST_SIDES);
}

/** A ship that fights alone gives its name to its side, which keeps its rank. */
export function renameSide(stage: Stage, from: string, to: string): void {
  const sheet = stage.find(ship, to);
  if (!sheet || sheet.side !== undefined || sidesIn(stage).some((side) => isSame(side, from))) return;
  const { initiative, runnersUp } = stage.settings(SETTINGS);
  const renamed = (side: string) => (isSame(side, from) ? to : side);
  stage.configure(SETTINGS, { initiative: initiative && renamed(initiative), runnersUp: runnersUp?.map(renamed) });
}

const ROLL_INITIATIVE = { rule: initiative.id, text: words.due, begins: "initiative" };

export const initiativeOwed = (stage: StageView): Debt | false =>
  stage.settings(SETTINGS).initiative === undefined && sidesIn(stage).length > 1 && ROLL_INITIATIVE;

/** The best of the sides that players know of. A roll against no known side would tell of a hidden one. */
export function knownInitiative(stage: StageView): { initiative?: string | undefined } {
  const [known, { initiative, runnersUp = [] }] = [sidesIn(stage), stage.settings(SETTINGS)];
  if (initiative === undefined || known.length < 2) return {};
  return { initiative: [initiative, ...runnersUp].find((side) => known.some((one) => isSame(one, side))) };
}

/** As `knownInitiative`, for the log. Sides that were typed in, and have no ship, hide nothing. */
function tellings(ranking: readonly string[], stage: StageView): Telling[] {
  const ships = stage.all(ship).filter((one) => ranking.some((side) => isSame(side, sideOf(one))));
  return ranking.map((side) => {
    const groups = [true, false].map((isOwn) => ships.filter((one) => isSame(sideOf(one), side) === isOwn));
    const isAlone = ranking.length === 1;
    return { headline: words.winner({ side }), seeing: groups.filter((group) => isAlone || group.length > 0) };
  });
}

export const initiativeBinding = bind(initiative, {
  inputs: {
    sides: {
      about: t("The sides of the scene's ships", "Les camps des vaisseaux de la scène"),
      value: ({ stage }) => sidesIn(stage),
    },
  },
  writes: t("The scene's initiative, for the round.", "L'initiative de la scène, pour le tour."),
  told: ({ outcome }, stage) => tellings(outcome.ranking, stage),
  apply({ outcome: { side, ranking } }, stage) {
    stage.configure(SETTINGS, {
      initiative: side ?? undefined,
      runnersUp: ranking.length > 2 ? ranking.slice(1) : undefined,
    });
  },
});

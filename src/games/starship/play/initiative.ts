import {
  bind,
  defineRule,
  field,
  house,
  note,
  out,
  phrase,
  type StageView,
  steps,
  type Task,
  t,
} from "../../../engine/index.ts";
import { SETTINGS, ship, sideOf } from "./sheets.ts";

const say = steps("starship.initiative", {
  roll: house("{side} rolls {die}.", "{side} obtient {die}."),
  tie: house("{sides} are tied, and roll again.", "{sides} sont à égalité et relancent."),
});

const words = {
  roll: phrase("initiative of {side}", "initiative de {side}"),
  winner: phrase("{side} has the initiative.", "{side} a l'initiative."),
  nobody: t("No side has the initiative.", "Aucun camp n'a l'initiative."),
  due: t("Roll for the initiative", "Tirer l'initiative"),
};

const MOST_SIDES = 50;

/** Ties go on this long less than once in a billion throws; the first side named then wins. */
const MOST_THROWS = 8;

const initiative = defineRule({
  id: "starship.initiative",
  title: t("Initiative", "Initiative"),
  summary: t(
    "Each side rolls a d20, and the highest has the initiative.",
    "Chaque camp lance un d20 ; le plus haut a l'initiative.",
  ),
  input: { sides: field.list(t("Sides", "Camps"), field.text(t("Side", "Camp"), 100), MOST_SIDES).prominent() },
  outcome: { side: out.text(t("Has the initiative", "A l'initiative")).nullable().key() },
  notes: [note("house", "A d20 a side, with ties rolled again.", "Un d20 par camp ; on relance les égalités.")],
  example: { sides: ["Alliance", "Empire"] },

  resolve({ sides }, { chance, tell }) {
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
          return die;
        });
        return tied.filter((_, index) => dice[index] === Math.max(...dice));
      },
    });
    return { side: leaders[0] ?? null };
  },

  headline: ({ side }) => (side === null ? words.nobody : words.winner({ side })),
});

export const sidesIn = (stage: StageView): string[] => [...new Set(stage.all(ship).map(sideOf))].slice(0, MOST_SIDES);

export const ROLL_INITIATIVE: Task = { rule: initiative.id, text: words.due, standing: true };

export const initiativeBinding = bind(initiative, {
  inputs: {
    sides: {
      about: t("The sides of the scene's ships", "Les camps des vaisseaux de la scène"),
      value: ({ stage }) => sidesIn(stage),
    },
  },
  writes: t("The scene's initiative, for the round.", "L'initiative de la scène, pour le round."),
  apply: ({ outcome }, stage) => stage.configure(SETTINGS, { initiative: outcome.side ?? undefined }),
});

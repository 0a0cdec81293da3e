import {
  bandOf,
  bands,
  type Context,
  defineRule,
  defineTable,
  facesOf,
  floor,
  note,
  out,
  t,
} from "../../engine/index.ts";
import { EFFECTS, fightersRuling, say, words } from "./collision.text.ts";
import { classNote, FIGHTER, shipClass } from "./fields.ts";

const ROWS = bands([
  { upTo: 10, id: "avoided" },
  { upTo: 19, id: "graze" },
  { upTo: 20, id: "crash" },
]);

interface Shares {
  readonly each: number;
  readonly smaller: number;
  readonly larger: number;
}

const GRAZE: Shares = { each: 2, smaller: 3, larger: 1 };
const PRINTED_SHARES = {
  avoided: { each: 0, smaller: 0, larger: 0 },
  graze: GRAZE,
  crash: { each: "1d20", smaller: "1d20", larger: "1d20 / 2" },
};

export const collisionTable = defineTable({
  name: "collision",
  title: t("Collisions", "Collisions"),
  rows: ROWS,
  columns: {
    d20: { label: t("d20", "d20"), cell: (row) => facesOf(ROWS, row) },
    effect: { label: words.effect, cell: ({ id }) => EFFECTS[id] },
    each: { label: t("Same class, each", "Même classe, chacun"), cell: ({ id }) => PRINTED_SHARES[id].each },
    smaller: { label: t("Smaller ship", "Le plus petit"), cell: ({ id }) => PRINTED_SHARES[id].smaller },
    larger: { label: t("Larger ship", "Le plus gros"), cell: ({ id }) => PRINTED_SHARES[id].larger },
  },
  usedBy: () => ({ "starship.collision": {} }),
});

function rollEffect(classes: readonly number[], { chance, tell, cite, ruling }: Context): keyof typeof EFFECTS {
  const die = chance.die(20, words.tableRoll);
  const row = bandOf(ROWS, die);
  cite(collisionTable, row);
  tell(say.row({ die, effect: EFFECTS[row.id] }));
  const fighters = classes.filter((one) => one === FIGHTER).length;
  if (row.id !== "graze" || fighters < (ruling(fightersRuling) === "both" ? 2 : 1)) return row.id;
  tell(say.nimble());
  return "avoided";
}

function rollCrash({ chance }: Context): Shares {
  const die = chance.die(20, words.crashRoll);
  return { each: die, smaller: die, larger: floor(die / 2) };
}

// Source: starship.txt, lines 11–18.
export const collision = defineRule({
  id: "starship.collision",
  title: t("Collision", "Collision"),
  summary: t(
    "Two ships end on one square, by drift or by ramming.",
    "Deux vaisseaux finissent sur la même case, par dérive ou par éperonnage.",
  ),
  keywords: t("ram, kamikaze", "éperonner, kamikaze"),
  input: {
    classA: shipClass.labelled(t("Class of ship A, which moves", "Classe du vaisseau A, qui se déplace")),
    classB: shipClass.labelled(t("Class of ship B", "Classe du vaisseau B")),
  },
  outcome: {
    effect: out.word(words.effect, EFFECTS).key(),
    damageA: out.number(t("Damage to A", "Dommages de A")).key(),
    damageB: out.number(t("Damage to B", "Dommages de B")).key(),
  },
  rulings: [fightersRuling],
  notes: [
    classNote,
    note(
      "reading",
      "A d20 has no 0, so the first row, printed “0 to 10”, starts at 1.",
      "Le « 0 à 10 » du texte, sur un d20, se lit 1 à 10.",
    ),
    note(
      "reading",
      "In a crash between ships of one class, the d20 of hits counts as damage.",
      "Dans un crash entre vaisseaux de même classe, le d20 de touches compte comme des dommages.",
    ),
  ],
  example: { classA: 4, classB: 2 },

  resolve({ classA, classB }, context) {
    const { tell, offer } = context;
    const effect = rollEffect([classA, classB], context);
    if (effect === "avoided") {
      tell(say.beyond());
      return { effect, damageA: 0, damageB: 0 };
    }
    const { each, smaller, larger } = effect === "graze" ? GRAZE : rollCrash(context);
    if (classA === classB) tell((effect === "graze" ? say.grazeAlike : say.crashAlike)({ each }));
    else tell((effect === "graze" ? say.grazeUnlike : say.crashUnlike)({ smaller, larger }));
    tell(say.later());

    const share = (own: number, other: number) => (own === other ? each : own > other ? smaller : larger);
    const [damageA, damageB] = [share(classA, classB), share(classB, classA)];
    const rule = "starship.damage";
    if (damageA > 0) offer({ rule, input: { damage: damageA }, text: words.damageForA });
    if (damageB > 0) offer({ rule, input: { damage: damageB }, text: words.damageForB, subject: "target" });
    return { effect, damageA, damageB };
  },

  headline: ({ effect, damageA, damageB }) =>
    effect === "avoided" ? words.avoided : words.collided({ effect: EFFECTS[effect], damageA, damageB }),
});

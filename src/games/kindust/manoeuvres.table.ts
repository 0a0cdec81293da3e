import { defineTable, field, type Text, t } from "../../engine/index.ts";

const MANOEUVRES = {
  straight: t("straight line", "ligne droite"),
  turn: t("turn", "virage"),
  overtake: t("overtake", "dépassement"),
  squeeze: t("squeeze through", "se faufiler"),
  "hard-brake": t("hard braking", "freinage intensif"),
  "regain-control": t("regain control", "reprendre le contrôle"),
};

export const manoeuvreField = field.choice(t("Manoeuvre", "Manœuvre"), MANOEUVRES);

export interface Move {
  readonly id: string;
  readonly name: Text;
  readonly levels: number;
  readonly observation: boolean;
  readonly onFailure: Text;
}

const failureTable = t("failure table", "table des échecs");

const move = (id: string, name: Text, levels: number, onFailure = failureTable, observation = false): Move => ({
  id,
  name,
  levels,
  observation,
  onFailure,
});

export const MOVES = {
  straight: move("straight", t("Straight line, with a booster", "Ligne droite, avec booster"), 0),
  "gentle-turn": move("gentle-turn", t("Gentle turn, under 45°", "Virage léger, de moins de 45°"), 0),
  "sharp-turn": move("sharp-turn", t("Sharp turn, 45° to 90°", "Virage serré, de 45° à 90°"), 1),
  "u-turn": move("u-turn", t("U-turn, over 90°", "Demi-tour, de plus de 90°"), 1, t("rollover", "tonneau")),
  overtake: move(
    "overtake",
    t("Pulling out to overtake", "Déboîtement pour dépassement"),
    0,
    t(
      "observation: the vehicle ahead by 3 or less, or else a third one; driving: failure table",
      "observation : le véhicule de devant jusqu'à 3 points, sinon un troisième ; conduite : table des échecs",
    ),
    true,
  ),
  squeeze: move(
    "squeeze",
    t("Squeezing through", "Se faufiler"),
    1,
    t("side collision by 3 or less, or else head-on", "collision latérale jusqu'à 3 points, sinon choc frontal"),
    true,
  ),
  "hard-brake": move("hard-brake", t("Hard braking", "Freinage intensif"), 0),
  "regain-control": move("regain-control", t("Regaining control", "Reprise de contrôle"), 1),
};

export function moveOf(manoeuvre: keyof typeof MANOEUVRES, angle: number): Move {
  if (manoeuvre !== "turn") return MOVES[manoeuvre];
  return MOVES[angle < 45 ? "gentle-turn" : angle <= 90 ? "sharp-turn" : "u-turn"];
}

const yes = t("yes", "oui");

/** An angle for each row that is a turn. */
const TURNS: Readonly<Record<string, number>> = { "gentle-turn": 30, "sharp-turn": 60, "u-turn": 180 };

export const forBothRules = (input: Record<string, unknown>) => ({
  "kindust.manoeuvre": input,
  "kindust.difficulty": input,
});

export const manoeuvreTable = defineTable({
  name: "manoeuvres",
  title: t("Manoeuvres", "Manœuvres"),
  note: t(
    "Level 0 is an ordinary roll, and 1 a hard one. Speed bands, a booster and the surface add theirs. Powered armour has rules of its own, which the text leaves out.",
    "Le niveau 0 est un jet moyen, et 1 un jet difficile. Les tranches de vitesse, le booster et l'état de la route s'y ajoutent. L'armure assistée a ses propres règles, absentes du texte.",
  ),
  rows: Object.values(MOVES),
  columns: {
    manoeuvre: { label: manoeuvreField.label, cell: ({ name }) => name },
    levels: { label: t("Levels", "Niveaux"), cell: ({ levels }) => levels },
    observation: {
      label: t("Observation first", "Observation préalable"),
      cell: (row) => (row.observation ? yes : null),
    },
    failure: { label: t("On a failure", "En cas d'échec"), cell: ({ onFailure }) => onFailure },
  },
  usedBy: ({ id }) =>
    forBothRules(
      TURNS[id] ? { manoeuvre: "turn", angle: TURNS[id] } : { manoeuvre: id, booster: id === "straight" ? 1 : 0 },
    ),
});

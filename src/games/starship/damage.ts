import {
  bandOf,
  bands,
  defineRule,
  defineTable,
  facesOf,
  field,
  note,
  out,
  phrase,
  printed,
  reading,
  steps,
  t,
} from "../../engine/index.ts";

const EFFECTS = {
  "fuel-tank": t("fuel tank hit", "réservoir touché"),
  "systems-down": t("navigation and targeting down", "navigation et visée hors d'usage"),
  "crew-stunned": t("crew stunned", "équipage sonné"),
  "targeting-jammed": t("targeting jammed", "visée brouillée"),
  "spare-plating": t("spare plating", "plaques en rab"),
};

const ROWS = bands([
  { upTo: 1, id: "fuel-tank", extra: 2, drift: false, jammed: false },
  { upTo: 5, id: "systems-down", extra: 0, drift: true, jammed: true },
  { upTo: 10, id: "crew-stunned", extra: 0, drift: true, jammed: false },
  { upTo: 19, id: "targeting-jammed", extra: 0, drift: false, jammed: true },
  { upTo: 20, id: "spare-plating", extra: -1, drift: false, jammed: false },
]);

const say = steps("starship.damage", {
  row: printed("On the damage table, {die} reads: {effect}.", "Sur la table des dommages, {die} donne : {effect}."),
  more: printed(
    "That is {extra} more damage, {damage} in all.",
    "Cela fait {extra} dommages de plus, {damage} en tout.",
  ),
  less: printed(
    "That takes 1 off the damage, which stays 1 at least: {damage}.",
    "On retire 1 aux dommages, sans descendre sous 1 : il en reste {damage}.",
  ),
  drift: reading("{@subject|The ship} drifts next turn.", "{@subject|Le vaisseau} dérive au prochain tour."),
  systemsDown: reading(
    "{@subject|The ship} drifts next turn, and can't fire.",
    "Au prochain tour, le vaisseau dérive et ne peut pas tirer.",
  ),
  jammed: printed(
    "{@subject|The ship} can't fire next turn.",
    "{@subject|Le vaisseau} ne peut pas tirer au prochain tour.",
  ),
});

const words = {
  roll: t("damage table", "table des dommages"),
  yes: t("yes", "oui"),
  signed: phrase("{extra:signed}", "{extra:signed}"),
  headline: phrase(
    "{@subject|The ship} takes {damage} damage: {effect}.",
    "{@subject|Le vaisseau} subit {damage|# dommage|# dommages} : {effect}.",
  ),
  damage: t("Damage", "Dommages"),
  effect: t("Effect", "Effet"),
  drift: t("Drifts", "Dérive"),
  jammed: t("Can't fire", "Pas de tir"),
};

export const damageTable = defineTable({
  name: "damage",
  title: t("Damage", "Dommages"),
  rows: ROWS,
  columns: {
    d20: { label: t("d20", "d20"), cell: (row) => facesOf(ROWS, row) },
    effect: { label: words.effect, cell: ({ id }) => EFFECTS[id] },
    damage: { label: words.damage, cell: ({ extra }) => (extra ? words.signed({ extra }) : null) },
    drift: { label: words.drift, cell: ({ drift }) => (drift ? words.yes : null) },
    jammed: { label: words.jammed, cell: ({ jammed }) => (jammed ? words.yes : null) },
  },
  usedBy: () => ({ "starship.damage": {} }),
});

// Source: starship.txt, lines 2–7.
export const damage = defineRule({
  id: "starship.damage",
  title: t("Damage table", "Table des dommages"),
  summary: t(
    "What a hit does to a ship besides its damage. The ship's owner rolls.",
    "Ce qu'une touche fait au vaisseau, en plus des dommages. C'est son propriétaire qui lance.",
  ),
  keywords: t("critical, hull", "dégâts, avarie, coque"),
  input: { damage: field.integer(t("Damage dealt", "Dommages infligés"), { min: 1, max: 1000 }) },
  outcome: {
    effect: out.word(words.effect, EFFECTS).key(),
    damage: out.number(words.damage).key(),
    drift: out.flag(words.drift),
    jammed: out.flag(words.jammed),
  },
  notes: [
    note(
      "reading",
      "The table is rolled once a hit, not once a point.",
      "On lance une fois par touche, et non par point.",
    ),
    note(
      "reading",
      "The effects of 2 to 10 hold through the next turn, like those of 11 to 19.",
      "De 2 à 10, la dérive et le brouillage valent pour le prochain tour, comme le brouillage de 11 à 19.",
    ),
  ],
  example: { damage: 3 },

  resolve(hit, { chance, tell, cite }) {
    const die = chance.die(20, words.roll);
    const row = bandOf(ROWS, die);
    const { id: effect, extra, drift, jammed } = row;
    cite(damageTable, row);
    tell(say.row({ die, effect: EFFECTS[effect] }));

    const damage = Math.max(1, hit.damage + extra);
    if (extra !== 0) tell(extra > 0 ? say.more({ extra, damage }) : say.less({ damage }));
    if (drift) tell(jammed ? say.systemsDown() : say.drift());
    else if (jammed) tell(say.jammed());
    return { effect, damage, drift, jammed };
  },

  headline: ({ damage, effect }) => words.headline({ damage, effect: EFFECTS[effect] }),
});

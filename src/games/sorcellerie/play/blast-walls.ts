import {
  aimedAt,
  atMost,
  bind,
  defineRule,
  distanceBetween,
  field,
  house,
  note,
  out,
  type Point,
  phrase,
  placeIn,
  SPOT_OPTIONS,
  type StageView,
  steps,
  t,
} from "../../../engine/index.ts";
import { explosion } from "../explosion.ts";
import { standIn } from "../formulas.ts";
import type { Explosive } from "../tables/explosives.ts";
import { totalOf, wallsBetween } from "./barriers.ts";
import { batter } from "./damage-to-things.ts";
import { blastRings } from "./marks.ts";
import { figuresOnSheet, thing } from "./sheets.ts";

const say = steps("sorcellerie.blast-walls", {
  noDie: house(
    "Each wall takes the figure in brackets where it is nearest, with no die rolled.",
    "Chaque mur subit le chiffre entre parenthèses là où il est le plus proche, sans jet de dé.",
  ),
});

const reach = phrase(
  "The blast strikes the walls within {radius} m.",
  "Le souffle frappe les murs dans un rayon de {radius} m.",
);

/** The walls that a blast damages, all settled before any gives way. */
export function wallsHurt(stage: StageView, { zones }: Explosive, centre: Point, spared?: string) {
  const names = new Set(stage.piecesAround([centre], zones[2].upTo).map(({ sheet }) => sheet.name));
  return [...names].flatMap((name) => {
    const sheet = stage.find(thing, name);
    const spot = aimedAt(stage, undefined, sheet, centre);
    const zone = spot && zones.find(({ upTo }) => atMost(distanceBetween(centre, spot), upTo));
    if (!sheet || !zone || name === spared) return [];
    const { armourValue = 0, capacity } = figuresOnSheet(sheet, stage);
    const { sides, plus, times } = zone.damage;
    const damage = (standIn(sides) + plus) * times - (totalOf(stage, wallsBetween(stage, centre, spot)) ?? 0);
    return capacity !== undefined && damage > armourValue ? { sheet, spot, damage } : [];
  });
}

const blastWalls = defineRule({
  id: "sorcellerie.blast-walls",
  title: t("Blast on the walls", "Souffle sur les murs"),
  summary: t(
    "What an explosion does to all the walls, doors and windows around it.",
    "Ce qu'une explosion fait à tous les murs, portes et fenêtres alentour.",
  ),
  input: { explosive: explosion.input.explosive },
  outcome: { radius: out.number(t("Radius", "Rayon"), "m").key() },
  notes: [
    note(
      "house",
      "Walls take the figure in brackets, so that a blast calls for no die for each.",
      "Les murs subissent le chiffre entre parenthèses, pour ne pas lancer un dé par mur.",
    ),
  ],
  example: { explosive: "Grenade offensive" },

  resolve({ explosive }, { tell }) {
    tell(say.noDie());
    return { radius: explosive.zones[2].upTo };
  },

  headline: ({ radius }) => reach({ radius }),
});

export const blastWallsBinding = bind(blastWalls, {
  target: [thing],
  incidental: true,
  options: {
    ...SPOT_OPTIONS,
    rings: field.flag(t("Draw the rings", "Tracer les cercles")),
  },
  writes: t(
    "The capacity and the holes of each wall within the blast, but for the target, which has had its own roll.",
    "La capacité et les trous de chaque mur pris dans le souffle, sauf la cible, qui a eu son propre jet.",
  ),
  // It only ever ends an explosion.
  suits: () => false,
  // That there is such an entry at all may be down to a hidden wall. Players see the holes on the map.
  told: () => [],
  apply({ target, input: { explosive }, options }, stage) {
    const centre = placeIn(options);
    if (!centre) return;
    if (options.rings) for (const ring of blastRings(stage, explosive, centre)) stage.draw(ring);
    for (const { sheet, spot, damage } of wallsHurt(stage, explosive, centre, target?.name))
      batter(stage, sheet, damage, spot);
  },
});

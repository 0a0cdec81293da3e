import { aimedAt, bind, from, house, placeIn, steps, t } from "../../../engine/index.ts";
import { explosion } from "../explosion.ts";
import { explosives } from "../tables/explosives.ts";
import { levelsAt } from "../test.ts";
import { BARRIER_ABOUT, DIVE, type Shield, tellShields, totalOf } from "./barriers.ts";
import { BLAST_OPTIONS, type Blast, centreOf, contradictionIn, shieldsIn, spreadBlast } from "./blast-spread.ts";
import { batter } from "./damage-to-things.ts";
import { lose } from "./harm.ts";
import { blastRings, blastShadows, distanceFrom } from "./marks.ts";
import { character, thing } from "./sheets.ts";
import { checkArmour, checkBarrier, personIn } from "./shelter.ts";

const say = steps("sorcellerie.blast", {
  nearby: house(
    "For {name}, a shelter is within reach if it is {metres} m away at most.",
    "Pour {name}, un abri est à portée s'il se trouve à {metres} m au plus.",
  ),
});

function shieldsOf(blast: Blast): Shield[] {
  const { stage, target, behind } = blast;
  if (behind) return [{ sheet: behind }];
  return target ? shieldsIn(stage, centreOf(blast), target) : [];
}

export const explosionBinding = bind(explosion, {
  target: [character, thing],
  behind: [thing],
  harms: { role: "target", by: "wound" },
  options: BLAST_OPTIONS,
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
    barrier: { about: BARRIER_ABOUT, value: (blast) => totalOf(blast.stage, shieldsOf(blast)) },
    armour: from("target", "armour"),
    underArmour: from("target", "underArmour"),
  },
  writes: t(
    "The life of every character, and the capacity of every object, within the blast. With a distance typed in, the target's alone.",
    "La vie de chaque personnage et la capacité de chaque objet pris dans le souffle. Si la distance est saisie, seulement celles de la cible.",
  ),
  spread: spreadBlast,
  check(blast) {
    checkArmour(blast);
    if (blast.given.barrier === undefined) for (const { sheet } of shieldsOf(blast)) checkBarrier(blast.stage, sheet);
  },
  preview(situation, typed) {
    const blast = { ...situation, given: { ...situation.given, distance: typed.distance } };
    const [{ given, stage }, centre] = [blast, centreOf(blast)];
    if (!centre || !given.explosive || contradictionIn(blast)) return [];
    const explosive = stage.item(explosives, given.explosive);
    return [...blastRings(stage, explosive, centre), ...blastShadows(stage, explosive, centre)];
  },
  told({ target, behind, outcome, input, options }, stage) {
    // Who is nearest to a blast that reaches nobody depends on what is hidden.
    if (outcome.zone === "outside") return [];
    const [headline, centre] = [explosion.headline(outcome, input), placeIn(options)];
    const shields = centre && target ? shieldsIn(stage, centre, target, behind) : [];
    const shown = shields.filter(({ sheet }) => !sheet.hidden);
    // The working has the barrier's figure, which was settled before the blast could wreck any wall.
    return centre && input.barrier > (totalOf(stage, shown) ?? 0) ? [{ headline }] : headline;
  },
  apply({ target, behind, input, options, outcome }, stage) {
    const centre = placeIn(options);
    if (centre && !options.sameBlast) for (const ring of blastRings(stage, input.explosive, centre)) stage.draw(ring);
    if (!target || outcome.zone === "outside") return;
    if (centre) tellShields(stage, shieldsIn(stage, centre, target, behind), input.barrier);
    if (target.kind === "object")
      return batter(stage, target, outcome.wound, aimedAt(stage, undefined, target, options));
    if (stage.hasWalls && input.cover !== undefined && target.cover === undefined)
      stage.tell(say.nearby({ name: target, metres: DIVE }));
    lose(stage, stage.set(target, { defence: undefined }), "life", outcome.wound);
  },
});

import { t } from "../../text/language.ts";
import { phrase, type Value, type Wording } from "../../text/phrase.ts";
import { type Comparison, passing } from "../comparison.ts";
import type { Die } from "../die.ts";
import type { Shown } from "../handful.ts";
import { keptOf, type Reading, read, sumOf, worthIn } from "../reading.ts";

const say = {
  reading: phrase(
    "{what} {rules}: {marked:spaced}. That makes {total}.",
    "{what} {rules} : {marked:spaced}. Cela fait {total}.",
  ),
  once: phrase("rerolls {faces} once", "relance une fois sur {faces}"),
  until: phrase("rerolls {faces} until it is something else", "relance sur {faces} jusqu'à obtenir autre chose"),
  aces: phrase("adds a roll to the same die on {faces}", "explose sur {faces} (le nouveau jet s'ajoute au même dé)"),
  orMore: phrase("{face} or more", "{face} ou plus"),
  orLess: phrase("{face} or less", "{face} ou moins"),
  highestFace: t("its highest face", "sa plus haute face"),
  highest: phrase("keeps the {count|highest|# highest}", "garde {count|le plus haut|les # plus hauts}"),
  lowest: phrase("keeps the {count|lowest|# lowest}", "garde {count|le plus bas|les # plus bas}"),
  counts: phrase("counts each {faces}", "compte chaque résultat de {faces}"),
  rerolled: phrase("{face}\u00a0(rerolled) →", "{face}\u00a0(relancé) →"),
  added: phrase("{face} +", "{face} +"),
  chain: phrase("{faces:spaced}", "{faces:spaced}"),
  dropped: phrase("{die}\u00a0(dropped)", "{die}\u00a0(écarté)"),
  counted: phrase("{die}\u00a0(counted)", "{die}\u00a0(compté)"),
  // A comma would pass for a decimal one in French.
  followed: phrase("{die};", "{die} ;"),
  more: phrase("and {count} more", "et {count} de plus"),
};

const MOST_DICE_MARKED = 100;
const MOST_FACES_MARKED = 20;

/** With the first face that passes, since tools differ on whether < and > take their bound in. */
function facesPassing(comparison: Comparison): Value {
  const [lowest, highest] = passing(comparison);
  if (lowest === highest) return lowest;
  return highest === Infinity ? say.orMore({ face: lowest }) : say.orLess({ face: highest });
}

function rulesOf({ reroll, aces, keep, counts }: Reading & Partial<Die>): Wording[] {
  return [
    reroll && (reroll.once ? say.once : say.until)({ faces: facesPassing(reroll.on) }),
    aces && say.aces({ faces: aces === true ? say.highestFace : facesPassing(aces) }),
    keep && say[keep.end]({ count: keep.count }),
    counts && say.counts({ faces: facesPassing(counts) }),
  ].flatMap((rule) => rule || []);
}

function chainOf(shown: readonly Shown[]): Value {
  const last = (shown.at(-1) as Shown).face;
  const before = shown.slice(0, Math.min(shown.length - 1, MOST_FACES_MARKED));
  const standing = shown.filter(({ rerolled }) => !rerolled).map(({ face }) => face);
  return say.chain({
    faces: [
      ...before.map(({ face, rerolled }) => (rerolled ? say.rerolled : say.added)({ face })),
      ...(before.length < shown.length - 1 ? ["…"] : []),
      last,
      ...(standing.length > 1 ? ["=", sumOf(standing)] : []),
    ],
  });
}

/** What was done to some dice, and to each of them. Among equal dice, those on the left are kept. */
export function explainReading(
  what: string,
  how: Reading & Partial<Die>,
  totals: readonly number[],
  shown?: readonly (readonly Shown[])[],
): Wording {
  const [kept, worth] = [[...keptOf(totals, how.keep)], worthIn(how)];
  const marked = totals.slice(0, MOST_DICE_MARKED).map((total, place): Value => {
    const die = shown?.[place] ? chainOf(shown[place]) : total;
    if (!kept.includes(total)) return say.dropped({ die });
    kept.splice(kept.indexOf(total), 1);
    return how.counts && worth(total) > 0 ? say.counted({ die }) : die;
  });
  if (marked.length < totals.length) marked.push(say.more({ count: totals.length - marked.length }));
  const listed = marked.map((die, place) => (place < marked.length - 1 ? say.followed({ die }) : die));
  return say.reading({ what, rules: rulesOf(how), marked: listed, total: read(totals, how) });
}

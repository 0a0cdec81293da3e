import {
  type AnySheet,
  aimedAt,
  atMost,
  badInput,
  type Call,
  checkSpot,
  coordinateOption,
  distanceBetween,
  field,
  missingInput,
  notAllowed,
  offTheWall,
  type Point,
  phrase,
  placeIn,
  type RawValuesOf,
  type StageView,
  type Task,
  type Text,
  t,
} from "../../../engine/index.ts";
import { explosion } from "../explosion.ts";
import { explosives } from "../tables/explosives.ts";
import { coverNear, shieldsFrom, totalOf } from "./barriers.ts";
import { blastWallsBinding, wallsHurt } from "./blast-walls.ts";
import { dodgeBinding } from "./dodge.ts";
import { distanceFrom } from "./marks.ts";
import { type Character, character, everythingIn, isDown, type Thing } from "./sheets.ts";
import { checkBarrier, personIn } from "./shelter.ts";

/** A grenade this near to someone's place on the map can be against them, in metres. */
const ARMS_LENGTH = 1;

const words = {
  centre: t(
    "Where it goes off; without x and y, on the target.",
    "L'endroit de l'explosion ; sans x ni y, c'est sur la cible.",
  ),
  whose: t("name whom it goes off against.", "désignez celui contre qui l'engin explose."),
  due: t("Dodge the blast, and take what is left of it", "Esquiver l'explosion, puis en subir les effets"),
  nobody: t("Nobody and nothing is on the map.", "Il n'y a rien ni personne sur la carte."),
  twoPlaces: t(
    "with x and y, the map measures each distance. Give either the place or a distance.",
    "avec x et y, la carte mesure chaque distance. Donnez soit le lieu, soit une distance.",
  ),
  noContact: phrase(
    "{name} is {distance} m from the blast. Leave out x and y to set it off against them.",
    "{name} est à {distance} m de l'explosion. Omettez x et y pour qu'elle ait lieu à son contact.",
  ),
  walled: phrase(
    "a wall parts {name} from the blast. Leave out x and y to set it off against them.",
    "un mur sépare {name} de l'explosion. Omettez x et y pour qu'elle ait lieu à son contact.",
  ),
};

const coordinate = (label: Text) => coordinateOption(label).prominent().explained(words.centre);

export const BLAST_OPTIONS = {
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
  sameBlast: field.flag(t("Another victim of the same blast", "Autre victime de la même explosion")),
};

type Victim = Character | Thing;

export interface Blast {
  readonly target: Victim | undefined;
  readonly behind: Thing | undefined;
  readonly given: Partial<RawValuesOf<typeof explosion.input & typeof BLAST_OPTIONS>>;
  readonly stage: StageView;
  readonly sender?: AnySheet | undefined;
}

/**
 * A distance that is typed in concerns the target alone, and has no place on the map. Against a wall, it goes off on
 * the side of whoever sent it, or else of the nearest character.
 */
export function centreOf({ target, given, stage, sender }: Blast): Point | undefined {
  const from = sender?.id === target?.id ? undefined : sender;
  const centre = placeIn(given) ?? (given.distance === undefined ? aimedAt(stage, from, target) : undefined);
  if (!centre || !stage.hasWalls) return centre;
  const away = (one: Character) => distanceFrom(stage, centre, one) ?? Number.MAX_SAFE_INTEGER;
  const nearest = () =>
    stage
      .all(character)
      .filter(({ hidden }) => !hidden)
      .sort((one, other) => away(one) - away(other))[0];
  return offTheWall(stage, centre, () => stage.placeOf(from ?? nearest()));
}

export const shieldsIn = (stage: StageView, centre: Point | undefined, sheet: Victim, shelter?: Thing) =>
  shieldsFrom(stage, centre, sheet, aimedAt(stage, undefined, sheet, centre), shelter);

/** Why what was given can't be one blast: it would wound others than those that its rings show. */
export function contradictionIn({ target, given, stage }: Blast) {
  const centre = placeIn(given);
  if (!centre) return undefined;
  if (given.distance !== undefined) return badInput("distance", words.twoPlaces);
  const place = aimedAt(stage, undefined, target, centre);
  if (!given.contact || !target || !place) return undefined;
  const [name, distance] = [target.name, distanceFrom(stage, centre, target) ?? 0];
  if (distanceBetween(centre, place) > ARMS_LENGTH) return badInput("contact", words.noContact({ name, distance }));
  return shieldsIn(stage, centre, target).some(({ at }) => at)
    ? badInput("contact", words.walled({ name }))
    : undefined;
}

/** Nearest first. The target always has its answer, and so does the nearest when the blast reaches nobody. */
function victimsOf({ target, stage }: Blast, centre: Point, radius: number) {
  const placed = [...everythingIn(stage), ...(target?.kind === "object" && target.points ? [target] : [])]
    .flatMap((sheet) => {
      const distance = distanceFrom(stage, centre, sheet);
      return distance === undefined ? [] : { sheet, distance, reached: atMost(distance, radius) };
    })
    .sort((one, other) => one.distance - other.distance);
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

const dodgeOf = (sheet: Victim, given: Blast["given"]): Call[] =>
  rollsDodge(personIn(sheet), given) ? [{ rule: dodgeBinding.rule.id, actor: sheet.name }] : [];

/** One victim's share, measured when the blast went off, with the dodge still to roll. */
const SHARE = { sameBlast: true, dodges: true };
const isShare = ({ sameBlast, dodges, distance }: Blast["given"]) => sameBlast && dodges && distance !== undefined;

/** In a scene with no walls the map is a sketch, and only a sheet's own `cover` counts. */
function coverFor(stage: StageView, centre: Point, sheet: Character | undefined, inUse: Thing | undefined) {
  if (!sheet || sheet.cover !== undefined || !stage.hasWalls) return undefined;
  const things = everythingIn(stage).flatMap((one) =>
    one.kind === "object" && !one.hidden && one.id !== inUse?.id ? one : [],
  );
  return coverNear(stage, centre, sheet, things);
}

/** Figures that are typed in are the target's, or everyone's when there is no target. */
function callsOn(
  { target, behind, given, stage }: Blast,
  centre: Point,
  { sheet, distance, reached }: ReturnType<typeof victimsOf>[number],
): (Call | Task)[] {
  const isTarget = sheet.name === target?.name;
  const { explosive, average, dodges } = given;
  const own: Blast["given"] = isTarget || !target ? given : { explosive, average, dodges };
  const found = shieldsIn(stage, centre, sheet, target ? undefined : behind);
  const shields = isTarget && behind ? [{ sheet: behind }] : found;
  if (own.barrier === undefined && (reached || !stage.hasWalls))
    for (const shield of shields) checkBarrier(stage, shield.sheet);
  // Settled now, so that a door shields everyone from the blast that wrecks it.
  const barrier = own.barrier ?? totalOf(stage, shields) ?? 0;
  const shelter = shields.find(({ at }) => !at)?.sheet;
  const cover = own.cover ?? (reached && !own.contact ? coverFor(stage, centre, personIn(sheet), shelter) : undefined);
  const isWalled = shields.some(({ at }) => at) || stage.piecesOf(sheet);
  const place = isWalled ? { ...centre, sameBlast: true } : { x: undefined, y: undefined };
  const input = { ...own, ...place, distance, barrier, cover };
  const dodge = reached ? dodgeOf(sheet, own) : [];
  const wound = { rule: explosion.id, target: sheet.name, behind: shelter?.name, input };
  if (dodge.length === 0 || sheet.player === undefined) return [...dodge, wound];
  const known = Object.entries({ ...input, ...SHARE }).filter(([, value]) => value !== undefined);
  return [...dodge, { ...wound, input: Object.fromEntries(known), text: words.due }];
}

/** A dodge and a wound for each victim, then one entry for all the walls. A player's dodge and wound can wait for them. */
export function spreadBlast(blast: Blast): (Call | Task)[] | undefined {
  const { target, behind, given, stage } = blast;
  if (target && isShare(given))
    return [...dodgeOf(target, given), { rule: explosion.id, target: target.name, behind: behind?.name, input: given }];
  checkSpot(stage, target, given);
  const [centre, contradiction] = [centreOf(blast), contradictionIn(blast)];
  if (contradiction) throw contradiction;
  if (!centre || given.explosive === undefined) return undefined;
  if (given.contact && !target) throw missingInput("target", words.whose);
  const explosive = stage.item(explosives, given.explosive);
  const calls = victimsOf(blast, centre, explosive.zones[2].upTo).flatMap((victim) => callsOn(blast, centre, victim));
  if (calls.length === 0 && !stage.hasWalls) throw notAllowed(words.nobody);
  // One entry draws the rings, at once.
  const first = calls.find((call) => call.rule === explosion.id && !("text" in call));
  const spared = target?.kind === "object" && target.points ? target.name : undefined;
  const input = { explosive: given.explosive, ...centre, rings: !first };
  const walls = { rule: blastWallsBinding.rule.id, target: spared, input };
  return [
    ...calls.map((call) =>
      call === first ? { ...call, input: { ...call.input, ...centre, sameBlast: undefined } } : call,
    ),
    ...(!first || wallsHurt(stage, explosive, centre, spared).length > 0 ? [walls] : []),
  ];
}

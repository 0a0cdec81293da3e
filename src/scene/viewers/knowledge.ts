import type { AnySheet } from "../../engine/play/kind.ts";
import { ROOM, type Sight, sightOf } from "../ground/sight.ts";
import { keptIn } from "../memos.ts";
import type { Reader } from "../reader.ts";
import { type Entity, entityKey } from "../state.ts";

// Who sees an entity, and who reads its sheet. Players go by `entityKey` of their names.

/** A player, or with none the room's screen. */
export interface Viewer {
  readonly player?: string | undefined;
}

/** The game master, as a viewer from whom nothing is kept. */
export const MASTER = "master";
export type Onlooker = Viewer | typeof MASTER;

const playersOf = (sheets: readonly (AnySheet | undefined)[]): string[] =>
  sheets
    .map((sheet) => sheet?.player)
    .filter((player) => player !== undefined)
    .map(entityKey);

const keeperOf = (stage: Reader, sheet: AnySheet) =>
  stage.kit.kind(sheet.kind).token ? stage.carrierOf(sheet) : stage.related(sheet, "owner");

/** What is seen only with this entity. */
export const keptBy = (stage: Reader, sheet: AnySheet): AnySheet[] =>
  [...stage.occupantsOf(sheet), ...stage.relatedTo(sheet, "owner")].filter(
    (one) => keeperOf(stage, one)?.id === sheet.id,
  );

/**
 * Undefined when everyone sees it, and otherwise the only players who do: its own, and those of whoever is inside.
 * What is carried is seen with its carrier, and a record, which has no place, with its owner. With `sight`,
 * the rest is seen by those who hold it or have it in view, and then the list has `ROOM` for the room's screen.
 */
export function onlySeenBy(stage: Reader, sheet: AnySheet, sight: Sight | undefined): string[] | undefined {
  if (sheet.hidden) return playersOf([sheet, ...stage.occupantsOf(sheet)]);
  if (stage.isWall(sheet)) return sight?.whoSeesWall(sheet);
  const { token } = stage.kit.kind(sheet.kind);
  const holder = keeperOf(stage, sheet);
  if (holder) {
    const few = onlySeenBy(stage, holder, sight);
    return few && [...playersOf([sheet]), ...few];
  }
  if (!sight || !token) return undefined;
  const [holders, place] = [heldBy(stage, sheet), stage.placeOf(sheet)];
  return [...holders, ...(holders.length > 0 ? [ROOM] : []), ...(place ? sight.whoSees(place) : [])];
}

/** Its own player, and those of whoever steers or owns it. */
const heldBy = (stage: Reader, sheet: AnySheet): string[] =>
  playersOf([sheet, stage.pilotOf(sheet), stage.related(sheet, "owner")]);

/** Undefined for the game master. */
export const keyOf = (viewer: Onlooker): string | undefined =>
  viewer === MASTER ? undefined : viewer.player === undefined ? ROOM : entityKey(viewer.player);

interface Circle {
  /** With the `sight` setting off. */
  readonly seenBy: readonly string[] | undefined;
  readonly heldBy: readonly string[];
}

/** Who sees and who holds each entity, at one moment. */
export class Circles {
  readonly stage: Reader;
  readonly #circles = new Map<number, Circle>();
  #discreet: readonly AnySheet[] | undefined;

  constructor(stage: Reader) {
    this.stage = stage;
  }

  /** Those that not everyone sees, with the `sight` setting off. */
  get discreet(): readonly AnySheet[] {
    this.#discreet ??= this.stage.sheets.filter((sheet) => this.seenBy(sheet));
    return this.#discreet;
  }

  seenBy(sheet: AnySheet): Circle["seenBy"] {
    return this.#of(sheet).seenBy;
  }

  heldBy(sheet: AnySheet): readonly string[] {
    return this.#of(sheet).heldBy;
  }

  #of(sheet: AnySheet): Circle {
    const known = this.#circles.get(sheet.id);
    if (known) return known;
    const circle = { seenBy: onlySeenBy(this.stage, sheet, undefined), heldBy: heldBy(this.stage, sheet) };
    this.#circles.set(sheet.id, circle);
    return circle;
  }
}

/** What a reading has asked of a viewer's knowledge: about which entities, and which lists of players they are in. */
export interface Questions {
  readonly ids: Set<number>;
  readonly lists: Set<readonly string[]>;
}

/** What one viewer knows of a scene's entities, those that have left included. */
export class Knowledge {
  readonly stage: Reader;
  readonly sight: Sight | undefined;
  readonly isMaster: boolean;
  readonly #player: string | undefined;
  readonly #circles: Circles;
  #inSight: Map<number, boolean> | undefined;
  #seen: readonly Entity[] | undefined;
  #asked: Questions | undefined;

  constructor(stage: Reader, viewer: Onlooker, circles = new Circles(stage)) {
    this.stage = stage;
    this.isMaster = viewer === MASTER;
    this.#player = keyOf(viewer);
    this.#circles = circles;
    this.sight = this.isMaster ? undefined : sightOf(stage, this.#player);
  }

  noting(read: () => void): Questions {
    const asked: Questions = { ids: new Set(), lists: new Set() };
    this.#asked = asked;
    try {
      read();
    } finally {
      this.#asked = undefined;
    }
    return asked;
  }

  sheet(id: number): AnySheet | undefined {
    this.#asked?.ids.add(id);
    const gone = this.stage.state.gone.get(id);
    return gone ? this.stage.sheetOf(gone) : this.stage.withId(id);
  }

  isAmong(players: readonly string[] | undefined): boolean {
    if (players) this.#asked?.lists.add(players);
    return this.#isAmong(players);
  }

  sees(sheet: AnySheet | undefined): boolean {
    if (!sheet) return false;
    return this.sight ? this.#hasInSight(sheet) : this.#isAmong(this.#circles.seenBy(sheet));
  }

  /** A map has thousands of walls, so those out of view are passed over first. This sight has the viewer's eyes alone. */
  entitiesSeen(): readonly Entity[] {
    const { stage, sight } = this;
    const isOutOfView = (entity: Entity) =>
      sight && stage.kit.isWall(entity) && !entity.fields.hidden && !sight.wallsInView.has(entity.id);
    this.#seen ??= [...stage.state.entities.values()].filter(
      (entity) => !isOutOfView(entity) && this.sees(stage.sheetOf(entity)),
    );
    return this.#seen;
  }

  /** Those it sees, and what the other players hold, unless it is hidden: at a table, one waits for the others. */
  entitiesAwaited(): Entity[] {
    const { stage } = this;
    const isAtTable = (sheet: AnySheet) => !this.#circles.seenBy(sheet) && this.#circles.heldBy(sheet).length > 0;
    const takesTurns = (sheet: AnySheet) => this.sees(sheet) || isAtTable(sheet);
    return [...stage.state.entities.values()].filter(
      (entity) => !stage.kit.isWall(entity) && takesTurns(stage.sheetOf(entity)),
    );
  }

  /** The same for two viewers only if they see the same entities. */
  get outlook(): string {
    const idsOf = (all: readonly { readonly id: number }[]) => all.map(({ id }) => id).join();
    if (this.sight) return `in sight ${idsOf(this.entitiesSeen())}`;
    return idsOf(this.#circles.discreet.filter((sheet) => this.sees(sheet)));
  }

  holds(sheet: AnySheet | undefined): boolean {
    return sheet !== undefined && this.#isAmong(this.#circles.heldBy(sheet)) && this.sees(sheet);
  }

  reads(sheet: AnySheet | undefined): boolean {
    return sheet?.openSheet === true ? this.sees(sheet) : this.holds(sheet);
  }

  #hasInSight(sheet: AnySheet): boolean {
    this.#inSight ??= new Map();
    return keptIn(this.#inSight, sheet.id, () => this.#isAmong(onlySeenBy(this.stage, sheet, this.sight)));
  }

  #isAmong(players: readonly string[] | undefined): boolean {
    return this.#player === undefined || players === undefined || players.includes(this.#player);
  }
}

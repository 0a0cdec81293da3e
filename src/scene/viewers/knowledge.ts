import type { AnySheet } from "../../engine/play/kind.ts";
import { ROOM, type Sight, sightOf } from "../ground/sight.ts";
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

/** What one viewer knows of a scene's entities, those that have left included. */
export class Knowledge {
  readonly stage: Reader;
  readonly sight: Sight | undefined;
  readonly isMaster: boolean;
  readonly #player: string;
  readonly #seen = new Map<number, boolean>();
  readonly #held = new Map<number, boolean>();
  #asked: Set<number> | undefined;

  constructor(stage: Reader, viewer: Onlooker) {
    const { player } = viewer === MASTER ? { player: undefined } : viewer;
    this.stage = stage;
    this.isMaster = viewer === MASTER;
    this.#player = player === undefined ? ROOM : entityKey(player);
    this.sight = this.isMaster ? undefined : sightOf(stage, this.#player);
  }

  /** The ids that `read` asks about. */
  noting(read: () => void): ReadonlySet<number> {
    const asked = new Set<number>();
    this.#asked = asked;
    read();
    this.#asked = undefined;
    return asked;
  }

  sheet(id: number): AnySheet | undefined {
    this.#asked?.add(id);
    const gone = this.stage.state.gone.get(id);
    return gone ? this.stage.sheetOf(gone) : this.stage.withId(id);
  }

  isAmong(players: readonly string[] | undefined): boolean {
    return this.isMaster || players === undefined || players.some((player) => player === this.#player);
  }

  sees(sheet: AnySheet | undefined): boolean {
    if (!sheet) return false;
    const isSeen = this.#seen.get(sheet.id) ?? this.isAmong(onlySeenBy(this.stage, sheet, this.sight));
    this.#seen.set(sheet.id, isSeen);
    return isSeen;
  }

  /** A map has thousands of walls, so those out of view are passed over first. This sight has the viewer's eyes alone. */
  entitiesSeen(): Entity[] {
    const { stage, sight } = this;
    const isOutOfView = ({ id, kind, fields }: Entity) =>
      sight && kind === stage.kit.wallKind?.id && fields.points && !fields.hidden && !sight.wallsInView.has(id);
    return [...stage.state.entities.values()].filter(
      (entity) => !isOutOfView(entity) && this.sees(stage.sheetOf(entity)),
    );
  }

  holds(sheet: AnySheet | undefined): boolean {
    if (!sheet) return false;
    const isHeld = this.#held.get(sheet.id) ?? (this.sees(sheet) && this.isAmong(heldBy(this.stage, sheet)));
    this.#held.set(sheet.id, isHeld);
    return isHeld;
  }

  reads(sheet: AnySheet | undefined): boolean {
    return (sheet?.openSheet === true && this.sees(sheet)) || this.holds(sheet);
  }
}

import type { AnySheet } from "../../engine/play/kind.ts";
import type { Point, Span } from "../../ground/segments.ts";
import { fieldOfView, spansInView } from "../../ground/sight.ts";
import type { Reader } from "../reader.ts";
import { entityKey } from "../state.ts";
import type { Piece, Walls } from "./walls.ts";

/** Stands for the room's screen in a list of players. No player has this name. */
export const ROOM = "";

/** Nobody sees further than this to any side, in metres. */
const HORIZON = 10_000;

/** So that moving one character doesn't work out afresh what the others see. */
const OUTLOOKS_KEPT = 64;

export interface Outlook {
  readonly outline: readonly Point[];
  readonly spans: ReadonlyMap<Piece, readonly Span[]>;
  readonly walls: ReadonlySet<number>;
}

const outlooks = new WeakMap<Walls, Map<string, Outlook>>();

function outlookFrom(walls: Walls, eye: Point): Outlook {
  const [kept, key] = [outlooks.get(walls) ?? new Map<string, Outlook>(), `${eye.x} ${eye.y}`];
  const known = kept.get(key);
  if (known) return known;
  const outline = fieldOfView(walls.opaque().pieces, eye, HORIZON);
  const spans = spansInView(walls.standing().pieces, eye, outline);
  const outlook = { outline, spans, walls: new Set(Array.from(spans.keys(), ({ wall }) => wall.sheet.id)) };
  if (kept.size === OUTLOOKS_KEPT) kept.clear();
  outlooks.set(walls, kept.set(key, outlook));
  return outlook;
}

interface Eye {
  readonly place: Point;
  readonly viewers: readonly string[];
  outlook?: Outlook;
}

/** What the players' characters see at one moment. Hidden walls play no part, or their shadows would give them away. */
export class Sight {
  readonly #walls: Walls;
  readonly #eyes: readonly Eye[];
  #wallsInView: ReadonlySet<number> | undefined;

  /** With `viewer`, only that one's eyes are opened. */
  constructor(stage: Reader, viewer?: string) {
    this.#walls = stage.walls.shown();
    this.#eyes = stage.played.flatMap((sheet) => {
      const { token = "block" } = stage.kit.kind(sheet.kind);
      const place = token === "block" ? undefined : stage.placeOf(sheet);
      const isHidden = sheet.hidden || stage.carrierOf(sheet)?.hidden;
      const viewers = [entityKey(sheet.player ?? ""), ...(isHidden ? [] : [ROOM])];
      return place && (viewer === undefined || viewers.includes(viewer)) ? { place, viewers } : [];
    });
  }

  get outlooks(): Outlook[] {
    return this.#eyes.map((eye) => this.#outlookOf(eye));
  }

  /** The ids of those that any of its eyes sees. */
  get wallsInView(): ReadonlySet<number> {
    this.#wallsInView ??= new Set(this.outlooks.flatMap(({ walls }) => [...walls]));
    return this.#wallsInView;
  }

  whoSeesWall({ id }: AnySheet): string[] {
    return this.#who((eye) => this.#outlookOf(eye).walls.has(id));
  }

  whoSees(place: Point): string[] {
    const isNear = ({ x, y }: Point) => Math.max(Math.abs(place.x - x), Math.abs(place.y - y)) <= HORIZON;
    return this.#who((eye) => isNear(eye.place) && this.#walls.opaque().isClear(eye.place, place));
  }

  #outlookOf(eye: Eye): Outlook {
    eye.outlook ??= outlookFrom(this.#walls, eye.place);
    return eye.outlook;
  }

  #who(sees: (eye: Eye) => boolean): string[] {
    return this.#eyes.filter(sees).flatMap(({ viewers }) => viewers);
  }
}

/** Undefined while the scene's `sight` setting is off. */
export const sightOf = (stage: Reader, viewer?: string): Sight | undefined =>
  stage.state.settings.sight === true ? new Sight(stage, viewer) : undefined;

import type { Card } from "../../chance/cards.ts";
import { asSet, isSet, type Order, type Place } from "../../engine/play/turns.ts";
import type { Reader } from "../reader.ts";
import type { OpenSheet } from "../sheet.ts";

export interface Turn {
  readonly name: string;
  readonly cards?: readonly Card[] | undefined;
  /** Where a whole side acts at once. */
  readonly side?: string | undefined;
  readonly state: "acted" | "now" | "next" | "waiting";
}

function usualOrder(stage: Reader): Order {
  const acts = (sheet: OpenSheet) => {
    const { token = "block", isOut } = stage.kit.kind(sheet.kind);
    if (stage.isWall(sheet) || isOut?.(sheet)) return false;
    return isSet(sheet) || (token !== "block" && token !== "planet" && !sheet.traffic && !stage.carrierOf(sheet));
  };
  const sheets = asSet(stage.sheets.filter(acts));
  return { places: sheets.map((sheet) => ({ sheet })), binds: sheets.some(isSet) };
}

const isWith = (place: Place, leader: Place | undefined): boolean =>
  place === leader || (place.side !== undefined && place.side === leader?.side);

/** The acting order, and how far the round has got in it. */
export class Round implements Order {
  readonly places: readonly Place[];
  readonly binds: boolean;
  readonly #stage: Reader;
  readonly #ended: ReadonlySet<number>;
  readonly #now: Place | undefined;
  readonly #next: Place | undefined;

  constructor(stage: Reader) {
    const { places, binds } = stage.kit.play.turns?.order(stage) ?? usualOrder(stage);
    [this.#stage, this.places, this.binds] = [stage, places, binds];
    this.#ended = new Set(stage.state.acted);
    const toCome = places.filter((place) => !place.isIdle && !this.#hasActed(place));
    this.#now = toCome[0];
    this.#next = toCome.find((place) => !isWith(place, this.#now));
  }

  #hasActed({ sheet, isSpent = false }: Place): boolean {
    return isSpent || this.#ended.has(sheet.id);
  }

  stateOf(place: Place): Turn["state"] {
    if (this.#hasActed(place)) return "acted";
    return isWith(place, this.#now) ? "now" : isWith(place, this.#next) ? "next" : "waiting";
  }

  get acting(): Place[] {
    return this.places.filter((place) => this.stateOf(place) === "now");
  }

  /** While its side still acts, what has nothing left to do may correct what it did. */
  mayAct(place: Place): boolean {
    return isWith(place, this.#now) && !this.#ended.has(place.sheet.id);
  }

  /** Its own, or else that of whoever steers it, or of what carries it. */
  placeOf({ id }: { readonly id: number }): Place | undefined {
    const [stage, sheet] = [this.#stage, this.#stage.withId(id)];
    const standIns = sheet ? [sheet, stage.pilotOf(sheet), stage.carrierOf(sheet)] : [];
    return standIns.map((one) => this.places.find((place) => place.sheet.id === one?.id)).find(Boolean);
  }
}

export function turnOf(round: Round, place: Place): Turn {
  const { sheet, cards, side } = place;
  return {
    name: sheet.name,
    ...(cards && { cards }),
    ...(side !== undefined && { side }),
    state: round.stateOf(place),
  };
}

export function actingOrder(stage: Reader): Turn[] {
  const round = new Round(stage);
  return round.places.map((place) => turnOf(round, place));
}

import { formatValue, mainOddsField } from "../../engine/display.ts";
import type { RawValues } from "../../engine/fields/read-fields.ts";
import { CHASE_MOVES, type ChaseMove } from "../../engine/play/chase.ts";
import type { Call } from "../../engine/play/stage.ts";
import { answer, type OddsFound } from "../../engine/response.ts";
import { type Lang, type Text, t } from "../../text/language.ts";
import { nameKey } from "../../text/names.ts";
import { phrase, type Wording } from "../../text/phrase.ts";
import { quote } from "../../text/quote.ts";
import { Refusal } from "../../text/refusal.ts";
import { requestOf } from "../play-rule.ts";
import { prepare } from "../prepare.ts";
import type { Reader } from "../reader.ts";
import type { OpenSheet } from "../sheet.ts";
import { chanceOfSuccess, successField } from "../views/success.ts";
import { type Drive, drivingIn } from "./actions.ts";
import { turnIn } from "./route.ts";

export const MOVE_NAMES: Readonly<Record<ChaseMove, Text>> = {
  accelerate: t("Accelerate", "Accélérer"),
  brake: t("Brake", "Freiner"),
  left: t("Left lane", "Voie de gauche"),
  right: t("Right lane", "Voie de droite"),
  overtake: t("Overtake", "Dépasser"),
  ram: t("Ram", "Percuter"),
  rejoin: t("Rejoin the road", "Regagner la route"),
};

const say = {
  left: phrase("{angle}° left", "{angle}° à gauche"),
  right: phrase("{angle}° right", "{angle}° à droite"),
  noVehicle: phrase(
    "{name} is not a vehicle, and is in none.",
    "{name} n'est ni un véhicule, ni à bord d'un véhicule.",
  ),
  unknown: phrase(
    "{given} is not a move. Give {moves:or}, or a turn of 180° at most, such as “30° left”.",
    "{given} n'est pas une manœuvre. Donnez {moves:or}, ou un virage de 180° au plus, comme « 30° à gauche ».",
  ),
  notNow: phrase("“{move}” is not open to {name} just now.", "« {move} » n'est pas possible pour {name} en ce moment."),
};

const SHORT_NAMES: RawValues = {
  gauche: "left",
  droite: "right",
  doubler: "overtake",
  eperonner: "ram",
  regagner: "rejoin",
};

/** Clockwise degrees, as a driver says them. */
export const steeringName = (turn: number): Wording => say[turn < 0 ? "left" : "right"]({ angle: Math.abs(turn) });

/** The vehicle that something is, or is in. */
export function vehicleOf(stage: Reader, sheet: OpenSheet): OpenSheet | undefined {
  const ride = stage.carrierOf(sheet) ?? sheet;
  return ride.kind === stage.kit.play.motion?.vehicle.id ? ride : undefined;
}

/** Undefined if the rule lacks an input, or is refused. */
function oddsOf(stage: Reader, call: Call, field: string) {
  try {
    const request = { ...requestOf(stage, prepare(stage, call), {}, {}), odds: [field] };
    return (answer(stage.kit.rulebook, request) as OddsFound).odds[field]?.values;
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** The chance, from 0 to 1, that a call succeeds. Undefined if its rule has no such outcome, or lacks an input. */
export function chanceOf(stage: Reader, call: Call): number | undefined {
  const field = successField(stage.kit.rule(call.rule));
  const odds = field && oddsOf(stage, call, field);
  return odds ? chanceOfSuccess(odds) : undefined;
}

const SPEEDS = ["speedAfter", "paceAfter"];

/** The speed that a call is sure to give, such as "120 km/h". Undefined if it is not about that, or is left to the dice. */
export function sureResultOf(stage: Reader, call: Call, lang: Lang): string | undefined {
  const rule = stage.kit.rule(call.rule);
  const field = mainOddsField(rule) ?? "";
  const shape = rule.outcome[field]?.shape;
  const [only, other] = (SPEEDS.includes(field) && oddsOf(stage, call, field)) || [];
  return shape && only && !other ? formatValue(shape, only.value, lang) : undefined;
}

/** What a vehicle can do in the chase now, in one tap each. An aircraft has no road to rejoin. */
export function chaseMoves(stage: Reader, vehicle: OpenSheet): { move: ChaseMove; call: Call }[] {
  const { chase, driving } = stage.kit.play;
  const calls = { ...chase?.(stage, vehicle), ...(driving?.isGrounded?.(vehicle) === false && { rejoin: undefined }) };
  return CHASE_MOVES.flatMap((move) => (calls[move] ? { move, call: calls[move] } : []));
}

export function vehicleNamed(stage: Reader, name: string | number): OpenSheet {
  drivingIn(stage.kit);
  const sheet = stage.named(name);
  const vehicle = vehicleOf(stage, sheet);
  if (!vehicle) throw new Refusal("bad-input", say.noVehicle({ name: quote(sheet.name) }), { field: "name" });
  return vehicle;
}

/** The rule that a move or a turn stands for. */
export function callOfDrive(stage: Reader, { name, move: given, input }: Omit<Drive, "type">): Call {
  const [vehicle, key, turn] = [vehicleNamed(stage, name), nameKey(given), turnIn(given)];
  const isMeant = (one: ChaseMove) =>
    SHORT_NAMES[key] === one || [one, MOVE_NAMES[one].en, MOVE_NAMES[one].fr].some((word) => nameKey(word) === key);
  const [move, { steer }] = [CHASE_MOVES.find(isMeant), stage.kit.play];
  if (!move && !(turn && Math.abs(turn) <= 180))
    throw new Refusal("bad-input", say.unknown({ given: quote(given), moves: [...CHASE_MOVES] }), { field: "move" });
  const call = move
    ? chaseMoves(stage, vehicle).find((one) => one.move === move)?.call
    : steer?.(stage, vehicle, turn ?? 0);
  if (call) return { ...call, input: { ...call.input, ...input } };
  throw new Refusal(
    "not-allowed",
    say.notNow({ move: move ? MOVE_NAMES[move] : steeringName(turn ?? 0), name: vehicle.name }),
  );
}

import type { Fields } from "../../engine/fields/field.ts";
import type { RawValues } from "../../engine/fields/read-fields.ts";
import type { Point } from "../../engine/geometry.ts";
import type { BillLine, Role } from "../../engine/play/binding.ts";
import type { Mark } from "../../engine/play/marks.ts";
import { isBend } from "../../engine/play/motion/meetings.ts";
import { irregular } from "../../engine/play/objections.ts";
import type { Call } from "../../engine/play/stage.ts";
import type { AnyRequest } from "../../engine/request.ts";
import type { OddsFound } from "../../engine/response.ts";
import { verbatim } from "../../text/language.ts";
import type { Wording } from "../../text/phrase.ts";
import { unlessRefused } from "../../text/refusal.ts";
import type { Action, Do } from "../actions/action.ts";
import { BLOCKED, wallInTheWay } from "../actions/walking.ts";
import type { Waits } from "../objections.ts";
import { fieldsOf } from "../prepare.ts";
import type { Scene } from "../scene.ts";
import type { PlayerView } from "../viewers/view.ts";
import { hindranceTo } from "../views/hindrance.ts";
import { readerOf } from "../views/overview.ts";
import { oddsRequest, type Preview, previewAction } from "../views/preview.ts";
import { chanceOfSuccess, successField } from "../views/success.ts";
import { libertyOf } from "./liberties.ts";
import { say } from "./permit.text.ts";

/** Something that a player might do. */
export interface Deed {
  readonly title: Wording;
  readonly call: Call;
  /** What asks the host for it. */
  readonly action: Action;
  /** What the host has against a due roll, as it stands. */
  readonly objection?: string | undefined;
}

/** A deed, weighed against what its player knows. The host has the last word. */
export interface Offer extends Deed {
  /** The inputs that are the player's to choose, and whether one of them has yet to be. */
  readonly choices: Fields;
  readonly mustChoose: boolean;
  /** Why it can't be done now. */
  readonly reasons: readonly Wording[];
  readonly marks: readonly Mark[];
  readonly bill: readonly BillLine[];
  /** `isGuess` when a closed sheet, or a due roll's own figures, may change them. */
  readonly odds: { readonly request: AnyRequest; readonly isGuess: boolean } | undefined;
}

/** A view, and the scene that is made of it. */
export interface Known {
  readonly view: PlayerView;
  readonly scene: Scene;
  readonly player: string;
}

/** The same deed, with some of its choices made. */
export function choosing({ title, call, action }: Deed, input: RawValues): Deed {
  const chosen = { ...("input" in action && action.input), ...input };
  return {
    title,
    call: { ...call, input: { ...call.input, ...input } },
    action: { ...action, input: chosen } as Action,
  };
}

function restsOnClosedSheets({ view, scene }: Known, { consulted }: Preview): boolean {
  const isOpen = (name: string | undefined) => view.entities.some((one) => one.whole && one.name === name);
  const names = consulted?.map((id) => scene.state.entities.get(id)?.name) ?? view.entities.map(({ name }) => name);
  return !names.every(isOpen);
}

/** The inputs that it lacks here, and that the host may well find on a closed sheet. */
function keptFromPlayer(known: Known, preview: Preview): string[] {
  const { binding, cast, lacking } = preview;
  return lacking.filter((name) => {
    const source = binding.inputs?.[name];
    if (!source || "value" in source || source.role === "driver") return source && restsOnClosedSheets(known, preview);
    return known.view.entities.some((one) => one.name === cast[source.role as Role]?.name && !one.whole);
  });
}

function oddsOf(known: Known, tried: Do, preview: Preview, isDue: boolean): Offer["odds"] {
  const { rule } = preview.binding;
  const field = successField(rule);
  if (field === undefined || preview.lacking.length > keptFromPlayer(known, preview).length) return undefined;
  // What a closed sheet would supply is taken to be typical.
  const typical = Object.entries(rule.example).filter(([name]) => preview.lacking.includes(name));
  const input = { ...Object.fromEntries(typical), ...tried.input };
  const request = unlessRefused(() => oddsRequest(known.scene, { ...tried, input, anyway: true, odds: [field] }));
  return request && { request, isGuess: isDue || restsOnClosedSheets(known, preview) };
}

/** Once the player has made their choices, which may supply others, what is still lacking is the game master's. */
function mastersFigures(known: Known, preview: Preview | undefined, choices: Fields): Wording[] {
  if (!preview || preview.lacking.some((name) => name in choices)) return [];
  const lacking = preview.lacking.find((name) => !keptFromPlayer(known, preview).includes(name));
  return lacking === undefined ? [] : [say.mastersFigure({ input: preview.fields[lacking]?.label ?? lacking })];
}

/** The order may rest on closed sheets, so the view says who is out of turn. */
function waitsIn({ view, scene }: Known): Waits {
  const stage = readerOf(scene);
  return (sheet) => {
    const standIns = sheet ? [sheet, stage.pilotOf(sheet), stage.carrierOf(sheet)] : [];
    const { objection } = standIns.map((one) => view.order.find(({ name }) => name === one?.name)).find(Boolean) ?? {};
    return objection === undefined ? [] : [irregular(verbatim(objection))];
  };
}

const reasonsAgainst = (known: Known, tried: Do): readonly Wording[] =>
  hindranceTo(known.scene, tried, { player: known.player }, waitsIn(known))?.reasons ?? [];

/** What they know to stand against a walk: whose turn it is, or a wall. */
export function reasonNotToWalk(known: Known, name: string, goal: Point): Wording | undefined {
  const stage = readerOf(known.scene);
  const sheet = stage.named(name);
  return waitsIn(known)(sheet)[0]?.reason ?? (wallInTheWay(stage, sheet, goal) && BLOCKED);
}

/** The chance of success, in the answer to an offer's request for odds. */
export const chanceIn = ({ odds }: OddsFound): number => chanceOfSuccess(Object.values(odds)[0]?.values ?? []);

export function offerOf(known: Known, deed: Deed): Offer {
  const { kit } = known.scene;
  const binding = kit.binding(kit.rule(deed.call.rule));
  const chooses =
    deed.action.type === "drive" || (deed.action.type === "follow" && isBend(deed.call))
      ? []
      : libertyOf(kit, binding).chooses;
  const choices = Object.fromEntries(Object.entries(fieldsOf(binding)).filter(([name]) => chooses.includes(name)));
  const [tried, isDue] = [{ type: "do", ...deed.call } as const, deed.action.type === "follow"];
  const preview = unlessRefused(() => previewAction(known.scene, tried));
  const reasons = isDue
    ? deed.objection === undefined
      ? []
      : [verbatim(deed.objection)]
    : [...reasonsAgainst(known, tried), ...mastersFigures(known, preview, choices)];
  // What follows a purchase, such as its carriage, would be paid with no bill in sight.
  const action = binding.bill ? ({ ...deed.action, chain: false } as Action) : deed.action;
  return {
    ...{ title: deed.title, call: deed.call, action, choices, reasons },
    mustChoose: !isDue && (preview?.lacking.some((name) => name in choices) ?? false),
    marks: preview?.marks ?? [],
    bill: (preview && unlessRefused(() => binding.bill?.(preview.situation))) ?? [],
    odds: preview && reasons.length === 0 ? oddsOf(known, tried, preview, isDue) : undefined,
  };
}

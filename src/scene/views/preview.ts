import { type RawValues, withSupplied } from "../../engine/fields/read-fields.ts";
import { labelled } from "../../engine/label-refusal.ts";
import type { Binding } from "../../engine/play/binding.ts";
import type { Mark } from "../../engine/play/marks.ts";
import type { Call } from "../../engine/play/stage.ts";
import type { RequestOptions } from "../../engine/request.ts";
import { answer, type OddsFound, type RunOptions } from "../../engine/response.ts";
import { phrase, type Wording } from "../../text/phrase.ts";
import { quote } from "../../text/quote.ts";
import { Refusal } from "../../text/refusal.ts";
import type { Do, Follow, Where } from "../actions/action.ts";
import { checkAction } from "../actions/check-action.ts";
import { firstCall } from "../actions/due.ts";
import { inScene } from "../campaign/scenes.ts";
import { mainRole, ownerActing, playerOf } from "../casting.ts";
import { checkOneOf } from "../check-arguments.ts";
import { objectionsTo, overrule } from "../objections.ts";
import { requestOf } from "../play-rule.ts";
import { type Prepared, prepare, spreadOf } from "../prepare.ts";
import type { Reader } from "../reader.ts";
import type { Scene } from "../scene.ts";
import { readerOf } from "./overview.ts";

const whichOne = phrase(
  "This reaches {names}; name one of them as the target to get their odds.",
  "Cela atteint {names} ; désignez-en un comme cible pour obtenir ses probabilités.",
);

const takeCover = phrase("Behind {name}", "Derrière {name}");

export interface Preview extends Prepared {
  readonly marks: readonly Mark[];
  /** What the action could add: cover as its `behind`, or some `input`, such as the target's dodge. */
  readonly offers: readonly { readonly text: Wording; readonly behind?: string; readonly input?: RawValues }[];
  /** The inputs that it will ask for. */
  readonly lacking: readonly string[];
}

/** One value may supply another, and a rule that spreads finds inputs of its own for each of those that it reaches. */
function lackingIn(stage: Reader, call: Call): string[] {
  try {
    const [first = call] = spreadOf(stage, call);
    const { fields, values } = prepare(stage, first);
    const known = withSupplied(fields, values, stage.homebrew);
    return Object.keys(fields).filter((name) => fields[name]?.presence === "required" && known[name] === undefined);
  } catch (error) {
    if (error instanceof Refusal) return error.missing && error.field ? [error.field] : [];
    throw error;
  }
}

/** What an action's first rule would be given, and where each value comes from. It needs no input to be complete. */
export function previewAction(scene: Scene, action: (Do | Follow) & Where): Preview {
  const stage = readerOf(inScene(scene, action.scene ?? scene.state.here));
  const call = firstCall(stage, action);
  const prepared = prepare(stage, call);
  const { binding, situation, values } = prepared;
  const cover = (binding.cover?.(situation) ?? []).map(({ name }) => ({ text: takeCover({ name }), behind: name }));
  const offers = [...(binding.variants?.(situation) ?? []), ...cover];
  return {
    ...prepared,
    offers,
    lacking: lackingIn(stage, call),
    marks: binding.preview?.({ ...situation, given: values }, situation.given) ?? [],
  };
}

type OddsOptions = Omit<RequestOptions, "homebrew" | "odds"> & {
  readonly odds: readonly string[];
  readonly anyway?: boolean | undefined;
} & Where;

/** The request for an action's odds. For a rule that spreads, they are those of its target. */
export function oddsRequest(scene: Scene, action: (Do | Follow) & OddsOptions) {
  checkAction(action);
  checkOneOf("type", action.type, ["do", "follow"]);
  const stage = readerOf(inScene(scene, action.scene ?? scene.state.here));
  const call = firstCall(stage, action);
  const calls = spreadOf(stage, call);
  const target = stage.lookUp(call.target)?.name;
  const chosen = calls.length === 1 ? calls[0] : calls.find((one) => one.target === target);
  if (!chosen) {
    const names = calls.map((one) => quote(one.target ?? one.actor));
    throw new Refusal("bad-input", whichOne({ names }), { field: "target" });
  }
  const anyway = action.anyway === true;
  const prepared = prepare(stage, chosen, false, anyway);
  overrule(objectionsTo(stage, prepared), { by: "master", anyway });
  labelled(prepared.fields, () => prepared.binding.check?.(prepared.situation));
  const { dice, cards, cardsOut, seed, odds = [], simulate, lang } = action;
  return { ...requestOf(stage, prepared, { dice, cards, cardsOut, seed }, action), odds, simulate, lang };
}

/** The odds of an action, which changes nothing. */
export const sceneOdds = (scene: Scene, action: (Do | Follow) & OddsOptions, options?: RunOptions): OddsFound =>
  answer(scene.kit.rulebook, oddsRequest(scene, action), options) as OddsFound;

/** The rules that make sense for an entity, alone or against another. */
export function callsFor(scene: Scene, name: string, targetName?: string): Call[] {
  const stage = readerOf(scene);
  const [sheet, other] = [stage.named(name), stage.lookUp(targetName)];
  const callOf = (binding: Binding): Call | undefined => {
    const rule = binding.rule.id;
    if (other) {
      const [actor, target] = [playerOf(stage, binding, "actor", sheet), playerOf(stage, binding, "target", other)];
      return actor && target && actor !== target ? { rule, actor: actor.name, target: target.name } : undefined;
    }
    const owner = ownerActing(stage, binding, sheet);
    if (owner) return { rule, actor: owner.name, target: sheet.name };
    const role = mainRole(binding);
    const player =
      binding.actor && binding.target && !binding.alone ? undefined : playerOf(stage, binding, role, sheet);
    return player && { rule, [role]: player.name };
  };
  return scene.kit.play.bindings.flatMap((binding) => {
    const call = callOf(binding);
    if (!call || !binding.suits) return call ?? [];
    const cast = { actor: stage.lookUp(call.actor), target: stage.lookUp(call.target), behind: undefined };
    return binding.suits({ ...cast, given: {}, stage }) ? call : [];
  });
}

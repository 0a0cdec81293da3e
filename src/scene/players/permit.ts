import type { RawValues } from "../../engine/fields/read-fields.ts";
import { type Binding, ROLES } from "../../engine/play/binding.ts";
import type { AnySheet } from "../../engine/play/kind.ts";
import { isBend } from "../../engine/play/motion/meetings.ts";
import type { Call } from "../../engine/play/stage.ts";
import { own } from "../../text/names.ts";
import { quote } from "../../text/quote.ts";
import { Refusal } from "../../text/refusal.ts";
import type { Action, Do, Follow } from "../actions/action.ts";
import { checkAction } from "../actions/check-action.ts";
import { castOf, namesOf } from "../casting.ts";
import { fieldsOf } from "../prepare.ts";
import { callOfDrive } from "../roads/moves.ts";
import { hasPhysicalDice } from "../turns/rollers.ts";
import type { Hand } from "./hand.ts";
import { libertyOf, mayChoose, NO_LIBERTY } from "./liberties.ts";
import { say } from "./permit.text.ts";

const PLAYING = ["actor", "target", "behind", "input", "chain", "dice", "cards"];

/** The only actions that a player has, and the only keys that each may hold. */
const KEYS: Readonly<Record<string, readonly string[]>> = {
  do: ["rule", ...PLAYING],
  follow: ["which", "rule", ...PLAYING],
  drive: ["name", "move", "chain", "dice", "cards"],
  dismiss: ["which"],
  done: ["name"],
  move: ["name", "x", "y"],
  door: ["name", "to"],
};

const refuse = (reason: Refusal["reason"], field?: string) => new Refusal("not-allowed", reason, { field });

function checkKeys({ stage, player }: Hand, action: Action): void {
  const keys = own(KEYS, action.type);
  if (!keys) throw refuse(say.mastersAlone, "type");
  const given = Object.entries(action).filter(([, value]) => value !== undefined && value !== false);
  const [stray] = given.find(([key]) => !["type", "note", ...keys].includes(key)) ?? [];
  if (stray !== undefined) throw refuse(say.notTheirKey({ key: quote(stray) }), stray);
  if ((action.dice ?? action.cards) && !hasPhysicalDice(stage, player)) throw refuse(say.noOwnDice, "dice");
}

function checkChoices(
  hand: Hand,
  binding: Binding,
  input: RawValues = {},
  actor?: AnySheet,
  liberty = libertyOf(hand.stage.kit, binding),
): void {
  const stray = Object.keys(input).find(
    (name) => input[name] !== undefined && !mayChoose(liberty, hand.stage, actor, name, input[name]),
  );
  if (stray !== undefined)
    throw refuse(say.notTheirInput({ input: own(fieldsOf(binding), stray)?.label ?? quote(stray) }), stray);
}

/** Its parts, as they are spelt, once each is known to be in the player's view. */
const partsIn = (hand: Hand, action: Do | Follow) =>
  Object.fromEntries(
    ROLES.flatMap((role) => (action[role] === undefined ? [] : [[role, hand.seen(action[role], role).name]])),
  );

/** `which` counts in the player's own list. A `rule` and its parts find the roll that was meant, if that list has changed. */
function taskMeant(hand: Hand, which: number, { rule, actor, target }: Partial<Call>) {
  const id = rule === undefined ? undefined : hand.stage.kit.rule(rule).id;
  const fits = (task: Call | undefined) =>
    task &&
    Object.entries({ rule: id, actor, target }).every(
      ([key, value]) => value === undefined || task[key as keyof Call] === value,
    );
  const { due } = hand;
  return fits(due[which - 1]) ? due[which - 1] : id === undefined ? undefined : due.find(fits);
}

function permitFollow(hand: Hand, action: Follow & Action & { rule?: string }): Action {
  const { which = 1, rule, actor: _, target: __, behind: ___, ...rest } = action;
  if (which === "all") {
    if (action.input && Object.keys(action.input).length > 0)
      throw refuse(say.notTheirKey({ key: quote("input") }), "input");
    return { ...rest, which };
  }
  const task = taskMeant(hand, which, { ...partsIn(hand, action), rule: typeof rule === "string" ? rule : undefined });
  if (!task) throw refuse(say.notDue, "which");
  const { kit } = hand.stage;
  // How sharp a bend is, is the road's to say.
  checkChoices(hand, kit.binding(kit.rule(task.rule)), action.input, undefined, isBend(task) ? NO_LIBERTY : undefined);
  return { ...rest, task: task.id };
}

function permitDo(hand: Hand, action: Do & Action): Action {
  const { stage } = hand;
  const binding = stage.kit.binding(stage.kit.rule(action.rule));
  const call: Call = { rule: binding.rule.id, ...partsIn(hand, action) };
  // Cast among what they see first, so that a refusal names nothing else.
  castOf(hand.known, binding, call);
  const cast = castOf(stage, binding, call);
  const isDue = taskMeant(hand, 0, { rule: call.rule, ...namesOf(cast) }) !== undefined;
  const { atWill } = libertyOf(stage.kit, binding);
  if (!atWill && isDue) return permitFollow(hand, { ...action, ...namesOf(cast), type: "follow", rule: call.rule });
  if (!atWill) throw refuse(say.notTheirRule({ rule: binding.rule.title }), "rule");
  const named = stage.lookUp(call.actor ?? call.target);
  if (!named && (binding.actor || binding.target)) throw new Refusal("bad-input", say.whoActs, { field: "actor" });
  if (named && !hand.controls(named)) throw refuse(say.notTheirs({ name: named.name }), "actor");
  if (named && !hand.rolls({ ...call, ...namesOf(cast) }))
    throw refuse(say.notAtControls({ name: named.name }), "actor");
  // Anyone can be aimed at, but only one's own plans, doses and orders can be used.
  const { target } = cast;
  if (target && !stage.kit.kind(target.kind).token && !hand.controls(target))
    throw refuse(say.notTheirs({ name: target.name }), "target");
  checkChoices(hand, binding, action.input, cast.actor);
  return { ...action, ...call };
}

/** The action as `act` should take it from this player, or a refusal that tells them nothing beyond their view. */
export function permit(hand: Hand, action: Action): Action {
  checkKeys(hand, action);
  checkAction(action);
  switch (action.type) {
    case "do":
      return permitDo(hand, action);
    case "follow":
      return permitFollow(hand, action);
    case "drive": {
      const { name: _, move: __, ...rest } = action;
      // Its inputs are the game's own, worked out among what the player sees.
      const { input, ...call } = callOfDrive(hand.known, { ...action, name: hand.own(action.name).name });
      return { ...permitDo(hand, { ...rest, ...call, type: "do" }), input } as Action;
    }
    case "dismiss": {
      const task = typeof action.which === "number" ? hand.due[action.which - 1] : undefined;
      // To let vehicles pass each other is the game master's word.
      if (!task?.optional || task.choice !== undefined) throw refuse(say.mustBeDone, "which");
      return { type: "dismiss", task: task.id, note: action.note };
    }
    case "done":
      return action.name === undefined ? action : { ...action, name: hand.own(action.name).name };
    case "move": {
      const sheet = hand.own(action.name);
      const hold = hand.whatHolds(sheet);
      if (hold) throw refuse(hold, "name");
      return { ...action, name: sheet.name };
    }
    case "door": {
      const { name, locked } = hand.seen(action.name, "name");
      if (action.to !== "open" && action.to !== "close") throw refuse(say.mastersAlone, "to");
      if (!hand.reaches(name)) throw refuse(say.tooFar({ name }), "name");
      if (locked && action.to === "open") throw refuse(say.wontOpen({ name }), "name");
      return { ...action, name };
    }
    default:
      throw refuse(say.mastersAlone, "type");
  }
}

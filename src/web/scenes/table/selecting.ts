import type { Point } from "../../../engine/geometry.ts";
import type { Call } from "../../../engine/play/stage.ts";
import { playerOf, readerOf, type Scene } from "../../../scenes.ts";
import type { Piece } from "../map/pieces.ts";
import { aimedAt, aimsAtGround } from "../play/aim.ts";
import type { Focus } from "./address.ts";

/**
 * A second tap on the actor lets go; on the target, it makes it the actor. A tap on a wall comes with its `spot`.
 * Walls do nothing: one that is picked first is only looked at, and a second tap on one that is aimed at moves the aim.
 */
export function afterTap(name: string, spot: Point | undefined, actor?: Piece, target?: Piece): Focus {
  if (name === actor?.name) return { panel: "play" };
  return !actor || actor.isWall || (name === target?.name && !spot)
    ? { panel: "play", actor: name, spot }
    : { panel: "play", actor: actor.name, target: name, spot };
}

/** While several are being selected, a tap adds one or takes it out. */
export function toggled(group: readonly Piece[], name: string): Focus {
  const names = group.map((piece) => piece.name);
  return { panel: "play", group: names.includes(name) ? names.filter((one) => one !== name) : [...names, name] };
}

/** A form's call after a tap on someone, or on a wall's `spot`. Undefined if the tap is not for the form. */
export function retargeted(scene: Scene, call: Call, name: string, spot: Point | undefined): Call | undefined {
  const [stage, binding] = [readerOf(scene), scene.kit.binding(scene.kit.rule(call.rule))];
  if (spot) {
    const isStruck = binding.thrown === undefined && playerOf(stage, binding, "target", stage.named(name));
    if (isStruck) return aimedAt(scene, { ...call, target: name }, spot);
    return aimsAtGround(scene, call) ? aimedAt(scene, call, spot) : call;
  }
  if (!binding.target || name === call.actor) return undefined;
  const before = stage.lookUp(call.target);
  return before && stage.isWall(before)
    ? aimedAt(scene, { ...call, target: name }, undefined)
    : { ...call, target: name };
}

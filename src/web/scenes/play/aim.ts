import type { Call } from "../../../engine/play/stage.ts";
import type { Scene } from "../../../scenes.ts";

/** A binding with the options `x` and `y` happens at a point, which a tap on the map can give. */
export function aimsAtGround({ kit }: Scene, { rule }: Call): boolean {
  const { options = {} } = kit.binding(kit.rule(rule));
  return "x" in options && "y" in options;
}

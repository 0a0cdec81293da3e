import type { Point } from "../../../engine/geometry.ts";
import type { Call } from "../../../engine/play/stage.ts";
import { type OpenSheet, playerOf, readerOf, type Scene } from "../../../scenes.ts";

/** A binding with the options `x` and `y` happens at a point, which a tap on the map can give. */
export function aimsAtGround({ kit }: Scene, { rule }: Call): boolean {
  const { options = {} } = kit.binding(kit.rule(rule));
  return "x" in options && "y" in options;
}

/** With no spot, it is aimed at none any more. */
export const aimedAt = (scene: Scene, call: Call, spot: Point | undefined): Call =>
  aimsAtGround(scene, call) ? { ...call, input: { ...call.input, x: spot?.x, y: spot?.y } } : call;

/** The rules by which this one can throw something, and who then acts. */
export const throwsOf = (scene: Scene, sheet: OpenSheet) =>
  scene.kit.play.bindings.flatMap((binding) => {
    const { thrown } = binding;
    const actor = playerOf(readerOf(scene), binding, "actor", sheet)?.name;
    return thrown !== undefined && actor !== undefined ? { binding, actor, thrown } : [];
  });

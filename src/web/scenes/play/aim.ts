import type { Point } from "../../../engine/geometry.ts";
import { SPOT_OPTIONS } from "../../../engine/play/breaches.ts";
import type { Call } from "../../../engine/play/stage.ts";
import { type OpenSheet, playerOf, readerOf, type Scene } from "../../../scenes.ts";

const optionsOf = ({ kit }: Scene, { rule }: Call) => kit.binding(kit.rule(rule)).options ?? {};

/** A binding with the options `x` and `y` takes a point, which a tap on the map can give. */
const takesSpot = (scene: Scene, call: Call): boolean => ["x", "y"].every((name) => name in optionsOf(scene, call));

/** Its point may be anywhere, and not only on the wall that it strikes. */
export const aimsAtGround = (scene: Scene, call: Call): boolean =>
  takesSpot(scene, call) && optionsOf(scene, call).x !== SPOT_OPTIONS.x;

/** With no spot, it is aimed at none any more. */
export const aimedAt = (scene: Scene, call: Call, spot: Point | undefined): Call =>
  takesSpot(scene, call) ? { ...call, input: { ...call.input, x: spot?.x, y: spot?.y } } : call;

/** The rules by which this one can throw something, and who then acts. */
export const throwsOf = (scene: Scene, sheet: OpenSheet) =>
  scene.kit.play.bindings.flatMap((binding) => {
    const { thrown } = binding;
    const actor = playerOf(readerOf(scene), binding, "actor", sheet)?.name;
    return thrown !== undefined && actor !== undefined ? { binding, actor, thrown } : [];
  });

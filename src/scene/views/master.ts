import type { RawValues } from "../../engine/fields/read-fields.ts";
import type { RawHomebrew } from "../../engine/homebrew.ts";
import type { Mark } from "../../engine/play/marks.ts";
import type { Rulings } from "../../engine/ruling.ts";
import { leadOf, sceneOf } from "../campaign/scenes.ts";
import type { DueTask, Entry } from "../log.ts";
import { canRedo, canUndo, latestStep, type Scene } from "../scene.ts";
import { actingOrder, type Turn } from "../turns/order.ts";
import { type Player, viewPlayers } from "../turns/rollers.ts";
import { type ChaseView, chasesOf } from "./chase.ts";
import { type Gap, gapsOf } from "./gaps.ts";
import { marksOf, readerOf } from "./overview.ts";

/** What the game master's screen reads, in no language yet. */
export interface MasterView {
  /** For questions that change nothing, such as previews, odds and exports. */
  readonly scene: Scene;
  readonly title: string;
  readonly isExample: boolean;
  readonly round: number;
  readonly phase: string | null;
  readonly clock: number;
  readonly settings: RawValues;
  readonly rulings: Rulings;
  readonly homebrew: RawHomebrew;
  readonly due: readonly DueTask[];
  readonly order: readonly Turn[];
  readonly players: readonly Player[];
  readonly gaps: readonly Gap[];
  readonly chases: readonly ChaseView[];
  /** What the game always draws on the map. */
  readonly marks: readonly Mark[];
  /** The entries of the last action if it was in this scene, of which the last has the number `entryCount`. */
  readonly latest: readonly Entry[];
  readonly entryCount: number;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
}

function latestIn(scene: Scene): Entry[] {
  const [first, ...others] = latestStep(scene);
  return first && sceneOf(leadOf([first, ...others])) === scene.state.here ? [first, ...others] : [];
}

export const isExample = ({ file }: Scene): boolean => file.setup.some(({ op }) => op === "add");

export function masterView(scene: Scene): MasterView {
  const [stage, { file, state, kit }] = [readerOf(scene), scene];
  const { round, phase, clock, rulings, homebrew } = state;
  return {
    ...{ scene, round, phase, clock, rulings, homebrew },
    title: file.title,
    isExample: isExample(scene),
    settings: stage.settings(kit.play.settings ?? {}),
    due: stage.due,
    order: actingOrder(stage),
    players: viewPlayers(stage),
    gaps: gapsOf(stage),
    chases: chasesOf(stage),
    marks: marksOf(scene),
    latest: latestIn(scene),
    entryCount: file.cursor,
    canUndo: canUndo(scene),
    canRedo: canRedo(scene),
  };
}

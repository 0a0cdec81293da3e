import type { Scene } from "../scene.ts";
import { sceneIn } from "./parking.ts";
import { sceneIds, titleOf } from "./scenes.ts";

export interface ListedScene {
  readonly id: number;
  readonly title: string;
  readonly current: boolean;
  readonly round: number;
  readonly phase: string | null;
  /** The names of all that is there, walls aside. */
  readonly entities: readonly string[];
}

export interface CampaignView {
  readonly game: string;
  readonly title: string;
  /** Minutes since the calendar began. */
  readonly clock: number;
  /** In the order added. */
  readonly scenes: readonly ListedScene[];
}

/** A campaign's scenes, for the game master. */
export function viewCampaign(campaign: Scene): CampaignView {
  const { file, state, kit } = campaign;
  const scenes = sceneIds(state).map((id): ListedScene => {
    const { round, phase, entities } = sceneIn(state, id) ?? state;
    const standing = [...entities.values()].filter((entity) => !kit.isWall(entity));
    const names = standing.map(({ name }) => name);
    return { id, title: titleOf(campaign, id), current: id === state.current, round, phase, entities: names };
  });
  return { game: file.game, title: file.title, clock: state.clock, scenes };
}

import type { AnySheet } from "../../engine/play/kind.ts";
import { speedOf } from "../../engine/play/motion/motion.ts";
import type { Call } from "../../engine/play/stage.ts";
import type { Wording } from "../../text/phrase.ts";
import { Refusal } from "../../text/refusal.ts";
import type { Who } from "../actions/action.ts";
import type { DueTask } from "../log.ts";
import type { Reader } from "../reader.ts";
import type { Scene } from "../scene.ts";
import type { OpenSheet } from "../sheet.ts";
import { entityKey } from "../state.ts";
import { rollerOf } from "../turns/rollers.ts";
import type { Knowledge } from "../viewers/knowledge.ts";
import { standpointOf } from "../viewers/standpoints.ts";
import { ownTasks } from "../viewers/tasks.ts";
import { isDown } from "../views/gauges.ts";
import { say } from "./permit.text.ts";

/** How near a door must be to be worked, in metres. */
export const ARMS_REACH = 2;

/** What one player has in hand in a scene. */
export class Hand {
  readonly stage: Reader;
  readonly player: string;
  /** The scene without what they don't see. */
  readonly known: Reader;
  readonly #knowledge: Knowledge;

  constructor(scene: Scene, player: string) {
    const { knowledge, scenery } = standpointOf(scene, { player });
    [this.stage, this.known, this.player, this.#knowledge] = [knowledge.stage, scenery.stage, player, knowledge];
  }

  /** In the order of their view. */
  get due(): DueTask[] {
    return ownTasks(this.#knowledge);
  }

  /** What is hidden is refused as what doesn't exist, and is never the nearest name. */
  seen(who: Who, field: string): OpenSheet {
    if (typeof who !== "string") throw new Refusal("bad-input", say.byName, { field });
    return this.stage.named(this.known.named(who, field).id);
  }

  own(who: Who): OpenSheet {
    const sheet = this.seen(who, "name");
    if (!this.controls(sheet)) throw new Refusal("not-allowed", say.notTheirs({ name: sheet.name }), { field: "name" });
    return sheet;
  }

  controls(sheet: AnySheet): boolean {
    return this.#knowledge.holds(sheet);
  }

  rolls(call: Call): boolean {
    return entityKey(rollerOf(this.stage, call)?.player ?? "") === entityKey(this.player);
  }

  /** Why it can't walk. A vehicle goes where its speed takes it, and the game master puts newcomers on the map. */
  whatHolds(sheet: OpenSheet): Wording | undefined {
    const [{ stage }, { name }] = [this, sheet];
    const [{ token }, { motion }, carrier] = [stage.kit.kind(sheet.kind), stage.kit.play, stage.carrierOf(sheet)];
    if ((token !== "person" && token !== "ship") || !stage.placeOf(sheet)) return say.notMovable({ name });
    if (isDown(stage, sheet)) return say.down({ name });
    return motion && carrier && speedOf(motion, carrier) !== 0 ? say.underWay({ name }) : undefined;
  }

  canWalk(sheet: OpenSheet): boolean {
    return this.whatHolds(sheet) === undefined;
  }

  reaches(name: string): boolean {
    const { stage } = this;
    const isNear = (sheet: AnySheet) => (stage.distance(sheet, stage.lookUp(name)) ?? Infinity) <= ARMS_REACH;
    return stage.played.some((sheet) => this.controls(sheet) && this.canWalk(sheet) && isNear(sheet));
  }
}

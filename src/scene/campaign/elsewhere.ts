import { t } from "../../text/language.ts";
import { phrase } from "../../text/phrase.ts";
import { quote } from "../../text/quote.ts";
import { Refusal } from "../../text/refusal.ts";
import type { GameKit } from "../game-kit.ts";
import type { Change, Entry } from "../log.ts";
import { Reader } from "../reader.ts";
import type { Scene } from "../scene.ts";
import type { State } from "../state.ts";
import { Draft } from "../writing/draft.ts";
import { copyOf, turnedTo } from "./parking.ts";
import { sceneIds, titleOf } from "./scenes.ts";

const say = {
  everywhere: t("In the whole campaign", "Dans toute la campagne"),
  meanwhile: phrase("Meanwhile, in {title}", "Pendant ce temps, dans {title}"),
  refused: phrase("In the scene {title}: {reason}", "Dans la scène {title} : {reason}"),
};

/** What an action does to a scene other than its own. `before` is that scene as the action began. */
export type Echo = (draft: Draft, before: Reader) => void;

/** Enough of a state to read one scene by. */
const glimpseOf = (state: State, id: number): State => ({ ...state, ...state.parked.get(id), here: id });

/** Most scenes are left as they were, so one is unparked only when it is first written on. */
class Visit extends Draft {
  readonly #campaign: State;
  isWritten = false;

  constructor(kit: GameKit, campaign: State, id: number) {
    super(kit, glimpseOf(campaign, id));
    this.#campaign = campaign;
  }

  override change(change: Change): void {
    if (!this.isWritten) Object.assign(this.state, copyOf(turnedTo(this.#campaign, this.state.here)));
    this.isWritten = true;
    super.change(change);
  }
}

/** The calendar and the homebrew rows are the campaign's, so what a draft did to them reaches its other scenes. */
export function echoElsewhere(
  scene: Scene,
  { kit, state: done, echoes, lastly }: Draft,
): { state: State; entries: Entry[] } {
  const minutes = done.clock - scene.state.clock;
  const all: Echo[] = minutes > 0 ? [...echoes, (draft) => kit.play.calendar?.pass(draft, minutes)] : echoes;
  const entries: Entry[] = [];
  let state = done;
  for (const id of all.length > 0 ? sceneIds(done).filter((one) => one !== done.here) : []) {
    const [draft, title] = [new Visit(kit, state, id), () => quote(titleOf(scene, id))];
    try {
      for (const echo of all) echo(draft, new Reader(kit, glimpseOf(scene.state, id)));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      throw new Refusal(error.code, say.refused({ title: title(), reason: error.wording() }));
    }
    if (!draft.isWritten) continue;
    entries.push(draft.close({ title: say.meanwhile({ title: title() }) }));
    state = draft.state;
  }
  if (lastly.length === 0) return { state, entries };
  const last = new Draft(kit, copyOf(turnedTo(state, done.here)));
  for (const change of lastly) last.change(change);
  return { state: last.state, entries: [...entries, last.close({ title: say.everywhere })] };
}

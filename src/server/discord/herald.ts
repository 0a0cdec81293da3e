import { setTimeout as sleep } from "node:timers/promises";
import { chatLines, publicSummaryOf, type Scene, sceneAt, sharedLength } from "../../scenes.ts";
import { LONGEST_MESSAGE, within } from "../../text/chat.ts";
import { t } from "../../text/language.ts";
import { phrase } from "../../text/phrase.ts";
import { Refusal } from "../../text/refusal.ts";
import type { Keeper } from "../keeper.ts";
import type { Room } from "../room.ts";
import type { Channel } from "../seating.ts";
import type { Building } from "../table.ts";
import { type Passed, type Progress, progressOf, stepFrom } from "./progress.ts";
import { type Delivery, deliver } from "./webhook.ts";

const [FIRST_PAUSE_MS, LONGEST_PAUSE_MS] = [500, 60_000];

const say = {
  undone: t("Undone by the game master:", "Annulé par le MJ :"),
  stopped: phrase(
    "Discord no longer knows the webhook of “{title}”, so nothing more is posted. Paste a new address.",
    "Discord ne connaît plus le webhook de « {title} » : plus rien n'est publié. Collez une nouvelle adresse.",
  ),
};

const struck = (lines: readonly string[], { lang }: Channel) =>
  within(LONGEST_MESSAGE, [say.undone[lang], ...lines.map((line) => `~~${line}~~`)]);

/** Posts a table's public summaries to its channel, in order. It runs behind play, which never waits for it. */
export class Herald {
  readonly #keeper: Keeper;
  readonly #room: Room;
  readonly #building: Building;
  readonly #stopping = new AbortController();
  #running: Promise<void> | undefined;
  #isWanted = false;
  /** The scene as it stood at the last action told. */
  #then: Scene | undefined;

  constructor(keeper: Keeper, room: Room, building: Building) {
    [this.#keeper, this.#room, this.#building] = [keeper, room, building];
  }

  wake(): void {
    this.#isWanted = true;
    if (this.#channel) this.#running ??= this.#run();
  }

  async stop(): Promise<void> {
    this.#stopping.abort();
    await this.#running;
  }

  get #channel(): Channel | undefined {
    const { channel } = this.#room.seating;
    return channel?.stopped || this.#stopping.signal.aborted ? undefined : channel;
  }

  async #run(): Promise<void> {
    let backOff = FIRST_PAUSE_MS;
    while (this.#isWanted && this.#channel) {
      this.#isWanted = false;
      const wait = await this.#turn().catch(this.#building.report);
      if (wait === "idle") continue;
      this.#isWanted = true;
      const pause = typeof wait === "number" ? Math.min(wait, LONGEST_PAUSE_MS) : backOff;
      backOff = typeof wait === "number" ? FIRST_PAUSE_MS : Math.min(2 * backOff, LONGEST_PAUSE_MS);
      await sleep(pause, undefined, { signal: this.#stopping.signal }).catch(() => {});
    }
    this.#running = undefined;
  }

  /** Sends one request at most, and tells how long to wait before the next. */
  async #turn(): Promise<number | "idle" | "failed"> {
    let wait: number | "idle" | "failed" = FIRST_PAUSE_MS;
    await this.#keeper.store.posting(async (kept) => {
      // Another process may have posted what this one has yet to hear of.
      const scene = await this.#keeper.inTurn(() => this.#keeper.history.scene);
      const channel = this.#channel;
      if (!channel) return kept;
      const before = progressOf(channel, kept);
      const [progress, delivery] =
        before.notBefore > Date.now() ? [before] : await this.#advance(channel, before, scene);
      const notBefore = delivery && "wait" in delivery ? Date.now() + delivery.wait : progress.notBefore;
      if (delivery?.is === "gone") await this.#giveUp(channel);
      wait =
        delivery?.is === "failed"
          ? "failed"
          : stepFrom(progress, scene.file)
            ? Math.max(0, notBefore - Date.now())
            : "idle";
      return progress === before && notBefore === before.notBefore ? kept : { ...progress, notBefore };
    });
    return wait;
  }

  async #advance(channel: Channel, progress: Progress, scene: Scene): Promise<[Progress, Delivery?]> {
    const send = (lines: readonly string[], id?: string) =>
      deliver(this.#building.fetch, channel.url, lines.join("\n"), id);
    const step = stepFrom(progress, scene.file);
    if (!step) return [progress];
    if ("undone" in step) {
      const { message } = step.undone ?? {};
      const delivery = message && (await send(struck(message.lines, channel), message.id));
      return [!delivery || delivery.is === "done" ? step.after : progress, delivery];
    }
    const summary = publicSummaryOf(
      this.#sceneAt(scene, step.to),
      scene.file.log.slice(step.from, step.to),
      channel.lang,
    );
    if (!summary) return [step.after(undefined)];
    const lines = within(LONGEST_MESSAGE, chatLines(summary, channel.lang));
    const delivery = await send(lines);
    if (delivery.is !== "done") return [progress, delivery];
    const message: Passed["message"] = delivery.id === undefined ? undefined : { id: delivery.id, lines };
    return [step.after(message), delivery];
  }

  /** An action is told as players saw it then, though the table may have gone to another scene since. */
  #sceneAt(present: Scene, cursor: number): Scene {
    const from = cursor === present.file.cursor ? present : (this.#then ?? present);
    this.#then = sceneAt(from, { ...present.file, cursor }, sharedLength(from.file.log, present.file.log));
    return this.#then;
  }

  async #giveUp({ id }: Channel): Promise<void> {
    await this.#keeper.inTurn(async () => {
      const { seating } = this.#room;
      if (seating.channel?.id === id)
        await this.#keeper.keepSeating({ ...seating, channel: { ...seating.channel, stopped: true } });
    });
    this.#building.report(new Refusal("unavailable", say.stopped({ title: this.#keeper.history.scene.file.title })));
  }
}

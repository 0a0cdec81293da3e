import type { Answer, Request } from "../live/protocol.ts";
import { sendable } from "../live/refusals.ts";
import { type Command, judge, namesPlayers, playersIn, type Scene } from "../scenes.ts";
import { t } from "../text/language.ts";
import { Refusal } from "../text/refusal.ts";
import { Allowances } from "./allowances.ts";
import type { Device } from "./device.ts";
import { Herald } from "./discord/herald.ts";
import { type Feed, feedFor } from "./feeds.ts";
import { Keeper } from "./keeper.ts";
import { obeyOrder } from "./orders.ts";
import { senderOf } from "./receipts.ts";
import { checkRequest } from "./requests.ts";
import { Room } from "./room.ts";
import { type Seating, withSeatsFor } from "./seating.ts";
import { type KeptTable, Overtaken, type Receipt } from "./store.ts";

const SERVICE_RESTART = 1012;

const say = {
  paused: t("The game master has paused the table.", "Le MJ a mis la table en pause."),
  failed: t("The host has failed, and nothing has changed.", "L'hôte a rencontré une erreur, et rien n'a changé."),
};

/** What a table needs of its host. */
export interface Building {
  /** The app's address, as a phone can reach it. */
  base(): string;
  /** Its links have changed. */
  reseat(before: Seating, after: Seating): void;
  /** For what the host's owner should know of: a fault, or a channel that has stopped. */
  report(error: unknown): void;
  /** How Discord is reached. */
  readonly fetch: typeof fetch;
}

type Told = Omit<Answer, "n"> | undefined;

/** One campaign being played. It takes requests one at a time, and tells nobody of a change until it is kept. */
export class Table {
  readonly keeper: Keeper;
  readonly room: Room;
  readonly allowances = new Allowances();
  readonly #building: Building;
  readonly #herald: Herald;
  readonly #feeds = new WeakMap<Device, Feed>();
  #isShut = false;

  constructor(kept: KeptTable, seating: Seating, building: Building) {
    const { peers } = kept.store;
    this.#building = building;
    this.room = new Room(seating, building.base, peers);
    this.keeper = new Keeper(kept, {
      reseat: (after) => {
        building.reseat(this.room.seating, after);
        this.room.reseat(after);
      },
      caughtUp: () => this.#tell(),
    });
    this.#herald = new Herald(this.keeper, this.room, building);
    peers?.listen({
      written: () => this.keeper.inTurn(() => {}).catch(building.report),
      signalled: (signal) => this.keeper.inTurn(() => this.room.pass(signal)).catch(building.report),
      present: (elsewhere) => this.room.hearOf(elsewhere),
    });
  }

  get scene(): Scene {
    return this.keeper.history.scene;
  }

  /** Brings its devices and its channel up to date, and gives each player that the campaign names a seat. */
  async refresh(): Promise<void> {
    await this.keeper.inTurn(() => this.#seatPlayers()).catch(this.#building.report);
    this.#tell();
  }

  welcome(device: Device): void {
    const feed = feedFor(this.keeper.history, device);
    this.#feeds.set(device, feed);
    if (this.#isShut) device.close(SERVICE_RESTART);
    const sender = senderOf(device);
    device.listen(
      ({ n, request }) =>
        this.#take(device, [sender, n], request).catch((error) => device.send({ answer: this.#refusing(n, error) })),
      () => this.room.leave(device),
    );
    device.send({ ...feed(), standing: this.room.standingOf(device.pass) });
    this.room.enter(device);
  }

  /** Nothing more is taken, from these devices or from any that come. It settles once the channel is left in order. */
  shut(): Promise<void> {
    this.#isShut = true;
    for (const device of this.room.devices) device.close(SERVICE_RESTART);
    return this.#herald.stop();
  }

  async #take(device: Device, receipt: Receipt, request: Request): Promise<void> {
    const [[sender, n], { receipts }] = [receipt, this.keeper];
    await this.allowances.earn(device.pass);
    await this.keeper.inTurn(async () => {
      if (!device.isOpen) return;
      const answer =
        receipts.answerTo(sender, n) ??
        (await this.#grant(device, request, receipt).then(
          (told) => ({ n, ...told }),
          (error) => this.#refusing(n, error),
        ));
      // A guest's place in the line goes with their connection, so their request counts again on the next.
      if (device.pass.role !== "guest") receipts.note(sender, answer);
      this.#tell(device, answer);
    });
  }

  #tell(asker?: Device, answer?: Answer): void {
    for (const device of this.room.devices) {
      const news = this.#feeds.get(device)?.();
      if (device === asker) device.send({ ...news, answer });
      else if (news) device.send(news);
    }
    this.#herald.wake();
  }

  async #grant(device: Device, request: Request, receipt: Receipt): Promise<Told> {
    const [{ room }, { role, player }] = [this, device.pass];
    checkRequest(request, role);
    if (role === "player" && room.seating.paused) throw new Refusal("not-allowed", say.paused);
    switch (request.type) {
      case "ask":
        return void room.ask(device, request.name);
      case "point":
        return void room.signal({ pointed: { x: request.x, y: request.y, player } });
      case "admit":
      case "turn-away":
      case "revoke":
      case "pause":
      case "channel": {
        const { seating, signal } = obeyOrder(room, this.scene, request);
        if (seating !== room.seating) await this.keeper.keepSeating(seating);
        return void (signal && room.signal(signal));
      }
      default:
        return this.#play(device, request, receipt);
    }
  }

  async #play({ pass }: Device, command: Command, receipt: Receipt): Promise<Told> {
    const [before, { player }] = [this.scene, pass];
    const { scene, entries, blocked, warnings } = this.allowances.spend(pass, () => judge(before, command, { player }));
    if (scene !== before) await this.keeper.keepScene(scene, receipt);
    // The action stands whatever comes of this, and a later refresh gives any seat that is lacking.
    if (entries.some(namesPlayers)) await this.#seatPlayers().catch(() => void this.refresh());
    if (player !== undefined) return undefined;
    const from = entries[0] ? scene.file.log.lastIndexOf(entries[0]) : 0;
    return {
      entries: [from, from + entries.length],
      blocked: blocked.map((left) => ({ ...left, refusal: sendable(left.refusal) })),
      warnings,
    };
  }

  async #seatPlayers(): Promise<void> {
    const seating = withSeatsFor(this.room.seating, playersIn(this.scene));
    if (seating !== this.room.seating) await this.keeper.keepSeating(seating);
  }

  #refusing(n: number, error: unknown): Answer {
    if (error instanceof Overtaken) throw error;
    if (!(error instanceof Refusal)) this.#building.report(error);
    return { n, refusal: sendable(error instanceof Refusal ? error : new Refusal("unavailable", say.failed)) };
  }
}

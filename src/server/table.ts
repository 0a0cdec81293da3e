import type { Answer, Request, ToHost } from "../live/protocol.ts";
import { sendable } from "../live/refusals.ts";
import { type Command, deltaBetween, judge, namesPlayers, playersIn, type Scene } from "../scenes.ts";
import { t } from "../text/language.ts";
import { Refusal } from "../text/refusal.ts";
import { Allowance, type Device } from "./device.ts";
import { type Feed, feedFor, History } from "./feeds.ts";
import { HOST_LIMITS } from "./limits.ts";
import { Receipts, senderOf } from "./receipts.ts";
import { checkRequest } from "./requests.ts";
import { Room } from "./room.ts";
import type { Seating } from "./seating.ts";
import type { KeptTable, Receipt, TableStore } from "./store.ts";

const SERVICE_RESTART = 1012;

const say = {
  paused: t("The game master has paused the table.", "Le MJ a mis la table en pause."),
  failed: t("The host has failed, and nothing has changed.", "L'hôte a rencontré une erreur, et rien n'a changé."),
};

export interface Building {
  base(): string;
  /** Its links have changed. */
  reseat(before: Seating, after: Seating): void;
  /** For a fault of the program or of the machine. */
  report(error: unknown): void;
}

/** One campaign being played. It takes requests one at a time, and tells nobody of a change until it is kept. */
export class Table {
  readonly store: TableStore;
  readonly room: Room;
  readonly #building: Building;
  readonly #history: History;
  readonly #receipts: Receipts;
  readonly #feeds = new WeakMap<Device, Feed>();
  readonly #allowances = new Map<string, Allowance>();
  #isShut = false;
  #queue: Promise<unknown> = Promise.resolve();

  constructor({ store, scene, receipts }: KeptTable, seating: Seating, building: Building) {
    [this.store, this.#building] = [store, building];
    this.#history = new History(scene);
    this.#receipts = new Receipts(receipts);
    this.room = new Room(seating, {
      base: building.base,
      players: () => playersIn(this.scene),
      keep: async (after) => {
        await store.keepSeating(after);
        building.reseat(this.room.seating, after);
      },
    });
  }

  get scene(): Scene {
    return this.#history.scene;
  }

  /** Runs `work` once the link has earned the time. */
  async atPace<T>(
    { pass, rank }: Pick<Device, "pass" | "rank">,
    work: (allowance: Allowance) => T,
  ): Promise<Awaited<T>> {
    const allowance = this.#allowances.get(pass.secret) ?? new Allowance();
    this.#allowances.set(pass.secret, allowance);
    allowance.charge(HOST_LIMITS.requestCost[rank]);
    await allowance.wait();
    return await work(allowance);
  }

  welcome(device: Device): void {
    const feed = feedFor(this.#history, device);
    this.#feeds.set(device, feed);
    if (this.#isShut) device.close(SERVICE_RESTART);
    this.room.enter(device);
    device.listen(
      (message) => this.#take(device, message).catch(this.#building.report),
      () => this.room.leave(device),
    );
    device.send({ ...feed(), standing: this.room.standingOf(device.pass) });
    this.room.tellMasters();
  }

  /** Nothing more is taken, from these devices or from any that come. */
  shut(): void {
    this.#isShut = true;
    for (const device of this.room.devices) device.close(SERVICE_RESTART);
  }

  async putAway(): Promise<void> {
    await this.#queue;
    await this.store.close(this.scene, this.#receipts.lasting);
  }

  #take(device: Device, { n, request }: ToHost): Promise<void> {
    const sender = senderOf(device);
    const deal = async (allowance: Allowance) => {
      if (!device.isOpen) return;
      const answer =
        this.#receipts.answerTo(sender, n) ??
        (await this.#grant(device, request, [sender, n], allowance).then(
          (told) => ({ n, ...told }),
          (error) => ({ n, refusal: sendable(this.#asRefusal(error)) }),
        ));
      // A guest's place in the line goes with their connection, so they may ask again.
      if (device.pass.role !== "guest") this.#receipts.note(sender, answer);
      for (const one of this.room.devices) {
        const news = this.#feeds.get(one)?.();
        if (one === device) one.send({ ...news, answer });
        else if (news) one.send(news);
      }
    };
    return this.atPace(device, (allowance) => {
      const turn = this.#queue.then(() => deal(allowance));
      this.#queue = turn.catch(() => {});
      return turn;
    });
  }

  async #grant(device: Device, request: Request, receipt: Receipt, allowance: Allowance): Promise<Told> {
    const { role, player } = device.pass;
    checkRequest(request, role);
    if (role === "player" && this.room.seating.paused) throw new Refusal("not-allowed", say.paused);
    switch (request.type) {
      case "ask":
        return void this.room.ask(device, request.name);
      case "point":
        return void this.room.tell(
          { pointed: { x: request.x, y: request.y, player } },
          (pass) => pass.role !== "guest",
        );
      case "admit":
      case "turn-away":
      case "revoke":
      case "pause":
        return void (await this.room.obey(request));
      default:
        return this.#play(request, player, receipt, allowance);
    }
  }

  async #play(command: Command, player: string | undefined, receipt: Receipt, allowance: Allowance): Promise<Told> {
    const before = this.scene;
    const { scene, entries, blocked, warnings } = allowance.spend(() => judge(before, command, { player }));
    if (scene !== before) {
      const delta = deltaBetween(before.file, scene.file);
      await this.store.append(delta, receipt, before);
      this.#history.advance(scene, delta);
    }
    // The action stands whatever comes of this, and the next start gives any seat that is lacking.
    if (entries.some(namesPlayers)) await this.room.seatPlayers().catch(this.#building.report);
    if (player !== undefined) return undefined;
    const from = entries[0] ? scene.file.log.lastIndexOf(entries[0]) : 0;
    return {
      entries: [from, from + entries.length],
      blocked: blocked.map((left) => ({ ...left, refusal: sendable(left.refusal) })),
      warnings,
    };
  }

  #asRefusal(error: unknown): Refusal {
    if (error instanceof Refusal) return error;
    this.#building.report(error);
    return new Refusal("unavailable", say.failed);
  }
}

type Told = Omit<Answer, "n"> | undefined;

import { setTimeout as sleep } from "node:timers/promises";
import { type Picture, playersIn, type Scene, saveScene } from "../../scenes.ts";
import { newSeating, newSecret, withSeatsFor } from "../seating.ts";
import type { Presence, Shelf, Signal } from "../store.ts";
import type { Tables } from "../tables.ts";
import { type Crier, StoredCampaign } from "./campaign.ts";
import { CHANNEL, Connection } from "./connection.ts";
import { migrate } from "./schema.ts";

/** Notices only make things prompt: whatever one was about is also found by looking this often. */
const LOOK_MS = 2000;

const ADD = `
  with added as (
    insert into fracas_campaigns (source, file, seating) values ($1, $2, $3) on conflict do nothing returning id
  ), pictures as (
    insert into fracas_pictures select added.id, picture.* from added, unnest($4::text[], $5::bytea[]) as picture
  ) select pg_notify('${CHANNEL}', '{}') from added`;

/** Says who is here, forgets the processes that have gone quiet, and gives who is at the others. */
const PRESENCE = `
  with ours as (
    insert into fracas_presence values ($1, $2, now()) on conflict (process) do update set tables = $2, seen = now()
  ), gone as (delete from fracas_presence where process <> $1 and seen < now() - interval '1 minute')
  select tables from fracas_presence where process <> $1 and seen > now() - interval '${3 * LOOK_MS} milliseconds' order by process`;

/** With nothing in it, it asks the others to look. */
type Notice = { campaign?: number; sequence?: number; signal?: Signal; from?: string };

/** One process's part in serving the campaigns of a database. */
class Database implements Shelf, Crier {
  readonly owner: string;
  readonly #process = newSecret();
  readonly #connection: Connection;
  readonly #tables: Tables;
  readonly #report: (error: unknown) => void;
  readonly #campaigns = new Map<number, StoredCampaign>();
  readonly #here = new Map<number, Presence>();
  readonly #elsewhere = new Map<number, string>();
  #isNews = false;
  #isClosed = false;
  #looking: Promise<unknown> = Promise.resolve();
  #nextLook: Promise<void> | undefined;

  constructor(connection: Connection, owner: string, tables: Tables, report: (error: unknown) => void) {
    [this.#connection, this.owner, this.#tables, this.#report] = [connection, owner, tables, report];
  }

  /** A campaign whose `source` is there already is left as it is. */
  async add(scene: Scene, pictures: readonly Picture[], source = newSecret()): Promise<string> {
    const seating = withSeatsFor(newSeating(), playersIn(scene));
    const [ids, bytes] = [pictures.map(({ id }) => id), pictures.map(({ bytes }) => Buffer.from(bytes))];
    await this.#connection.insist(ADD, [source, saveScene(scene), JSON.stringify(seating), ids, bytes]);
    await this.refresh();
    return seating.master;
  }

  /** However many ask, one look runs and one more waits. */
  refresh(): Promise<void> {
    this.#nextLook ??= this.#looking.then(() => {
      this.#nextLook = undefined;
      return this.#look();
    });
    this.#looking = this.#nextLook.catch(() => {});
    return this.#nextLook;
  }

  async watch(): Promise<void> {
    while (!this.#isClosed) {
      await this.#connection.listen((payload) => this.#hear(payload));
      await this.refresh().catch(() => {});
      await sleep(LOOK_MS, undefined, { ref: false });
    }
  }

  signal(campaign: number, signal: Signal): void {
    this.#notify({ campaign, signal });
  }

  present(campaign: number, presence: Presence): void {
    if (Object.keys(presence.connected).length > 0) this.#here.set(campaign, presence);
    else this.#here.delete(campaign);
    this.#isNews = true;
    this.refresh().catch(() => {});
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    this.#connection.close();
  }

  async #look(): Promise<void> {
    const heads = await this.#connection.query("select id, sequence from fracas_campaigns order by id");
    for (const { id, sequence } of heads) {
      const campaign = this.#campaigns.get(id);
      if (!campaign) await this.#open(id).catch(this.#report);
      else if (sequence > campaign.sequence) await campaign.listener?.written();
    }
    await this.#comparePresence();
  }

  async #open(id: number): Promise<void> {
    const campaign = new StoredCampaign(id, this.#connection, this);
    this.#campaigns.set(id, campaign);
    await this.#tables.open(await campaign.read());
  }

  async #comparePresence(): Promise<void> {
    const [isNews, here] = [this.#isNews, JSON.stringify(Object.fromEntries(this.#here))];
    this.#isNews = false;
    const rows = await this.#connection.query(PRESENCE, [this.#process, here]);
    if (isNews) this.#notify({});
    const others: Record<number, Presence>[] = rows.map(({ tables }) => JSON.parse(tables));
    for (const [id, { listener }] of this.#campaigns) {
      const present = others.flatMap((tables) => tables[id] ?? []);
      if (JSON.stringify(present) !== (this.#elsewhere.get(id) ?? "[]")) listener?.present(present);
      this.#elsewhere.set(id, JSON.stringify(present));
    }
  }

  #notify(notice: Notice): void {
    const payload = JSON.stringify({ ...notice, from: this.#process });
    this.#connection.query("select pg_notify($1, $2)", [CHANNEL, payload]).catch(() => {});
  }

  #hear(payload: string): void {
    const { campaign: id = 0, sequence = 0, signal, from }: Notice = payload.startsWith("{") ? JSON.parse(payload) : {};
    const campaign = this.#campaigns.get(id);
    if (from === this.#process) return;
    if (!campaign) this.refresh().catch(() => {});
    else if (signal) campaign.listener?.signalled(signal);
    else if (sequence > campaign.sequence) campaign.listener?.written();
  }
}

/** Opens every campaign of a database as a table, and those that any process adds later. */
export async function openDatabase(url: string, tables: Tables, report: (error: unknown) => void): Promise<Database> {
  const connection = new Connection(url);
  try {
    const database = new Database(connection, await migrate(connection.pool), tables, report);
    await database.refresh();
    database.watch();
    return database;
  } catch (error) {
    connection.close();
    throw error;
  }
}

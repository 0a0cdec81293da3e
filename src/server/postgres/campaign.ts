import {
  openScene,
  type Picture,
  readPicture,
  SCENE_LIMITS,
  type Scene,
  saveScene,
  sceneFromData,
  withDeltas,
} from "../../scenes.ts";
import { checkFileSize } from "../../text/decode.ts";
import { t } from "../../text/language.ts";
import { Refusal } from "../../text/refusal.ts";
import type { Seating } from "../seating.ts";
import {
  type KeptTable,
  Overtaken,
  type Peers,
  type Played,
  type Presence,
  type Signal,
  type TableStore,
} from "../store.ts";
import { CHANNEL, type Connection, Cut } from "./connection.ts";

const REWOUND = t(
  "The database no longer holds what this host has played. Start the host again.",
  "La base de données ne contient plus ce que cet hôte a joué. Relancez l'hôte.",
);

/** Longer than a request to Discord may take. */
const POSTING_LEASE = "15 seconds";

/** A write counts only if it comes right after the last one that its process knows of. */
const WRITE = `
  with next as (
    update fracas_campaigns set sequence = sequence + 1, seating = coalesce($4, seating)
    where id = $1 and sequence = $2 returning id, sequence
  ), action as (insert into fracas_actions select id, sequence, $3::text from next where $3::text is not null)
  select pg_notify('${CHANNEL}', json_build_object('campaign', id, 'sequence', sequence)::text) from next`;

const NEWS = `
  select sequence, seating, array(
    select played from fracas_actions where campaign = $1 and sequence > $2 order by sequence
  ) as played from fracas_campaigns where id = $1`;

/** What a process tells the others of a campaign, besides its writes. */
export interface Crier {
  signal(campaign: number, signal: Signal): void;
  present(campaign: number, presence: Presence): void;
}

/** A campaign's row, with its actions and its pictures. */
export class StoredCampaign implements TableStore {
  /** Of the last write that this process knows of. */
  sequence = -1;
  listener: Parameters<Peers["listen"]>[0] | undefined;
  readonly peers: Peers;
  readonly #id: number;
  readonly #connection: Connection;
  #seating = "";
  /** No less than its file would weigh. */
  #bytes = 0;

  constructor(id: number, connection: Connection, crier: Crier) {
    [this.#id, this.#connection] = [id, connection];
    this.peers = {
      news: () => this.#news(),
      signal: (signal) => crier.signal(id, signal),
      present: (presence) => crier.present(id, presence),
      listen: (listener) => {
        this.listener = listener;
      },
    };
  }

  async read(): Promise<KeptTable> {
    const [row] = await this.#connection.insist("select file from fracas_campaigns where id = $1", [this.#id]);
    const [first, { played, seating }] = [openScene(row?.file ?? ""), await this.#news()];
    const deltas = played.map(({ delta }) => delta);
    this.#bytes += Buffer.byteLength(row?.file);
    const scene = deltas.length > 0 ? sceneFromData(withDeltas(first.file, deltas).file) : first;
    return { store: this, scene, seating, receipts: played.map(({ receipt }) => receipt) };
  }

  async append(played: Played, before: Scene): Promise<void> {
    const text = JSON.stringify(played);
    const total = () => this.#bytes + Buffer.byteLength(text);
    // A campaign must still fit in a file, or it couldn't be exported.
    if (total() > SCENE_LIMITS.fileBytes) this.#bytes = Buffer.byteLength(saveScene(before));
    checkFileSize(total(), SCENE_LIMITS.fileBytes);
    await this.#write(text, null);
    this.#bytes = total();
  }

  async keepSeating(seating: Seating): Promise<void> {
    const text = JSON.stringify(seating);
    await this.#write(null, text);
    this.#seating = text;
  }

  async keepPicture({ id, bytes }: Picture): Promise<void> {
    await this.#connection.insist("insert into fracas_pictures values ($1, $2, $3) on conflict do nothing", [
      this.#id,
      id,
      bytes,
    ]);
  }

  async picture(id: string): Promise<Picture> {
    const [row] = await this.#connection.query("select bytes from fracas_pictures where campaign = $1 and id = $2", [
      this.#id,
      id,
    ]);
    return readPicture(row?.bytes ?? new Uint8Array());
  }

  async posting(post: (progress: unknown) => Promise<unknown>): Promise<void> {
    const [lease] = await this.#connection.insist(
      `update fracas_campaigns set posting_until = now() + interval '${POSTING_LEASE}'
       where id = $1 and coalesce(posting_until < now(), true) returning progress, posting_until::text as until`,
      [this.#id],
    );
    if (!lease) return;
    const progress = JSON.stringify(await post(JSON.parse(lease.progress)));
    await this.#connection.insist(
      "update fracas_campaigns set progress = $3, posting_until = null where id = $1 and posting_until = $2",
      [this.#id, lease.until, progress],
    );
  }

  /** Everything is in the database already. */
  async close(): Promise<void> {}

  async #write(played: string | null, seating: string | null): Promise<void> {
    const rows = await this.#connection.query(WRITE, [this.#id, this.sequence, played, seating]).catch((error) => {
      throw error instanceof Cut ? new Overtaken() : error;
    });
    if (rows.length === 0) throw new Overtaken();
    this.sequence++;
  }

  async #news(): ReturnType<Peers["news"]> {
    type Row = { sequence: number; seating: string; played: string[] };
    const [row] = await this.#connection.insist<Row>(NEWS, [this.#id, this.sequence]);
    // It was deleted, or a backup was put back, under a host that still runs.
    if (!row || row.sequence < this.sequence) throw new Refusal("unavailable", REWOUND);
    const seating = row.seating === this.#seating ? undefined : JSON.parse(row.seating);
    [this.sequence, this.#seating] = [row.sequence, row.seating];
    for (const text of row.played) this.#bytes += Buffer.byteLength(text);
    return { played: row.played.map((text) => JSON.parse(text)), seating };
  }
}

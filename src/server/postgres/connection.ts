import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";
import { t } from "../../text/language.ts";
import { phrase } from "../../text/phrase.ts";
import { Refusal } from "../../text/refusal.ts";

export const CHANNEL = "fracas";

const RETRY_MS = 250;

/** A connection that is cut in silence would otherwise hold a table for minutes. */
const PATIENCE = { connectionTimeoutMillis: 5000, query_timeout: 10_000, keepAlive: true };

/** Connection faults, rollbacks, too many clients, a server that stops or starts, and one that has become a standby. */
const PASSING = /^(08|40|53300|57|25006)/;

const say = {
  stopping: t("The host is stopping.", "L'hôte s'arrête."),
  refused: phrase(
    "The database refuses: {cause}. Nothing has changed.",
    "La base de données a refusé l'opération : {cause}. Rien n'a changé.",
  ),
};

/** The connection failed, so a write may or may not have happened. */
export class Cut extends Error {}

/** A process's way to its database. */
export class Connection {
  readonly pool: pg.Pool;
  readonly #config: pg.PoolConfig;
  #listener: pg.Client | undefined;
  #isClosed = false;

  constructor(connectionString: string) {
    this.#config = { connectionString, application_name: "fracas", ...PATIENCE };
    this.pool = new pg.Pool({ ...this.#config, max: 8 }).on("error", () => {});
    this.pool.on("connect", (client) => client.on("error", () => {}));
  }

  async query<Row extends pg.QueryResultRow>(text: string, values: readonly unknown[] = []): Promise<Row[]> {
    if (this.#isClosed) throw new Refusal("unavailable", say.stopping);
    try {
      return (await this.pool.query<Row>(text, [...values])).rows;
    } catch (error) {
      const isFinal = error instanceof pg.DatabaseError && !PASSING.test(error.code ?? "");
      throw isFinal ? new Refusal("unavailable", say.refused({ cause: error.message })) : new Cut(String(error));
    }
  }

  /** For what can safely be done twice: it waits for the database to be back. */
  async insist<Row extends pg.QueryResultRow>(text: string, values: readonly unknown[]): Promise<Row[]> {
    for (;;) {
      try {
        return await this.query<Row>(text, values);
      } catch (error) {
        if (!(error instanceof Cut)) throw error;
        await sleep(RETRY_MS);
      }
    }
  }

  /** To be called now and then: it makes sure that notices still arrive, on a new connection if need be. */
  async listen(hear: (payload: string) => void): Promise<void> {
    const client = this.#listener ?? new pg.Client(this.#config).on("error", () => {});
    try {
      if (!this.#listener) await client.on("notification", ({ payload = "" }) => hear(payload)).connect();
      this.#listener = client;
      await client.query(`listen ${CHANNEL}`);
    } catch {
      this.#listener = undefined;
    }
    if (!this.#listener || this.#isClosed) client.end().catch(() => {});
  }

  /** Queries that are under way are left to end. */
  close(): void {
    this.#isClosed = true;
    this.#listener?.end().catch(() => {});
    this.pool.end().catch(() => {});
  }
}

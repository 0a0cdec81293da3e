import type { Pool } from "pg";
import { phrase } from "../../text/phrase.ts";
import { Refusal } from "../../text/refusal.ts";
import { newSecret } from "../seating.ts";

// JSON is kept as text: jsonb would reorder keys, and refuse a NUL in a user's note.

/** Each takes the tables from the version of its index to the next. Never change one that is released: add another. */
const MIGRATIONS = [
  `create table fracas_campaigns (
     id integer generated always as identity primary key,
     source text unique,
     file text not null,
     seating text not null,
     sequence integer not null default 0,
     progress text,
     posting_until timestamptz
   );
   create table fracas_actions (
     campaign integer references fracas_campaigns on delete cascade,
     sequence integer,
     played text not null,
     primary key (campaign, sequence)
   );
   create table fracas_pictures (
     campaign integer references fracas_campaigns on delete cascade,
     id text,
     bytes bytea not null,
     primary key (campaign, id)
   );
   create table fracas_presence (process text primary key, tables text not null, seen timestamptz not null);`,
];

/** "FRAC" */
const LOCK = 0x46524143;

const newer = phrase(
  "This database is at version {version}, and this Fracas knows up to {known}; update Fracas.",
  "Cette base est à la version {version}, et Fracas ne va ici que jusqu'à la version {known} ; mettez Fracas à jour.",
);

/** Creates the tables or brings them up to date, one process at a time, and gives the owner's secret. */
export async function migrate(pool: Pool): Promise<string> {
  const client = await pool.connect();
  try {
    await client.query(`begin; select pg_advisory_xact_lock(${LOCK})`);
    await client.query("create table if not exists fracas_host (version integer not null, owner text not null)");
    await client.query("insert into fracas_host select 0, $1 where not exists (table fracas_host)", [newSecret()]);
    const [{ version, owner }] = (await client.query("table fracas_host")).rows;
    if (version > MIGRATIONS.length) throw new Refusal("newer-format", newer({ version, known: MIGRATIONS.length }));
    for (const migration of MIGRATIONS.slice(version)) await client.query(migration);
    await client.query(`update fracas_host set version = ${MIGRATIONS.length}; commit`);
    return owner;
  } finally {
    // Closing it also rolls back whatever was left half done.
    client.release(true);
  }
}

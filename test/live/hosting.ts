import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { connect, createServer as createRelay } from "node:net";
import { join as joinPath } from "node:path";
import { createInterface } from "node:readline";
import pg from "pg";
import { inject, onTestFinished, vi } from "vitest";
import { WebSocket } from "ws";
import { hostFile } from "../../src/cli/host/hosted-file.ts";
import { join } from "../../src/live/in-node.ts";
import { linkTo, readLink } from "../../src/live/link.ts";
import { Place } from "../../src/live/place.ts";
import { PROTOCOL } from "../../src/live/protocol.ts";
import { act, createScene, saveScene } from "../../src/scenes-api.ts";
import { hostOn } from "../../src/server/host.ts";
import { openDatabase } from "../../src/server/postgres/database.ts";
import { Tables } from "../../src/server/tables.ts";
import { environment, MAIN, scratchFolder } from "../cli/fracas.ts";

export const until = (isDone) => vi.waitUntil(isDone, { timeout: 60_000, interval: 5 });
export const after = (scene, ...actions) => actions.reduce((one, action) => act(one, action).scene, scene);
export const refusalOf = (promise) =>
  promise.then(
    () => Promise.reject(new Error("Nothing was refused")),
    (error) => error,
  );

const person = (name, x, fields) => ({ type: "add", name, kind: "character", fields: { x, y: 0, ...fields } });

/** Léa plays Ana and Tom plays Bob. The thug is the game master's, and so is the one who lurks. */
export const brawl = () =>
  after(
    createScene({ game: "sorcellerie", seed: 1, title: "Rixe" }),
    person("Ana", 0, { player: "Léa", life: 30 }),
    person("Bob", 5, { player: "Tom", life: 30 }),
    person("Thug", 1, { life: 777, notes: "Paid by the mayor" }),
    person("Lurker", 9, { life: 20, hidden: true }),
  );

export const ROLL = { type: "do", rule: "dice.roll", input: { expression: "1d1000" } };

export function fileOf(scene, folder = scratchFolder(), name = "campaign.json") {
  writeFileSync(joinPath(folder, name), saveScene(scene));
  return joinPath(folder, name);
}

async function listening(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return server.address().port;
}

export async function sql(url, text) {
  const client = new pg.Client(url);
  await client.connect();
  return client.query(text).finally(() => client.end());
}

/** The address of an empty one. */
export async function newDatabase() {
  const [server, name] = [inject("postgres"), `test_${randomUUID().replaceAll("-", "")}`];
  await sql(server, `create database ${name}`);
  return server.replace(/postgres$/, name);
}

/** Where a table is kept: in a database for the tests of that project, and otherwise in a file. */
const homeOf = (scene) => (inject("postgres") ? newDatabase() : fileOf(scene));

/** A host in this process, with one table. Given the `home` of another, it takes that one's table up. */
export async function hosting(scene, { publicUrl, fetch, home: given } = {}) {
  const [server, faults, home] = [createServer(), [], given ?? (await homeOf(scene))];
  const port = await listening(server);
  const base = `http://127.0.0.1:${port}/`;
  const report = (error) => faults.push(error);
  const tables = new Tables({ base: () => base, report, fetch });
  if (inject("postgres")) {
    tables.shelf = await openDatabase(home, tables, report);
    if (!given) await tables.shelf.add(scene, []);
  } else await tables.open(await hostFile(home));
  hostOn(server, { tables, publicUrl, report, app: (_, response) => response.end("app") });
  const close = vi.fn(() => tables.close());
  onTestFinished(async () => {
    const [fault] = faults;
    if (close.mock.calls.length === 0) await close();
    if (fault) throw fault;
  });
  const [table] = tables.all;
  const link = (who) => {
    const { seats, ...shared } = table.room.seating;
    return linkTo(base, seats.find(({ player }) => player === who)?.secret ?? shared[who]);
  };
  return { table, base, port, home, faults, link, close };
}

/** The built command. `before` is a program that sets its limits. */
export async function hostCommand(words, { port = 0, before = [], env } = {}) {
  const flags = ["--host", "127.0.0.1", "--port", String(port), "--json"];
  const [program, ...rest] = [...before, process.execPath, MAIN, "host", ...[words].flat(), ...flags];
  const child = spawn(program, rest, { env: environment(env) });
  onTestFinished(() => void child.kill("SIGKILL"));
  const [line] = await once(createInterface(child.stdout), "line");
  const printed = JSON.parse(line);
  const stop = async (signal) => {
    child.kill(signal);
    return (await once(child, "exit"))[0];
  };
  return { ...printed, ...printed.tables[0], port: new URL(printed.url).port, stop };
}

export async function seatAt(link, options) {
  const seat = await join(link, options);
  onTestFinished(() => seat.close());
  return seat;
}

/** As the web app has it, with all that a host says. */
export async function placeAt(link, options) {
  const place = new Place(link, { WebSocket, ...options });
  onTestFinished(() => place.close());
  await until(() => place.get().standing ?? place.get().ending);
  return place;
}

/** A socket with no client behind it. */
export async function rawSocket(link, { query = "device=raw", protocol = PROTOCOL, ...options } = {}) {
  const { base, secret } = readLink(link);
  const socket = new WebSocket(`${base.replace("http", "ws")}live?${query}`, [protocol, secret], options);
  const heard = [];
  socket.on("message", (data) => heard.push(JSON.parse(data)));
  const closed = new Promise((resolve) => socket.on("close", resolve));
  onTestFinished(() => socket.terminate());
  await once(socket, "open");
  return { socket, heard, closed, answers: () => heard.flatMap(({ answer }) => answer ?? []) };
}

/** A network between a host and its seats, which records what goes to them and can fail. */
export async function relayTo(port) {
  const [sockets, chunks] = [new Set(), []];
  const relay = { port, isDeaf: false, isDown: false };
  const server = createRelay((near) => {
    const far = connect(relay.port, "127.0.0.1");
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from.setNoDelay());
      from.on("error", () => {}).on("close", () => to.destroy());
      from.on("data", (chunk) => {
        if (from === far) chunks.push(chunk);
        if (!from.isSilent && !(from === far && relay.isDeaf)) to.write(chunk);
      });
    }
    if (relay.isDown) near.destroy();
  });
  const own = await listening(server);
  const cut = () => {
    for (const socket of sockets) socket.destroy();
  };
  onTestFinished(cut);
  return Object.assign(relay, {
    cut,
    /** As when a phone sleeps: nothing passes, and neither end is told. */
    silence: () => {
      for (const socket of sockets) socket.isSilent = true;
    },
    through: (link) => link.replace(/:\d+\//, `:${own}/`),
    recorded: () => Buffer.concat(chunks).toString(),
  });
}

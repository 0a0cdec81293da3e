import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { readLink } from "../../src/live/link.ts";
import { readPicture, saveScene } from "../../src/scenes.ts";
import { fracas, json, output } from "../cli/fracas.ts";
import {
  brawl,
  fileOf,
  hostCommand,
  hosting,
  newDatabase,
  placeAt,
  refusalOf,
  relayTo,
  seatAt,
  sql,
  until,
} from "../live/hosting.ts";

const numbered = (number) => ({ type: "do", rule: "dice.roll", input: { expression: `d6+${number}` } });
const count = (length, from) => Array.from({ length }, (_, rank) => from + rank);

/** The numbers of a player's rolls, as a process that starts now reads them. */
async function numbersOf(home, player) {
  const { log } = (await hosting(undefined, { home })).table.scene.file;
  return log.flatMap(({ by, played }) =>
    by.player === player ? Number(played.request.input.expression.slice(3)) : [],
  );
}

it("processes that start together import a file once, with its pictures, and give the same links", async () => {
  const [url, file, picture] = [await newDatabase(), fileOf(brawl()), "src/web/public/icon-192.png"];
  output(["scene", "portrait", file, "Ana", picture]);
  const before = readFileSync(file);
  const flags = ["--public-url", "https://table.example.org:443/"];
  const [first, second] = await Promise.all([
    hostCommand([file, "--database", url, ...flags]),
    hostCommand([file, ...flags], { env: { DATABASE_URL: url } }),
  ]);
  expect([first.tables.length, first.tables, first.owner]).toEqual([1, second.tables, second.owner]);
  expect(first.invite).toMatch(/^https:\/\/table.example.org\/#/);
  expect([await first.stop("SIGTERM"), readFileSync(file)]).toEqual([0, before]);

  const { base, link } = await hosting(undefined, { home: url });
  const headers = { authorization: `Bearer ${readLink(link("Léa")).secret}` };
  const sent = await fetch(`${base}live/pictures/${readPicture(readFileSync(picture)).id}`, { headers });
  expect(Buffer.from(await sent.arrayBuffer())).toEqual(readFileSync(picture));
});

it("with players on two processes, killing one loses and repeats nothing", async () => {
  const home = await newDatabase();
  const doomed = await hostCommand([fileOf(brawl()), "--database", home]);
  const other = await hosting(undefined, { home });
  const proxy = await relayTo(Number(doomed.port));
  const [lea, tom] = [await seatAt(proxy.through(doomed.seats.Léa)), await seatAt(other.link("Tom"))];
  const sent = count(40, 1).flatMap((number) => [lea.send(numbered(number)), tom.send(numbered(number))]);
  await sent[20];
  proxy.port = other.port;
  await doomed.stop("SIGKILL");
  await Promise.all(sent);
  expect([await numbersOf(home, "Léa"), await numbersOf(home, "Tom")]).toEqual([count(40, 1), count(40, 1)]);
});

it("a cut of the database's connection, even between a write and its answer, loses and repeats nothing", async () => {
  const first = await hosting(brawl());
  const wire = await relayTo(Number(new URL(first.home).port));
  const second = await hosting(undefined, { home: wire.through(first.home) });
  const [lea, tom] = [await seatAt(second.link("Léa")), await seatAt(first.link("Tom"))];
  const health = async () => (await fetch(`${second.base}health`)).status;

  // The write goes through, and its answer doesn't come back.
  const { store } = second.table.keeper;
  const append = store.append.bind(store);
  store.append = (...given) => {
    Object.assign(wire, { isDeaf: true });
    store.append = append;
    return append(...given);
  };
  const sent = count(20, 1).map((number) => lea.send(numbered(number)));
  await until(() => tom.view.log.some(({ rule }) => rule));
  Object.assign(wire, { isDeaf: false, isDown: true }).cut();
  await tom.send(numbered(1));
  expect(await health()).toBe(503);
  wire.isDown = false;
  for (const rank of [3, 9, 14]) await sent[rank].then(wire.cut);
  await Promise.all(sent);
  await until(async () => (await health()) === 200);
  expect(await numbersOf(first.home, "Léa")).toEqual(count(20, 1));
});

it("guests, presence, pointing, a pause and a revoked link all cross from one process to another", async () => {
  const first = await hosting(brawl());
  const second = await hosting(undefined, { home: first.home });
  const [master, lea] = [await placeAt(first.link("master")), await placeAt(second.link("Léa"))];
  const joining = seatAt(second.link("invite"), { name: "Zoé" });
  const { id } = await until(() => master.get().company?.guests[0]);
  await master.request({ type: "admit", guest: id });
  await joining;
  await until(
    () =>
      master
        .get()
        .company.seats.map(({ connected }) => connected)
        .join() === "1,0,1",
  );
  await lea.request({ type: "point", x: 1, y: 2 });
  expect(await until(() => master.get().pointed)).toEqual({ x: 1, y: 2, player: "Léa" });
  await master.request({ type: "pause", paused: true });
  expect((await refusalOf(lea.request(numbered(1)))).message).toMatch(/paused/);
  await master.request({ type: "revoke", player: "Léa" });
  await until(() => lea.get().ending);
});

it("only the owner's link creates a campaign, which any process then serves, whatever its text holds", async () => {
  const first = await hosting(brawl());
  const second = await hosting(undefined, { home: first.home });
  const [{ owner }] = (await sql(first.home, "table fracas_host")).rows;
  const title = "'); drop table fracas_campaigns; -- $1 \u0000 \ud800";
  const body = saveScene({ ...brawl(), file: { ...brawl().file, title } });
  const add = (secret) =>
    fetch(`${first.base}live/tables`, { method: "POST", body, headers: { authorization: `Bearer ${secret}` } });
  expect([(await add("")).status, (await add(readLink(first.link("master")).secret)).status]).toEqual([403, 403]);
  const { secret } = await (await add(owner)).json();
  await (await seatAt(`${second.base}#/live/${secret}`)).send({ type: "set", name: "Ana", fields: { notes: title } });
  const { view } = await seatAt(`${first.base}#/live/${secret}`);
  expect(view.entities[0].fields.notes).toBe(title);
});

it("a database that can't be used is named as the cause, without its password", async () => {
  const flags = ["--host", "127.0.0.1", "--port", "0", "--database"];
  const { home } = await hosting(brawl());
  const absent = fracas(["host", ...flags, `${home.replace("fracas@", "fracas:hunter2@")}_absent`]);
  expect([absent.status, absent.stderr]).toEqual([
    1,
    expect.stringMatching(/^Can’t use the database: .* does not exist/),
  ]);
  expect(absent.stderr).not.toContain("hunter2");
  await sql(home, "update fracas_host set version = 99");
  expect(json(["host", ...flags, home]).error.code).toBe("newer-format");
});
